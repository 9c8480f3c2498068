#pragma once

#include "app/command.h"
#include "core/files/scenario_list.h"

#include <functional>

// FILE, --set and --online, for the commands that read scenarios. Each function throws InputError.
namespace ridgepoint {

/// Looks in the user's cache, and with --online also on the Hub.
ConfigFinder configFinder(const Invocation& invocation);

/// Without FILE, the default scenario.
ScenarioList readScenarios(const Invocation& invocation);

/// For charts and the window: at most eight scenarios, all of them valid.
Workspace readWorkspace(const Invocation& invocation);

/// Prints what `answer` gives for each scenario: text, or with --json one JSON value, and a JSON list for a list.
/// In a list, a scenario that is bad or whose answer throws InputError gives its error, and the others are still
/// answered. Returns the exit status.
int printAnswers(const Invocation& invocation, const std::function<std::string(const Scenario&)>& answer);

} // namespace ridgepoint
