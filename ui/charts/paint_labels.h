#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// Labels a panel's marks directly, the strongest first. A label for which there is no room is left out.
void paintLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
