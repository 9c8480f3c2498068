#pragma once

#include "core/charts/chart.h"
#include "core/compare/comparison.h"

namespace ridgepoint {

/// Time, memory, energy and cost as bars, with ratios to the baseline. A hit's tag.series is the workspace's entry.
Chart compareChart(const Comparison& comparison, const ChartEdits& edits);

} // namespace ridgepoint
