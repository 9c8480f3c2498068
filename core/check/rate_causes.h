#pragma once

#include "core/check/check.h"

namespace ridgepoint {

/// Corrections of the scenario that bring its estimate nearer to the rate. Those that make it plausible come first,
/// short samples before the others; causes that could match any rate come last. An impossible rate always gets one.
std::vector<Explanation> explainRate(const Scenario& scenario, MeasuredRate measured);

} // namespace ridgepoint
