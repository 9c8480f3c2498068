#include "core/recipes/recipe_reading.h"

#include "core/base/mapped.h"
#include "core/files/error_place.h"
#include "core/presets/defaults.h"
#include "core/recipes/lora_modules.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_switches.h"

#include <span>

namespace ridgepoint {
namespace {

std::string comparable(const RecipeValue& value) {
    const std::string text = lowerCased(value.text());
    return isAmong(text, "yes on") ? "true" : (isAmong(text, "no off") ? "false" : text);
}

/// Whether the recipe has all the lines of a switch.
std::optional<KeyMatch> matchOfSwitch(std::string_view text, const RecipeKeys& keys) {
    KeyMatch match;
    for (const std::string_view one : splitAt(text, ";")) {
        const std::optional<RecipeLine> line = RecipeLine::parse(one);
        const auto key = line ? keys.find(line->key) : keys.end();
        if (key != keys.end()) {
            requireFilledIn(*key);
        }
        if (key == keys.end() || comparable(key->second) != comparable(line->parsedValue())) {
            return std::nullopt;
        }
        match.keys.push_back(key->first);
    }
    return match;
}

/// Reads a trainer's switches backwards. One that turns something on wins over one that turns something off.
void addSwitchMatches(const Setting& setting, const RecipeKeys& keys, const Scenario& scenario,
                      std::vector<KeyMatch>& matches) {
    const Situation situation = situationOf(scenario);
    if (const std::string* text = trainerSwitch(situation, setting.key, {})) {
        const std::optional<RecipeLine> line = RecipeLine::parse(splitAt(*text, ";").front());
        const bool takesValue = line && isAmong(line->parsedValue().text(), "{} {quoted} {cap}");
        if (const auto match =
                takesValue ? matchOf(fmt::format("{0}=* !{0}=auto|null|none|-1", line->key), keys) : std::nullopt) {
            matches.push_back(*match);
        }
    }
    std::vector<std::string> ids = mapped(setting.choices, &Choice::id);
    if (ids.empty()) {
        ids = setting.type == SettingType::Switch ? std::vector<std::string>{"false", "true"}
                                                  : std::vector<std::string>{"null"};
    }
    const std::string* ofAnyValue = trainerSwitch(situation, setting.key, {});
    for (const std::string& id : ids) {
        const std::string* text = trainerSwitch(situation, setting.key, id);
        if (text == nullptr || text == ofAnyValue) {
            continue;
        }
        if (auto match = matchOfSwitch(filledIn(*text, setting, scenario), keys)) {
            match->value = id;
            const bool isOn =
                std::ranges::any_of(match->keys, [&](const std::string& key) { return keys.at(key).isOn(); });
            matches.insert(isOn ? matches.end() : matches.begin(), *match);
        }
    }
}

/// Of several, the last decides, or for a list all count.
std::vector<KeyMatch> matchesOf(const Setting& setting, const Recipe& recipe,
                                const std::vector<const RecipeFormat*>& formats, const Scenario& scenario) {
    std::vector<KeyMatch> matches;
    for (const RecipeFormat* format : formats) {
        if (format == recipe.trainer) {
            addSwitchMatches(setting, recipe.keys, scenario, matches);
        }
        const auto rules = format->reads.find(setting.key);
        for (const ReadingRule& rule : rules != format->reads.end() ? rules->second : std::vector<ReadingRule>()) {
            if (std::optional<KeyMatch> match = matchOf(rule.condition, recipe.keys, &scenario)) {
                match->value = rule.value.empty() ? match->value : rule.value;
                matches.push_back(std::move(*match));
            }
        }
    }
    return matches;
}

KeyMatch united(const Setting& setting, const std::vector<KeyMatch>& matches, RecipeReading& reading) {
    KeyMatch all;
    for (const KeyMatch& match : matches) {
        all.value += match.value + ' ';
        std::ranges::copy_if(match.keys, std::back_inserter(all.keys),
                             [&all](const std::string& key) { return std::ranges::count(all.keys, key) == 0; });
    }
    if (setting.key != "training.offload") {
        const ModuleMeanings modules = (setting.key == "training.also_train" ? endsNamed : loraTargetsNamed)(all.value);
        std::ranges::copy(modules.unknown, std::back_inserter(reading.unknownModules));
        all.value = commaList(modules.ids);
    }
    return all;
}

/// What a switch says, but does not do to this job.
bool isVoid(const Setting& setting, const KeyMatch& match, const Scenario& scenario) {
    const Training& training = scenario.training;
    const bool needsNoMask =
        training.microBatch == 1 && training.padding == Padding::Batch && scenario.job == Job::Supervised;
    return match.value.empty() || (setting.key == "training.attention" && match.value == "masked" && needsNoMask) ||
           (setting.key == "training.frozen_weights" && match.value == "bf16"); // a quantized checkpoint stays so
}

void note(RecipeReading& reading, const Setting& setting, const SettingValue& value, std::vector<std::string> keys) {
    std::erase_if(reading.readings, [&](const Reading& earlier) { return earlier.setting == &setting; });
    reading.readings.push_back({&setting, value, std::move(keys)});
    setting.set(reading.scenario, value);
}

void noteDefaults(RecipeReading& reading, const TextPairs& defaults) {
    for (const auto& [key, value] : defaults) {
        note(reading, findSetting(key), parseSetting(findSetting(key), value), {});
    }
}

/// Without all that a recipe could say.
Scenario blankJob(Scenario scenario) {
    const Training data = std::exchange(scenario.training, {});
    for (const auto field : {&Training::tokens, &Training::samples, &Training::averageSequence, &Training::sampleBytes,
                             &Training::inputGbS}) {
        scenario.training.*field = data.*field;
    }
    scenario.training.scan = data.scan;
    scenario.training.frozenWeights = usualFrozenWeights(scenario);
    scenario.job = Job::Supervised;
    scenario.rl = {};
    const Generation texts = scenario.generation;
    scenario.generation = {.context = texts.context, .prompt = texts.prompt, .output = texts.output};
    const Cluster machines = scenario.cluster;
    scenario.cluster = {
        .devices = machines.devices, .devicesPerNode = machines.devicesPerNode, .networkGbS = machines.networkGbS};
    return scenario;
}

} // namespace

const Reading* RecipeReading::of(std::string_view key) const {
    const auto found = std::ranges::find(readings, &findSetting(key), &Reading::setting);
    return found != readings.end() ? &*found : nullptr;
}

RecipeReading readSettings(const Recipe& recipe, Scenario start) {
    RecipeReading reading{{}, recipe.trainer != nullptr ? blankJob(std::move(start)) : std::move(start), {}};
    const std::vector<const RecipeFormat*> formats = formatsOf(recipe);
    if (recipe.trainer != nullptr) {
        const Trainer& trainer = trainers().at(recipe.trainer->software);
        noteDefaults(reading, {{"training.software", trainer.id}});
        noteDefaults(reading, {trainer.job.begin(), trainer.job.end()});
    }
    for (const RecipeFormat* format : formats) {
        noteDefaults(reading, format->defaults);
    }
    for (const Setting& setting : allSettings()) {
        const std::vector<KeyMatch> matches = matchesOf(setting, recipe, formats, reading.scenario);
        if (matches.empty()) {
            continue;
        }
        const KeyMatch match =
            setting.type == SettingType::Choices ? united(setting, matches, reading) : matches.back();
        if (!isVoid(setting, match, reading.scenario)) {
            const auto place = [&] { return spelledKeys(match.keys, recipe.keys); };
            note(reading, setting, placingErrors(place, [&] { return parseSetting(setting, match.value); }),
                 match.keys);
        }
    }
    std::ranges::sort(reading.readings, {}, &Reading::setting);
    for (const Reading& one : reading.readings) { // a later one may have moved it from the trainer's former default
        if (one.setting->get(reading.scenario) != one.value) {
            one.setting->set(reading.scenario, one.value);
        }
    }
    return reading;
}

std::vector<std::string> ignoredKeys(const Recipe& recipe, const RecipeReading& reading) {
    std::vector<std::string> ignored;
    for (const RecipeFormat* format : formatsOf(recipe)) {
        for (const std::string& condition : format->ignored) {
            const std::optional<KeyMatch> match = matchOf(condition, recipe.keys, &reading.scenario);
            if (match && std::ranges::count(ignored, spelledKeys(match->keys, recipe.keys)) == 0) {
                ignored.push_back(spelledKeys(match->keys, recipe.keys));
            }
        }
    }
    constexpr std::size_t mostNamed = 12;
    for (const std::string& module :
         std::span(reading.unknownModules).first(std::min(mostNamed, reading.unknownModules.size()))) {
        ignored.push_back(Phrase("recipe", "the module {0}").with(inQuotes(module)));
    }
    return ignored;
}

} // namespace ridgepoint
