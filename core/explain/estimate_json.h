#pragma once

#include "core/cost/estimate.h"

namespace ridgepoint {

/// The object of `estimate --json`, indented, with no final newline. Only its warnings are translated.
std::string writeEstimate(const Scenario& scenario, const Estimate& result);

} // namespace ridgepoint
