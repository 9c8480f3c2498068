#pragma once

#include "core/charts/shown_scenarios.h"

namespace ridgepoint {

std::vector<Estimate> estimateAll(const Workspace& workspace);

/// Any chart but the sweep, which takes time and is computed apart. It has the author's edits, and at least one panel.
Chart workspaceChart(Tab chart, const Workspace& workspace, std::span<const Estimate> estimates,
                     const ChartState& state = {});

/// "Memory over the step"
std::string chartLabel(Tab chart);

} // namespace ridgepoint
