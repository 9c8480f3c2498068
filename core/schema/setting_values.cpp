#include "core/base/mapped.h"
#include "core/schema/setting.h"
#include "core/schema/setting_units.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

using Ids = std::vector<std::string>;

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, lowerCased(trimmed(text))) > 0;
}

Ids choiceIds(const Setting& setting) {
    return mapped(setting.choices, &Choice::id);
}

/// Runs `read`, and puts the key before the message of its error.
template <typename Read>
auto naming(const Setting& setting, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", setting.key, error.what()));
    }
}

std::string choiceId(const Setting& setting, std::string_view name) {
    if (std::ranges::count(setting.choices, name, &Choice::id) > 0) {
        return std::string(name);
    }
    if (setting.idOfName != nullptr) { // first, since it may tell apart names that differ only in punctuation
        if (const auto id = naming(setting, [&] { return setting.idOfName(name); })) {
            return *id;
        }
    }
    const std::string wanted = normalizedName(name);
    const auto matches = [&](const std::string& known) { return normalizedName(known) == wanted; };
    for (const Choice& each : setting.choices) {
        if (matches(each.id) || std::ranges::any_of(each.aliases, matches)) {
            return each.id;
        }
    }
    const std::string similar = similarName(name, choiceIds(setting));
    if (similar.empty()) {
        throw notAllowed(setting, name);
    }
    throw InputError(Phrase("setting", "{0}: {1} is not allowed; the nearest is {2}. {3}")
                         .with(setting.key, inQuotes(name), similar, allowedValues(setting)));
}

/// In the order of the choices, each once.
Ids checkedIds(const Setting& setting, const Ids& names) {
    const bool alone = names.size() == 1;
    if (alone && isOneOf(names.front(), {"all", "all-linear"})) {
        return choiceIds(setting);
    }
    Ids named;
    if (!alone || !isOneOf(names.front(), {"none", "null", "false"})) {
        named = mapped(names, [&](const std::string& name) { return choiceId(setting, name); });
    }
    Ids ids = choiceIds(setting);
    std::erase_if(ids, [&](const std::string& id) { return std::ranges::count(named, id) == 0; });
    if (static_cast<double>(ids.size()) < setting.minimum) {
        throw notAllowed(setting, "[]");
    }
    return ids;
}

/// "q,v", "q v", "q+v" or "[q, v]".
Ids splitIds(std::string_view text) {
    Ids names;
    for (const std::string_view piece : splitAt(text, ",;+[]\"' ")) {
        if (!piece.empty()) {
            names.emplace_back(piece);
        }
    }
    return names;
}

bool isInRange(const Setting& setting, double number) {
    return number >= setting.minimum && number <= setting.maximum &&
           (setting.type == SettingType::Real || number == std::floor(number));
}

void requireClearThousands(const Setting& setting, std::string_view text, double number) {
    std::string_view rest = text;
    takeDecimal(rest);
    if (lowerCased(rest.substr(0, 1)) == "k" && std::fmod(number, 1000) == 0) {
        throw InputError(
            Phrase("setting", "{0}: {1} may mean {2} or {3}. Write the one you mean.")
                .with(setting.key, inQuotes(text), spellNumber(number), spellNumber(number / 1000 * 1024)));
    }
}

double parseNumberSetting(const Setting& setting, std::string_view text) {
    const std::optional<double> number = naming(setting, [&] { return parseQuantity(setting, text); });
    if (!number || !isInRange(setting, *number)) {
        throw notAllowed(setting, text);
    }
    if (setting.countsInPowersOfTwo) {
        requireClearThousands(setting, text, *number);
    }
    return *number;
}

bool parseSwitch(const Setting& setting, std::string_view text) {
    const bool on = isOneOf(text, {"true", "yes", "on", "1"});
    if (!on && !isOneOf(text, {"false", "no", "off", "0"})) {
        throw notAllowed(setting, text);
    }
    return on;
}

std::string choiceLabel(const Setting& setting, const std::string& id) {
    const auto found = std::ranges::find(setting.choices, id, &Choice::id);
    return found != setting.choices.end() ? found->label() : setting.labelOfId(id);
}

