#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// What lies under the grid: the tint of the selected row, and the trays of capacity.
void paintRowBackdrops(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);
void paintRows(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

/// The box of a bar in a row, between two values.
QRectF barBox(const PanelFrame& frame, const ChartStyle& style, std::size_t row, double from, double to);

} // namespace ridgepoint
