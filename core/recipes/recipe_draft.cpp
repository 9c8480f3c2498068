#include "core/recipes/recipe_draft.h"

#include "core/recipes/recipe_model.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/settings/trainer_switches.h"
#include "core/text/characters.h"
#include "core/text/names.h"

#include <nlohmann/json.hpp>

#include <span>

namespace ridgepoint {
namespace {

bool isAlwaysWritten(const Setting& setting) {
    return isAmong(setting.key, "job training.method training.micro_batch training.sequence training.accumulation "
                                "training.padding generation.engine generation.longest_output rl.group training.epochs "
                                "training.lora_rank training.lora_targets training.precision training.frozen_weights "
                                "training.checkpointing training.optimizer");
}

/// The most important first, since a switch may not undo an earlier one. Padding and sharding will matter with real
/// data and more devices.
std::vector<const Setting*> settingsToWrite(const Scenario& target) {
    std::vector<const Setting*> settings;
    for (const Setting& setting : allSettings()) {
        const bool isOfRecipes = isAmong(splitAt(setting.key, ".").front(), "job training generation rl cluster") &&
                                 !isAmong(setting.key, "training.software training.tokens training.samples "
                                                       "generation.prompt cluster.devices_per_node");
        const bool isOpen = setting.get(target) == SettingValue("auto");
        if (isOfRecipes && !isOpen &&
            (!setting.whyIdle(target) || isAmong(setting.key, "training.padding cluster.sharding"))) {
            settings.push_back(&setting);
        }
    }
    std::ranges::stable_partition(settings, [](const Setting* setting) { return setting->key != "training.states"; });
    return settings;
}

bool agree(const Setting& setting, const Scenario& back, const Scenario& target) {
    if (setting.key == "training.lora_targets" && otherModules(target.model.shape).empty()) {
        EnumSet<LoraTarget> targets = back.training.loraTargets;
        targets.set(LoraTarget::Other, target.training.loraTargets.has(LoraTarget::Other));
        return targets == target.training.loraTargets;
    }
    return setting.get(back) == setting.get(target);
}

std::vector<const Setting*> readFrom(const std::string& key, const RecipeDraft& draft) {
    std::vector<const Setting*> settings;
    for (const Reading& reading : draft.back.readings) {
        if (std::ranges::count(reading.keys, key) > 0) {
            settings.push_back(reading.setting);
        }
    }
    return settings;
}

void removeKey(RecipeDraft& draft, const std::string& key) {
    eraseKey(draft.recipe.keys, key);
    std::erase_if(draft.lines, [&key](const RecipeLine& line) { return line.key == key; });
}

/// A trainer may refuse a key beside its former spelling or its opposite.
void removeRivalsOf(const RecipeLine& line, RecipeDraft& draft) {
    for (const auto& [key, rivals] : draft.recipe.trainer->replaces) {
        if (key != splitAt(line.key, ".").front() || !line.parsedValue().isOn()) {
            continue;
        }
        for (const std::string_view rival : splitAt(rivals, " ")) {
            if (matchOf(fmt::format("{0}; {0}.*=*", rival), draft.recipe.keys)) {
                removeKey(draft, std::string(rival));
            }
        }
    }
}

void putLine(RecipeDraft& draft, RecipeLine line) {
    removeRivalsOf(line, draft);
    RecipeKeys& keys = draft.recipe.keys;
    if (line.key == "plugins" && keys.contains(line.key)) { // the others stay
        std::vector<std::string> plugins = keys[line.key].items;
        std::erase(plugins, line.parsedValue().text());
        plugins.push_back(line.parsedValue().text());
        line.value = '[' + printable(commaList(plugins)) + ']';
    }
    eraseKey(keys, line.key);
    keys[line.key] = line.parsedValue();
    std::erase_if(draft.lines, [&line](const RecipeLine& other) {
        return other.key.starts_with(line.key + '.') || line.key.starts_with(other.key + '.');
    });
    const auto same = std::ranges::find(draft.lines, line.key, &RecipeLine::key);
    (same != draft.lines.end() ? *same : draft.lines.emplace_back()) = std::move(line);
}

class Drafter {
public:
    Drafter(const Recipe& start, const Scenario& target, const std::string& model)
        : m_format(*start.trainer), m_target(target), m_isWhole(start.keys.empty()),
          m_settings(settingsToWrite(target)),
          m_model(m_format.builders.empty()
                      ? nlohmann::json(printable(model)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
                      : builderComponent(model, target)) {
        m_draft.recipe = start;
        const std::optional<KeyMatch> named = modelKeyOf(start);
        const bool isNamed = named && (m_format.builders.empty() ? named->value : plainBuilder(named->value)) == model;
        if (!isNamed) {
            const std::vector<std::string> switches = filledSwitches(m_format.writes.at("model"), findSetting("model"));
            put(m_draft, m_isWhole ? switches : std::vector{switches.front()});
        }
        m_draft.back = readSettings(m_draft.recipe, target);
    }

    RecipeDraft draft() {
        for (std::size_t index = 0; index < m_settings.size(); ++index) {
            write(index);
        }
        if (!m_isWhole) {
            dropIdleKeys();
        }
        std::ranges::copy_if(m_settings, std::back_inserter(m_draft.unmet), [this](const Setting* setting) {
            const bool matters = !setting->whyIdle(m_target) && !setting->whyIdle(m_draft.back.scenario);
            return matters && !isMet(*setting, m_draft) && setting->key != "cluster.devices";
        });
        return std::move(m_draft);
    }

private:
    bool isMet(const Setting& setting, const RecipeDraft& draft) const {
        return agree(setting, draft.back.scenario, m_target);
    }

    std::vector<std::string> filledSwitches(const std::string& text, const Setting& setting) const {
        std::vector<std::string> switches;
        for (const std::string_view one : splitAt(text, ";")) {
            const std::size_t model = one.find("{model}");
            switches.push_back(model != std::string_view::npos ? std::string(one.substr(0, model)) + m_model
                                                               : filledIn(std::string(one), setting, m_target));
        }
        return switches;
    }

    std::vector<std::string> switchesFor(const Setting& setting) const {
        const SettingValue value = setting.get(m_target);
        const bool isAll = setting.key == "training.lora_targets" && m_target.training.loraTargets == allLoraTargets;
        const std::vector<const RecipeFormat*> formats = formatsOf(m_draft.recipe);
        for (const std::string& name :
             {setting.key + '=' + (isAll ? "all" : spellSetting(setting, value)), setting.key}) {
            for (const RecipeFormat* format : formats) {
                if (const auto own = format->writes.find(name); own != format->writes.end()) {
                    return value == SettingValue() ? std::vector<std::string>() : filledSwitches(own->second, setting);
                }
            }
        }
        return switchesOf(setting, m_target);
    }

    std::optional<RecipeLine> lineOf(const std::string& text) const {
        const std::optional<RecipeLine> line = RecipeLine::parse(text);
        return line && !isAmong(line->key, m_format.scriptOnly) ? line : std::nullopt;
    }

    void put(RecipeDraft& draft, const std::vector<std::string>& switches) const {
        for (const std::string& text : switches) {
            if (std::optional<RecipeLine> line = lineOf(text)) {
                putLine(draft, std::move(*line));
            }
        }
    }

    RecipeDraft changed(const std::vector<std::string>& removed, const std::vector<std::string>& switches) const {
        RecipeDraft next = m_draft;
        for (const std::string& key : removed) {
            removeKey(next, key);
        }
        put(next, switches);
        next.back = readSettings(next.recipe, m_target);
        return next;
    }

    /// Whether it undoes none of the first `earlier` settings.
    bool keeps(std::size_t earlier, const RecipeDraft& next) const {
        return std::ranges::none_of(std::span(m_settings).first(earlier), [&](const Setting* setting) {
            const bool movesAdapters = setting->key == "training.lora_targets" && // also where those are only near
                                       setting->get(next.back.scenario) != setting->get(m_draft.back.scenario);
            return (isMet(*setting, m_draft) || movesAdapters) && !isMet(*setting, next);
        });
    }

    /// The switches, less the recipe's own keys that stand in their way, such as an older spelling.
    std::optional<RecipeDraft> meeting(const Setting& setting, std::vector<std::string> switches,
                                       std::size_t earlier) const {
        constexpr std::size_t mostRemoved = 12;
        for (std::vector<std::string> removed; removed.size() < mostRemoved;) {
            RecipeDraft next = changed(removed, switches);
            if (isMet(setting, next)) {
                return keeps(earlier, next) ? std::optional(std::move(next)) : std::nullopt;
            }
            const Reading* reading = next.back.of(setting.key);
            std::vector<std::string> keys = reading != nullptr ? reading->keys : std::vector<std::string>();
            std::erase_if(keys, [&](const std::string& key) { return std::ranges::count(removed, key) > 0; });
            if (keys.empty()) {
                break;
            }
            removed.push_back(
                std::ranges::min(keys, {}, [&](const std::string& key) { return readFrom(key, next).size(); }));
            for (const Setting* other : readFrom(removed.back(), next)) { // which then needs a key of its own
                const std::vector<std::string> own =
                    other != &setting ? switchesFor(*other) : std::vector<std::string>();
                switches.insert(switches.begin(), own.begin(), own.end());
            }
        }
        return std::nullopt;
    }

    void write(std::size_t index) {
        const Setting& setting = *m_settings[index];
        const bool isForced = m_isWhole && isAlwaysWritten(setting);
        const std::vector<std::string> switches = switchesFor(setting);
        const bool needsLines = isForced || !isMet(setting, m_draft);
        if (needsLines) {
            putSwitches(index, switches, isForced);
        }
        const auto isRemark = [this](const std::string& text) { return !lineOf(text); };
        const bool isStated = m_isWhole || setting.key == "cluster.devices"; // which only the launcher knows
        const bool isWanted = needsLines || (isStated && setting.get(m_target) != usualValue(setting, m_target));
        if (isWanted && (isMet(setting, m_draft) || std::ranges::all_of(switches, isRemark))) {
            std::ranges::copy_if(switches, std::back_inserter(m_draft.remarks), isRemark);
        }
    }

    void putSwitches(std::size_t index, const std::vector<std::string>& switches, bool isForced) {
        const Setting& setting = *m_settings[index];
        std::optional<RecipeDraft> next;
        if (!m_isWhole) { // the user's other keys should stay as they are
            next = meeting(setting, switches, m_settings.size());
            next = next ? next : meeting(setting, {}, m_settings.size());
        }
        next = next ? next : meeting(setting, switches, index);
        const bool mayBePartial = isForced || setting.type == SettingType::Choices || setting.key == "job";
        if (!next && mayBePartial) {
            next = changed({}, switches);
        }
        if (next && keeps(index, *next)) {
            m_draft = std::move(*next);
        }
    }

    /// Such as load_in_4bit, once the job is full training.
    void dropIdleKeys() {
        const Reading* frozen = m_draft.back.of("training.frozen_weights");
        if (frozen == nullptr || usesLora(m_target)) {
            return;
        }
        if (RecipeDraft without = changed(frozen->keys, {}); keeps(m_settings.size(), without)) {
            m_draft = std::move(without);
        }
    }

    const RecipeFormat& m_format;
    const Scenario& m_target;
    bool m_isWhole;
    std::vector<const Setting*> m_settings;
    std::string m_model; // as a value
    RecipeDraft m_draft;
};

} // namespace

Scenario asRunBy(const RecipeFormat& format, Scenario scenario) {
    Training& training = scenario.training;
    const bool hadNoTrainer = std::exchange(training.software, format.software) == 0;
    if (hadNoTrainer && usesLora(scenario) && training.states == States::Mixed) { // not worth DeepSpeed for adapters
        const Setting& states = findSetting("training.states");
        states.set(scenario, usualValue(states, scenario));
    }
    for (const Setting* setting : trainerDefaultedSettings()) {
        if (setting->get(scenario) == SettingValue("auto")) {
            setting->set(scenario, usualValue(*setting, scenario));
        }
    }
    if (training.steps && !format.stepsArePerEpoch) {
        training.steps = std::ceil(*training.steps * std::exchange(training.epochs, 1));
    }
    if (generates(scenario)) {
        scenario.generation.longestOutput = std::ceil(scenario.generation.longest());
    }
    scenario.calibration.reset();
    return scenario;
}

RecipeDraft draftRecipe(const Recipe& start, const Scenario& target, const std::string& model) {
    return Drafter(start, target, model).draft();
}

} // namespace ridgepoint
