#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// A label that lies over a line or a heat map gets a plate under it.
void paintLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
