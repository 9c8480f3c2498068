#pragma once

#include "core/charts/shown_scenarios.h"

namespace ridgepoint {

/// A step in lanes, in as much detail as the zoom has room for, and one of its layers. A bar's area is the time for
/// which its lane is busy. Tags are as on the roofline.
Chart timelineChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state);

} // namespace ridgepoint
