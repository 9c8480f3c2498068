#include "core/settings/trainer_defaults.h"

#include "core/presets/defaults.h"
#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

#include <span>

namespace ridgepoint {
namespace {

SettingValue defaultIn(const Situation& situation, const Setting& setting) {
    static const Scenario plain = defaultScenario();
    const std::string* own = trainerDefault(situation, setting.key);
    return own != nullptr ? parseSetting(setting, *own) : setting.get(plain);
}

/// These four say what the software is, so they never carry over from another trainer.
void chooseTrainer(Scenario& scenario, std::size_t software) {
    Training& training = scenario.training;
    const Situation before = situationOf(scenario);
    const bool weightsFollow = training.frozenWeights == usualFrozenWeights(scenario);
    training.software = software;
    training.frozenWeights = weightsFollow ? usualFrozenWeights(scenario) : training.frozenWeights;
    followTrainer(before, scenario);
    for (const char* key : {"training.states", "training.kernels", "training.attention", "training.loss"}) {
        const Setting& setting = findSetting(key);
        setting.set(scenario, usualValue(setting, scenario));
    }
}

} // namespace

SettingValue usualValue(const Setting& setting, const Scenario& scenario) {
    if (setting.key == "training.frozen_weights") {
        return setting.choices.at(static_cast<std::size_t>(usualFrozenWeights(scenario))).id;
    }
    if (setting.key == "rl.reference") {
        return usuallyHasReference(scenario.job);
    }
    return defaultIn(situationOf(scenario), setting);
}

const std::vector<const Setting*>& trainerDefaultedSettings() {
    static const std::vector<const Setting*> settings = [] {
        std::vector<const Setting*> found;
        for (const Setting& setting : allSettings()) {
            const auto sets = [&setting](const TrainerRule& rule) { return rule.defaults.contains(setting.key); };
            if (std::ranges::any_of(trainers(),
                                    [&](const Trainer& one) { return std::ranges::any_of(one.rules, sets); })) {
                found.push_back(&setting);
            }
        }
        return found;
    }();
    return settings;
}

void followTrainer(const Situation& before, Scenario& scenario) {
    if ((before.software == noTrainer && scenario.training.software == noTrainer) || before == situationOf(scenario)) {
        return;
    }
    for (const Setting* setting : trainerDefaultedSettings()) {
        const Situation now = situationOf(scenario); // which the settings before this one may have changed
        if (trainerDefault(now, setting->key) != trainerDefault(before, setting->key) &&
            setting->get(scenario) == defaultIn(before, *setting)) {
            setting->set(scenario, defaultIn(now, *setting));
        }
    }
}

void makeTrainerFollow(Setting& row) {
    row.set = [set = row.set](Scenario& scenario, const SettingValue& value) {
        const Situation before = situationOf(scenario);
        set(scenario, value);
        if (before.software == scenario.training.software) {
            followTrainer(before, scenario);
        }
    };
}

Setting softwareRow() {
    Setting row{.key = "training.software",
                .type = SettingType::Choice,
                .prominence = Prominence::Common,
                .label = Phrase("setting", "Trainer"),
                .help = Phrase("setting", "The software that runs the job. Choosing one brings its defaults, such as "
                                          "kernels, checkpointing and padding, and advice in its own words."),
                .choices = {choice("none", Phrase("setting", "Not specified"), {}, {"null"})}};
    for (const Trainer& trainer : std::span(trainers()).subspan(1)) {
        row.choices.push_back(choice(trainer.id, trainer.name, {}, trainer.aliases));
    }
    row.get = [](const Scenario& scenario) { return trainerOf(scenario).id; };
    row.set = [](Scenario& scenario, const SettingValue& value) {
        const auto chosen = std::ranges::find(trainers(), std::get<std::string>(value), &Trainer::id);
        chooseTrainer(scenario, static_cast<std::size_t>(chosen - trainers().begin()));
    };
    return row;
}

} // namespace ridgepoint
