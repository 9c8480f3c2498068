#pragma once

#include "core/compare/comparison.h"

namespace ridgepoint {

/// For a terminal: the results side by side, and the answer to "buy or rent". Empty for a single scenario.
std::string comparisonText(const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint
