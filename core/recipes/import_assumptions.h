#pragma once

#include "core/recipes/recipe_reading.h"

namespace ridgepoint {

/// Whether an assumption names the key that --set would answer it with. The window has fields instead.
enum class KeyHints { Shown, Hidden };

/// Sentences on what stands in for the settings that matter and that nothing gives.
std::vector<std::string> assumptionsOf(const Recipe& recipe, const Scenario& scenario,
                                       const std::function<bool(std::string_view key)>& gives, KeyHints hints);

} // namespace ridgepoint
