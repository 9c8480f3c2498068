#pragma once

#include "core/charts/chart.h"
#include "core/cost/estimate.h"
#include "core/workspace/workspace.h"

#include <span>

namespace ridgepoint {

/// Each visible scenario's memory against its capacity, what it offloads, and its parts. A tag's series is the entry.
Chart memoryChart(const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint
