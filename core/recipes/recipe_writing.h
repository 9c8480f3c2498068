#pragma once

#include "core/recipes/recipe.h"

namespace ridgepoint {

/// A trainer's recipe that was imported, with the model that its own name was taken to stand for.
struct OpenedRecipe {
    Recipe recipe;
    Model model;
};

/// The scenario in a trainer's keys: YAML, or for Unsloth the arguments of a script. Comments say how to start it, and
/// what the trainer cannot express. Throws InputError for a job that the trainer lacks.
/// An opened recipe lends its name for the model, which tells an instruct model from the base.
std::string writeRecipe(const Scenario& scenario, const RecipeFormat& format,
                        const std::optional<OpenedRecipe>& opened = {});

/// Likewise, but only the lines in which that recipe must change to be the scenario.
std::string writeRecipeChanges(const Scenario& scenario, const OpenedRecipe& opened);

} // namespace ridgepoint
