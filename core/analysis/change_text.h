#pragma once

#include "core/estimate/estimate.h"

namespace ridgepoint {

/// What differs, in a few words each: "NF4 frozen weights + full checkpointing".
/// It knows the settings that advice and checks change.
std::string describeChange(const Scenario& before, const Scenario& after);

/// One line on what shrank most: a part of memory if `before` does not fit, otherwise a part of the step.
std::string describeGain(const Estimate& before, const Estimate& after);

} // namespace ridgepoint
