#pragma once

#include "core/charts/chart.h"
#include "core/sweep/sweep.h"

namespace ridgepoint {

/// With the border between memory-bound and compute-bound, and the region that does not fit hatched.
Chart heatMapChart(const HeatMap& map);

} // namespace ridgepoint
