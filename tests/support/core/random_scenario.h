#pragma once

#include "core/workspace/workspace.h"

#include <random>

namespace ridgepoint::test {

/// A consistent scenario: any preset or a custom device, any family of model and job, any optimization and cluster
/// layout. Sizes stay within what people run, though many jobs do not fit. Few are calibrated. The same seed gives the
/// same scenarios everywhere.
Scenario randomScenario(std::mt19937_64& random);

/// One to eight of them, with awkward names and a random view.
Workspace randomWorkspace(std::mt19937_64& random);

} // namespace ridgepoint::test
