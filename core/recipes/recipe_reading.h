#pragma once

#include "core/recipes/recipe.h"
#include "core/schema/setting.h"

namespace ridgepoint {

struct Reading {
    const Setting* setting = nullptr;
    SettingValue value;
    std::vector<std::string> keys; // that say so; none for what a recipe means by its silence
};

struct RecipeReading {
    std::vector<Reading> readings; // in the order of the table of settings
    Scenario scenario;             // with them; it may be inconsistent
    std::vector<std::string> unknownModules;

    const Reading* of(std::string_view key) const;
};

/// The settings that a recipe gives. A trainer's recipe keeps of `start` only what no recipe says: the machine, the
/// model, and the data. Throws InputError, naming the recipe's key, for a value that its setting does not allow.
RecipeReading readSettings(const Recipe& recipe, Scenario start);

/// The keys that may change the time or the memory, and have no setting: "use_dora: true".
std::vector<std::string> ignoredKeys(const Recipe& recipe, const RecipeReading& reading);

} // namespace ridgepoint
