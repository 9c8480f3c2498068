#pragma once

#include "core/schema/setting.h"

// What the scenario's trainer can do, and what it calls it.
namespace ridgepoint {

/// A value that the trainer neither defaults to nor has a switch for.
struct LackingValue {
    const Setting* setting;
    SettingValue value;

    bool operator==(const LackingValue&) const = default;
};

/// Empty without a trainer. Settings that have no effect on the scenario are left out.
std::vector<LackingValue> lackedByTrainer(const Scenario& scenario);

/// The names in transformers of the matrices that the LoRA target `other` stands for.
std::vector<std::string> otherModules(const ModelShape& shape);

/// A switch of the setting, with the scenario's values in its placeholders.
std::string filledIn(const std::string& text, const Setting& setting, const Scenario& scenario);

/// What to type in the scenario's trainer for the value that this setting has. Empty where it has no switch.
std::vector<std::string> switchesOf(const Setting& setting, const Scenario& scenario);

/// What to type in the trainer of `after` to get there from `before`, such as "gradient_checkpointing=True".
/// A setting that merely follows the trainer's defaults needs no switch.
std::vector<std::string> switchesBetween(const Scenario& before, const Scenario& after);

} // namespace ridgepoint
