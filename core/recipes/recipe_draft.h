#pragma once

#include "core/recipes/recipe_reading.h"

namespace ridgepoint {

/// A recipe that was brought as near to a scenario as its trainer's switches allow.
struct RecipeDraft {
    Recipe recipe;
    std::vector<RecipeLine> lines;    // that were written, in their order
    std::vector<std::string> remarks; // commands, and switches that are no keys
    RecipeReading back;               // the recipe as it is read
    std::vector<const Setting*> unmet;
};

/// The scenario as that trainer runs it, in the terms in which a recipe gives it.
Scenario asRunBy(const RecipeFormat& format, Scenario scenario);

/// Sets each switch in turn, and keeps those after which the recipe reads back nearer to `target`. From an empty
/// recipe it also writes the main settings where they are the trainer's defaults, since those change between versions.
/// `model` is the trainer's name for the model.
RecipeDraft draftRecipe(const Recipe& start, const Scenario& target, const std::string& model);

} // namespace ridgepoint