std::string describeIds(const Setting& setting, const Ids& ids) {
    if (ids.empty() || ids.size() == setting.choices.size()) {
        return (ids.empty() ? Phrase("setting", "None") : Phrase("setting", "All")).text();
    }
    return commaList(mapped(ids, [&](const std::string& id) { return choiceLabel(setting, id); }));
}

std::string describeLimit(const Setting& setting, double limit) {
    const std::string_view symbol = unitSymbol(setting.unit);
    if (limit == setting.maximum && !symbol.empty()) {
        return fmt::format("{} {}", formatExact(limit), symbol); // not "1B GB/s"
    }
    return limit >= 1e15 ? spellNumber(limit) : describeQuantity(limit, Unit::None);
}

} // namespace

SettingValue parseSetting(const Setting& setting, std::string_view text) {
    if (setting.whenUnset && isOneOf(text, {"null", "none", "unset", "auto"})) {
        return {};
    }
    switch (setting.type) {
    case SettingType::Switch: return parseSwitch(setting, text);
    case SettingType::Integer:
    case SettingType::Real:
        if (setting.whenUnset && isOneOf(text, {lowerCased(setting.whenUnset->english())})) {
            return {};
        }
        return parseNumberSetting(setting, text);
    case SettingType::Choice: return choiceId(setting, text);
    case SettingType::Choices: return checkedIds(setting, splitIds(text));
    case SettingType::Text: break;
    }
    return std::string(text);
}

SettingValue checkSetting(const Setting& setting, const SettingValue& value) {
    const bool isNumeric = setting.type == SettingType::Integer || setting.type == SettingType::Real;
    if (const auto* number = std::get_if<double>(&value);
        number != nullptr && isNumeric && isInRange(setting, *number)) {
        return value;
    }
    if (const auto* ids = std::get_if<Ids>(&value)) {
        if (setting.type != SettingType::Choices) {
            throw notAllowed(setting, '[' + commaList(*ids) + ']');
        }
        return checkedIds(setting, *ids);
    }
    return parseSetting(setting, spellSetting(setting, value));
}

std::string allowedValues(const Setting& setting) {
    const std::string least = describeLimit(setting, setting.minimum);
    const std::string most = describeLimit(setting, setting.maximum);
    switch (setting.type) {
    case SettingType::Switch: return Phrase("setting", "Use true or false.").text();
    case SettingType::Integer: return Phrase("setting", "Use a whole number from {0} to {1}.").with(least, most);
    case SettingType::Real: return Phrase("setting", "Use a number from {0} to {1}.").with(least, most);
    case SettingType::Choice: return Phrase("setting", "Use one of {0}.").with(commaList(choiceIds(setting)));
    case SettingType::Choices:
        return (setting.minimum > 0 ? Phrase("setting", "Use one or more of {0}.")
                                    : Phrase("setting", "Use none, or any of {0}."))
            .with(commaList(choiceIds(setting)));
    case SettingType::Text: break;
    }
    return Phrase("setting", "Use text in quotes.").text();
}

InputError notAllowed(const Setting& setting, std::string_view text) {
    return InputError(
        Phrase("setting", "{0}: {1} is not allowed. {2}").with(setting.key, inQuotes(text), allowedValues(setting)));
}

std::string describeSetting(const Setting& setting, const SettingValue& value) {
    if (const auto* on = std::get_if<bool>(&value)) {
        return (*on ? Phrase("setting", "On") : Phrase("setting", "Off")).text();
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return describeQuantity(*number, setting.unit);
    }
    if (const auto* id = std::get_if<std::string>(&value)) {
        return choiceLabel(setting, *id);
    }
    if (const auto* ids = std::get_if<Ids>(&value)) {
        return describeIds(setting, *ids);
    }
    return setting.whenUnset ? setting.whenUnset->text() : "–";
}

std::string spellSetting(const Setting& /*setting*/, const SettingValue& value) {
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return spellNumber(*number);
    }
    if (const auto* id = std::get_if<std::string>(&value)) {
        return *id;
    }
    if (const auto* ids = std::get_if<Ids>(&value)) {
        return ids->empty() ? "none" : fmt::format("{}", fmt::join(*ids, "+"));
    }
    return "null";
}

} // namespace ridgepoint
