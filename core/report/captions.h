#pragma once

#include "core/charts/shown_scenarios.h"

namespace ridgepoint {

/// Gives the chart of the workspace's tab the job as its subtitle, and the assumptions as its footer.
void addCaptions(Chart& chart, const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint
