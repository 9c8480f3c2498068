#pragma once

#include "core/cost/estimate.h"

#include <vector>

namespace ridgepoint {

/// What differs, in a few words each: "Full checkpointing". It knows the settings that leave the result of training
/// as it is; whoever changes another one names it.
std::vector<std::string> describeChanges(const Scenario& before, const Scenario& after);

} // namespace ridgepoint
