#include "core/recipes/recipe_keys.h"

#include "core/base/mapped.h"
#include "core/settings/setting_table.h"
#include "core/text/characters.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <span>

namespace ridgepoint {
namespace {

std::optional<double> plainNumber(std::string_view text) {
    double number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A scalar is its own only item.
std::vector<std::string> itemsOf(const nlohmann::json& value) {
    std::vector<std::string> items;
    for (const nlohmann::json& item : value) {
        if (item.is_primitive() && !item.is_null()) {
            std::string text =
                item.is_string() ? std::string(trimmed(item.get_ref<const std::string&>())) : item.dump();
            text.resize(text.size() - (text.ends_with(".0") && plainNumber(text) ? 2 : 0)); // stage 3.0 is stage 3
            items.push_back(std::move(text));
        }
    }
    return items;
}

void addKeys(const nlohmann::json& value, const std::string& name, const std::string& file, RecipeKeys& keys) {
    constexpr std::size_t longestName = 128;
    if (value.is_object()) {
        for (const auto& [key, member] : value.items()) {
            // FSDP's keys may repeat its name.
            const std::string own = lowerCased(key.substr(name == "fsdp_config" && key.starts_with("fsdp_") ? 5 : 0));
            if (name.size() + own.size() < longestName) {
                addKeys(member, name.empty() ? own : fmt::format("{}.{}", name, own), file, keys);
            }
        }
        return;
    }
    if (name == "dataset" && value.is_array() && !value.empty() && value.front().is_object()) { // torchtune's mix
        addKeys(value.front(), name, file, keys);
        return;
    }
    keys[name] = {itemsOf(value), file};
}

void interpolate(std::string& text, const RecipeKeys& keys) {
    constexpr int mostFillings = 16;
    constexpr std::size_t longestText = 512;
    for (int filling = 0; filling < mostFillings; ++filling) {
        const std::size_t start = text.find("${");
        const std::size_t end = text.find('}', start);
        const auto named = end == std::string::npos ? keys.end() : keys.find(text.substr(start + 2, end - start - 2));
        if (named == keys.end() || named->second.items.size() > 1) {
            return;
        }
        const std::string value = named->second.items.empty() ? "null" : named->second.items[0].substr(0, longestText);
        if (text.size() + value.size() >= longestText) {
            return;
        }
        text.replace(start, end + 1 - start, value);
    }
}

/// A star at either end stands for any text.
bool fitsPattern(std::string_view text, std::string_view pattern) {
    const bool anyStart = pattern.starts_with('*');
    pattern.remove_prefix(anyStart ? 1 : 0);
    const bool anyEnd = pattern.ends_with('*');
    pattern.remove_suffix(anyEnd ? 1 : 0);
    if (anyStart) {
        return anyEnd ? text.find(pattern) != std::string_view::npos : text.ends_with(pattern);
    }
    return anyEnd ? text.starts_with(pattern) : text == pattern;
}

bool fitsAnyPattern(const std::string& text, std::string_view patterns) {
    return std::ranges::any_of(splitAt(patterns, "|"), [lower = lowerCased(text)](std::string_view pattern) {
        return fitsPattern(lower, pattern);
    });
}

/// The first key of that name which is on, or has a value that fits a pattern.
const RecipeKeys::value_type* keyThatHolds(std::string_view name, std::string_view patterns, const RecipeKeys& keys) {
    const bool isPrefix = name.ends_with('*');
    for (auto key = keys.lower_bound(name.substr(0, name.size() - (isPrefix ? 1 : 0)));
         key != keys.end() && fitsPattern(key->first, name); ++key) {
        const RecipeValue& value = key->second;
        requireFilledIn(*key);
        const auto fits = [patterns](const std::string& item) { return fitsAnyPattern(item, patterns); };
        if (patterns.empty() ? value.isOn() : std::ranges::any_of(value.items, fits)) {
            return &*key;
        }
    }
    return nullptr;
}

/// "a/b/c", or "a%b%c" for a product. A key after the first counts as 1 where it is absent.
bool addArithmetic(std::string_view term, const RecipeKeys& keys, KeyMatch& match) {
    const std::vector<std::string_view> names = splitAt(term, "/%");
    const auto* left = keyThatHolds(names[0], {}, keys);
    if (left == nullptr) {
        return false;
    }
    match = {{left->first}, left->second.text()}; // if it is no number, its setting says so
    for (const std::string_view name : std::span(names).subspan(1)) {
        const auto* right = keyThatHolds(name, {}, keys);
        if (right == nullptr) {
            continue;
        }
        match.keys.push_back(right->first);
        const std::optional<double> first = plainNumber(match.value);
        const std::optional<double> second = plainNumber(right->second.text());
        if (first && second) {
            match.value =
                spellNumber(term.find('/') != std::string_view::npos ? std::ceil(*first / *second) : *first * *second);
        }
    }
    return true;
}

bool termHolds(std::string_view term, const RecipeKeys& keys, const Scenario* scenario, KeyMatch& match) {
    if (term.starts_with('!')) {
        KeyMatch unused;
        return !termHolds(term.substr(1), keys, scenario, unused);
    }
    const std::string_view name = term.substr(0, term.find('='));
    const std::string_view patterns = term.substr(std::min(name.size() + 1, term.size()));
    if (name.starts_with('$')) {
        const Setting& setting = findSetting(name.substr(1));
        return scenario != nullptr && fitsAnyPattern(spellSetting(setting, setting.get(*scenario)), patterns);
    }
    if (name.find_first_of("/%") != std::string_view::npos) {
        return addArithmetic(name, keys, match);
    }
    const auto* key = keyThatHolds(name, patterns, keys);
    if (key != nullptr) {
        match.value = match.keys.empty() ? key->second.text() : match.value;
        match.keys.push_back(key->first);
    }
    return key != nullptr;
}

} // namespace

std::string RecipeValue::text() const {
    return commaList(items);
}

bool RecipeValue::isOn() const {
    return std::ranges::any_of(items, [](const std::string& item) {
        return !item.empty() && !isAmong(lowerCased(item), "false no off none null") &&
               plainNumber(item).value_or(1) > 0;
    });
}

RecipeKeys flattenedKeys(const nlohmann::json& document, const std::string& file) {
    RecipeKeys keys;
    addKeys(document, {}, file, keys);
    for (auto& [name, value] : keys) {
        for (std::string& item : value.items) {
            interpolate(item, keys);
        }
    }
    return keys;
}

void requireFilledIn(const RecipeKeys::value_type& key) {
    if (const std::string text = key.second.text(); text.find("${") != std::string::npos) {
        throw InputError(Phrase("recipe", "{0} is {1}, which cannot be worked out here. Write the value itself.")
                             .with(printable(key.first), inQuotes(text)));
    }
}

void eraseKey(RecipeKeys& keys, const std::string& key) {
    std::erase_if(keys, [&key, under = key + '.'](const auto& each) {
        return each.first == key || each.first.starts_with(under);
    });
}

std::optional<RecipeLine> RecipeLine::parse(std::string_view text) {
    constexpr std::string_view deepSpeed = "DeepSpeed ";
    const bool ofDeepSpeed = text.starts_with(deepSpeed);
    text.remove_prefix(ofDeepSpeed ? deepSpeed.size() : 0);
    const std::string_view key = text.substr(0, text.find_first_of("=:"));
    if (key.size() == text.size() || key.find_first_of(" (*") != std::string_view::npos) {
        return std::nullopt;
    }
    return RecipeLine{(ofDeepSpeed ? "deepspeed.zero_optimization." : "") + std::string(key),
                      std::string(trimmed(text.substr(key.size() + 1)))};
}

RecipeValue RecipeLine::parsedValue() const {
    RecipeValue parsed;
    for (const std::string_view item : splitAt(value, ",[]\"")) {
        if (!item.empty() && item != "null" && item != "None") {
            parsed.items.emplace_back(item);
        }
    }
    return parsed;
}

std::optional<KeyMatch> matchOf(std::string_view condition, const RecipeKeys& keys, const Scenario* scenario) {
    for (const std::string_view alternative : splitAt(condition, ";")) {
        KeyMatch match;
        const auto holds = [&](std::string_view term) { return termHolds(term, keys, scenario, match); };
        if (!alternative.empty() && std::ranges::all_of(splitAt(alternative, " "), holds)) {
            return match;
        }
    }
    return std::nullopt;
}

std::string spelledKeys(const std::vector<std::string>& names, const RecipeKeys& keys) {
    constexpr std::size_t longestShown = 120;
    return printable(commaList(mapped(names, [&](const std::string& name) {
        const std::string text = keys.at(name).text();
        return name + ": " + (text.empty() ? "null" : (text.size() > longestShown ? inQuotes(text) : text));
    })));
}

} // namespace ridgepoint
