#pragma once

#include "core/recipes/recipe_reading.h"

namespace ridgepoint {

/// Sentences on what stands in for the settings that matter and that nothing gives.
std::vector<std::string> assumptionsOf(const Recipe& recipe, const Scenario& scenario,
                                       const std::function<bool(std::string_view key)>& gives);

} // namespace ridgepoint
