#pragma once

#include "core/presets/trainers.h"

// The formats of resources/data/recipes.json. A condition is one for matchOf().

namespace ridgepoint {

/// A setting has this value where the condition holds. Without a value, it has that of the condition's first key.
struct ReadingRule {
    std::string value;
    std::string condition;
};

using TextPairs = std::vector<std::pair<std::string, std::string>>;

/// A trainer's recipe, or a file that goes with one. A trainer's switches are read too, so only what they do not
/// cover stands here.
struct RecipeFormat {
    std::string name;
    std::size_t software = 0; // its trainer; 0 for a file that goes with any
    std::string tells;        // the condition by which it is known,
    std::string hints;        // and a weaker one, for a part of a recipe
    std::string under;        // the key under which a recipe holds such a file
    std::string modelKey;
    TextPairs defaults; // of settings, where they are not the trainer's usual ones
    std::map<std::string, std::vector<ReadingRule>, std::less<>> reads; // by setting; the last that holds decides
    TextPairs refused;                                                  // the names of jobs, with their conditions
    std::string trainsNothing;
    std::vector<std::string> ignored;                       // conditions on keys that matter and have no setting
    std::map<std::string, std::string, std::less<>> writes; // by "key" or "key=value", in place of a switch
    TextPairs replaces;                                     // a key that is written, with those that must go then
    std::string scriptOnly;                                 // the names of switches that its recipes have no key for
    TextPairs builders;                                     // torchtune's, by the id of their preset
    TextPairs calls; // for a trainer without recipes: the functions of its script, with their arguments
    bool stepsArePerEpoch = false;
};

/// In the order in which they are read, so that a later one wins.
const std::vector<RecipeFormat>& recipeFormats();

/// Those of a trainer.
std::vector<const RecipeFormat*> writableFormats();

/// By a trainer's id. Throws InputError.
const RecipeFormat& findWritableFormat(std::string_view trainer);

/// Whether any format reads this top-level key.
bool isRecipeKey(std::string_view key);

} // namespace ridgepoint
