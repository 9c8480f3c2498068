#pragma once

#include "core/check/check.h"

namespace ridgepoint {

/// A trainer that multiplies samples by the longest length reports tokens that were never there. This finds the
/// average length that would explain a fast rate, if one does.
std::optional<Explanation> shortSamples(Scenario scenario, MeasuredRate measured);

} // namespace ridgepoint
