#pragma once

#include "core/scenario/scenario.h"
#include "core/text/input_error.h"
#include "core/text/phrase.h"

#include <functional>
#include <string_view>
#include <variant>
#include <vector>

namespace ridgepoint {

/// Unset, a switch, a number, a choice's id or free text, or several choices' ids.
using SettingValue = std::variant<std::monostate, bool, double, std::string, std::vector<std::string>>;

enum class SettingType { Switch, Integer, Real, Choice, Choices, Text };
enum class Unit {
    None,
    Tokens,
    Parameters,
    Share,
    ByteCount,
    Mib,
    Gib,
    GbPerS,
    Tflops,
    Watts,
    Usd,
    UsdPerHour,
    UsdPerKwh,
    Years
};
enum class Section { Hardware, Model, Precision, Run, Optimizations, Cluster, Sharing, Costs };

/// How far the form folds a setting away.
enum class Prominence { Common, Folded, Rare };

struct Choice {
    std::string id;
    std::function<std::string()> label; // translated on each call
    Phrase help{};
    std::vector<std::string> aliases{};
};

/// One row of the table that the file reader, --set, sweeps, the form and the reference page all use.
struct Setting {
    std::string key; // "training.precision"; "hardware" and "model" choose a preset
    SettingType type = SettingType::Real;
    Section section = Section::Run;
    Prominence prominence = Prominence::Folded;
    Phrase label{};
    Phrase help{};
    Unit unit = Unit::None;
    double minimum = 0;
    double maximum = 0;
    double leastUsual = 0;             // below it, "4.800" is more likely to mean 4,800 than 4.8
    std::optional<Phrase> whenUnset{}; // present if it may be left unset, and says what that means
    std::vector<Choice> choices{};
    /// For a setting that knows more names than its choices list: the id that this name stands for, if any.
    std::optional<std::string> (*idOfName)(std::string_view) = nullptr;
    /// For people, of an id that is none of its choices.
    std::string (*labelOfId)(const std::string&) = [](const std::string& id) { return id; };
    bool countsInPowersOfTwo = false; // so that "4k" is refused: it may mean 4,000 or 4,096

    std::function<SettingValue(const Scenario&)> get{};
    /// Takes a checked value, and carries its consequences along: `software` brings a trainer's defaults.
    std::function<void(Scenario&, const SettingValue&)> set{};
    /// Why the setting has no effect on this scenario, or nothing if it applies.
    std::function<std::optional<Phrase>(const Scenario&)> whyIdle = [](const Scenario&) { return std::nullopt; };
    EnumSet<Job> jobs = allJobs; // it is idle in any other, and the form does not show it there
};

/// The rows of the figures of a Device: every key under "hardware.".
const std::vector<Setting>& deviceSettings();

/// Reads text as people write it ("8B", "4 TB/s", "bfloat16") and checks its range. Throws InputError.
SettingValue parseSetting(const Setting& setting, std::string_view text);

/// Checks type and range, and returns the value in its canonical form. Throws InputError.
SettingValue checkSetting(const Setting& setting, const SettingValue& value);

/// "Use a whole number from 1 to 4,096."
std::string allowedValues(const Setting& setting);

InputError notAllowed(const Setting& setting, std::string_view text);

/// For labels and tables: "273 GB/s", "BF16". It may round, and is translated.
std::string describeSetting(const Setting& setting, const SettingValue& value);

/// For files, CSV and edit fields: "273", "bf16". parseSetting() reads it back exactly.
std::string spellSetting(const Setting& setting, const SettingValue& value);

} // namespace ridgepoint
