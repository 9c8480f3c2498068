#pragma once

#include "app/command.h"
#include "core/files/scenario_list.h"
#include "core/recipes/job_import.h"

#include <functional>

// FILE, --set and --online, for the commands that read scenarios. Each function throws InputError.
namespace ridgepoint {

/// Looks in the user's cache, and with --online also on the Hub.
ConfigFinder configFinder(const Invocation& invocation);

/// Without FILE, the default scenario. What was assumed of a recipe goes to standard error.
ScenarioList readScenarios(const Invocation& invocation);

/// Recipes and logs, merged in order. A scenario among them is what they change.
ImportSources readSources(const std::vector<std::string>& files, const Invocation& invocation);
/// Adds FILE if it is a recipe, and otherwise gives its scenarios.
std::optional<ScenarioList> addDescription(ImportSources& sources, const Invocation& invocation);
ImportedJob importWithOptions(const ImportSources& sources, const Invocation& invocation);

/// The model that the recipe names, if that can be found.
std::optional<Model> ownModel(const Recipe& recipe, const Invocation& invocation);

/// For charts and the window: at most eight scenarios, all of them valid.
Workspace readWorkspace(const Invocation& invocation);

/// Prints what `answer` gives for each scenario: text, or with --json one JSON value, and a JSON list for a list.
/// In a list, a scenario that is bad or whose answer throws InputError gives its error, and the others are still
/// answered. Returns the exit status.
int printAnswers(const Invocation& invocation, const std::function<std::string(const Scenario&)>& answer);
int printAnswers(const ScenarioList& list, const Invocation& invocation,
                 const std::function<std::string(const Scenario&)>& answer);

} // namespace ridgepoint
