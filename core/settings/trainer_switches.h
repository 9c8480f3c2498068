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

/// What to type in the trainer of `after` to get there from `before`, such as "gradient_checkpointing=True".
/// A setting that merely follows the trainer's defaults needs no switch.
std::vector<std::string> switchesBetween(const Scenario& before, const Scenario& after);

} // namespace ridgepoint
