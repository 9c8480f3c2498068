#pragma once

#include "core/cost/estimate.h"
#include "core/cost/memory/activations.h"

namespace ridgepoint {

MemoryPlan planMemory(const Job& job, const Activations& activations);

/// What one pass with samples of the longest length sends to the host or the SSD.
Bytes offloadedActivations(const Job& job, const Activations& activations);

} // namespace ridgepoint
