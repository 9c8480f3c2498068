#pragma once

#include "core/files/input_file.h"
#include "core/recipes/recipe_formats.h"
#include "core/recipes/recipe_keys.h"

namespace ridgepoint {

/// A trainer's recipe with the files that go with it, or some of those alone.
struct Recipe {
    const RecipeFormat* trainer = nullptr;
    RecipeKeys keys;
    std::filesystem::path file;     // that names the model, which may be a folder near it
    std::vector<std::string> notes; // on how its files were read
    std::string missingDeepSpeed;   // the path of a file that was not found, whose name stands in for it
};

/// Nothing for text that is none of recipeFormats(), such as a scenario. It also reads the DeepSpeed file that the
/// text names. Throws InputError for broken YAML, and for a job that is not modelled.
std::optional<Recipe> readRecipe(std::string_view text, const std::filesystem::path& file = {},
                                 TextDecoder decode = nullptr);

/// The later one's keys win. Throws InputError for recipes of two trainers.
void merge(Recipe& recipe, Recipe later);

/// Its trainer's, and those of the other files that it holds, in the order in which they are read.
std::vector<const RecipeFormat*> formatsOf(const Recipe& recipe);

/// A path in a recipe is relative to where the trainer was started, which is usually a folder above the file.
std::optional<std::filesystem::path> findNear(const std::filesystem::path& file, const std::string& path);

} // namespace ridgepoint
