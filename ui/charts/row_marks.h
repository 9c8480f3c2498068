#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/panel_frame.h"

namespace ridgepoint {

/// What lies under the grid: the tint of the selected row, the trays of capacity, and empty lanes.
void addRowBackdrops(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

/// Bars or lanes. The legend names the series of their inks.
void addRows(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style,
             const std::vector<LegendEntry>& legend);

/// Inside the box, if one of its wordings fits.
void addBarLabel(Marks& marks, const Bar& bar, const QRectF& box, const ChartStyle& style);

} // namespace ridgepoint
