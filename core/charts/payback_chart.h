#pragma once

#include "core/charts/chart.h"
#include "core/compare/payback.h"

namespace ridgepoint {

/// The cost so far against months of use, with each break-even marked. A hit's tag.series is the workspace's entry.
Chart paybackChart(const Payback& payback);

} // namespace ridgepoint
