#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/panel_frame.h"

namespace ridgepoint {

void addMachine(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
