#pragma once

#include "ui/charts/panel_frame.h"

// A machine runs from left to right: what lies behind the host, the host and the peers, the memory, its bus, the cores.
namespace ridgepoint {

/// In ems.
double leastMachineHeight(const Panel& panel);

/// How thick the pipe at the high end of the panel's y range may be in this frame.
double roomForWidestPipe(const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

void placeMachine(PanelFrame& frame, const Panel& panel, const ChartStyle& style, double widestPipe);

} // namespace ridgepoint
