#pragma once

#include "core/charts/shown_scenarios.h"

namespace ridgepoint {

/// Memory through one step, stacked by part against the capacity, with its peak named. A tag's series is the entry.
Chart memoryCourseChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state);

} // namespace ridgepoint
