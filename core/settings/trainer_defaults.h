#pragma once

#include "core/presets/trainers.h"
#include "core/schema/setting.h"

// A trainer's defaults, and how the settings that stand at them follow when the job changes.
namespace ridgepoint {

/// The value that a setting outside `hardware` and `model` has unless it is given, under the scenario's trainer.
SettingValue usualValue(const Setting& setting, const Scenario& scenario);

/// Those for which some trainer has a default of its own, in the order of the table.
const std::vector<const Setting*>& trainerDefaultedSettings();

/// After a change from `before`: each setting that stood at its default takes the new one.
void followTrainer(const Situation& before, Scenario& scenario);

/// The scenario after `change`, which its trainer's defaults follow.
template <typename Change>
Scenario withChange(Scenario scenario, Change change) {
    const Situation before = situationOf(scenario);
    change(scenario);
    followTrainer(before, scenario);
    return scenario;
}

/// Makes a row's setter call followTrainer().
void makeTrainerFollow(Setting& row);

/// `training.software`
Setting softwareRow();

} // namespace ridgepoint
