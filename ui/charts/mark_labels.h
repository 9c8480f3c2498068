#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// The direct labels of a panel's marks, which never overlap. One for which there is no good place is left out, and
/// one that lies over a line or a heat map gets a plate under it.
void paintLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
