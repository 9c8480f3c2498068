#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

void paintPanelTitle(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

/// What lies under the grid.
void paintRegions(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

/// Rules, lines, arrows and dots, and then their labels.
void paintPlot(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
