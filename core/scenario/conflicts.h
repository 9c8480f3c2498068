#pragma once

#include "core/scenario/scenario.h"

namespace ridgepoint {

/// Whether the settings, each valid alone, also work together. estimate() requires it. Cheap enough for sweeps.
bool isConsistent(const Scenario& scenario);

/// Throws InputError, naming the keys and saying why, unless the scenario is consistent.
void requireConsistent(const Scenario& scenario);

} // namespace ridgepoint
