#pragma once

#include "core/scenario/scenario.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace ridgepoint {

struct RecipeValue {
    std::vector<std::string> items; // one for a scalar, and none for null
    std::string file{};             // the name of the file that it stands in

    std::string text() const;
    /// Not null, false, none, or a number of zero or less.
    bool isOn() const;
};

/// By their dotted names.
using RecipeKeys = std::map<std::string, RecipeValue, std::less<>>;

/// The values of nested maps. OmegaConf's ${key} is filled in where the document has that key.
RecipeKeys flattenedKeys(const nlohmann::json& document, const std::string& file);

/// Throws InputError for a value that is still to be interpolated, such as ${eval:...}.
void requireFilledIn(const RecipeKeys::value_type& key);

/// That key and all under it.
void eraseKey(RecipeKeys& keys, const std::string& key);

/// A trainer's switch as a key with its value. "max_length=1024" and "max_length: 1024" are alike.
struct RecipeLine {
    std::string key;
    std::string value; // as it is typed

    /// Nothing for a switch that is a command or a remark.
    static std::optional<RecipeLine> parse(std::string_view text);
    RecipeValue parsedValue() const;
};

/// The keys that make a condition hold.
struct KeyMatch {
    std::vector<std::string> keys;
    std::string value; // of the first
};

/// The first alternative of a condition that holds: see docs/recipes.md. The values that it needs must be filled in.
std::optional<KeyMatch> matchOf(std::string_view condition, const RecipeKeys& keys, const Scenario* scenario = nullptr);

/// "lora_r: 16, load_in_4bit: true"
std::string spelledKeys(const std::vector<std::string>& names, const RecipeKeys& keys);

} // namespace ridgepoint
