#pragma once

#include "core/analysis/check.h"

namespace ridgepoint {

/// Corrections of the scenario that bring its estimate nearer to the rate. Short samples, the usual cause of an
/// inflated rate, come first; then those that come nearest.
std::vector<Explanation> explainRate(const Scenario& scenario, MeasuredRate measured);

} // namespace ridgepoint
