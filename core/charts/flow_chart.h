#pragma once

#include "core/charts/shown_scenarios.h"

namespace ridgepoint {

/// Machines with the bytes of a step, or of the selected operation, in their pipes; and below them the bytes of the
/// memory bus by operation or by scenario. Tags are as on the roofline.
Chart flowChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state);

} // namespace ridgepoint
