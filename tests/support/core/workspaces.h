#pragma once

#include "core/workspace/workspace.h"

namespace ridgepoint::test {

/// One scenario for each list of settings, which change the default one as --set does.
Workspace workspaceWith(const std::vector<std::vector<std::string>>& scenarios);

/// Eight scenarios with long and awkward names: some do not fit, one is a cluster and one offloads.
Workspace crowdedWorkspace();

/// As the JSON of advice and of a check holds it.
std::string writeScenario(const Scenario& scenario);

} // namespace ridgepoint::test
