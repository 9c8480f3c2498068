#pragma once

#include "core/cost/estimate.h"

#include <vector>

namespace ridgepoint {

/// A sentence for each way in which the scenario lies outside the published runs that the model was fitted to.
std::vector<std::string> extrapolations(const Scenario& scenario, const Estimate& result);

} // namespace ridgepoint
