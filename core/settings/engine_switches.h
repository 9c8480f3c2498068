#pragma once

#include "core/settings/trainer_switches.h"

// What an engine can be set to, and what to type for it.
namespace ridgepoint {

/// The values of a scenario that generates for which its engine has no switch.
std::vector<LackingValue> lackedByEngine(const Scenario& scenario);

/// What to type in the engine of `after`, to get there from `before`.
std::vector<std::string> engineSwitchesBetween(const Scenario& before, const Scenario& after);

} // namespace ridgepoint
