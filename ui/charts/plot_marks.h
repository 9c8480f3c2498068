#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/panel_frame.h"

namespace ridgepoint {

void addPanelTitle(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

/// What lies under the grid.
void addRegions(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

/// Bands, rules, lines, arrows and dots, and then their labels.
void addPlot(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
