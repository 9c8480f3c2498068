#pragma once

#include "ui/charts/chart_layout.h"

// Curves are named in a margin right of their panel, where the names cover no data.
namespace ridgepoint {

double endLabelsWidth(const Panel& panel, const ChartStyle& style, double panelWidth);
void paintEndLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
