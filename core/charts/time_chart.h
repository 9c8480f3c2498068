#pragma once

#include "core/charts/shown_scenarios.h"

#include <span>

namespace ridgepoint {

/// The whole run and the limits of each visible scenario, and below them the step by stage or operation. Tags are as on
/// the roofline.
Chart timeChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state = {});

} // namespace ridgepoint
