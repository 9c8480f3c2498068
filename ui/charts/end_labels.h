#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/panel_frame.h"

// Curves are named in a margin right of their panel, where the names cover no data.
namespace ridgepoint {

double endLabelsWidth(const Panel& panel, const ChartStyle& style, double panelWidth);
void addEndLabels(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
