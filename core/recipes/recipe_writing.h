#pragma once

#include "core/recipes/recipe.h"

namespace ridgepoint {

/// The scenario in a trainer's keys: YAML, or for Unsloth the arguments of a script. Comments say how to start it, and
/// what the trainer cannot express. Throws InputError for a job that the trainer lacks.
std::string writeRecipe(const Scenario& scenario, const RecipeFormat& format);

/// Likewise, but only the lines in which a trainer's recipe must change to be the scenario. `imported` is the model
/// that the recipe's own name stands for.
std::string writeRecipeChanges(const Scenario& scenario, const Recipe& recipe, const Model& imported);

} // namespace ridgepoint
