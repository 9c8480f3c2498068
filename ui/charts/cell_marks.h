#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/panel_frame.h"

namespace ridgepoint {

/// The room that the colour bar takes to the right of a heat map.
double colourBarWidth(const CellGrid& cells, double height, const ChartStyle& style);

/// The cells, their hatching and the colour bar.
void addCells(Marks& marks, const CellGrid& cells, const PanelFrame& frame, const ChartStyle& style);

/// The index of the value under a pixel.
std::optional<std::size_t> cellAt(const CellGrid& cells, const PanelFrame& frame, QPointF pixel);

} // namespace ridgepoint
