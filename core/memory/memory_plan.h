#pragma once

#include "core/estimate/estimate.h"
#include "core/memory/activations.h"

namespace ridgepoint {

MemoryPlan planMemory(const Job& job, const Activations& activations);

/// What one pass with samples of the longest length sends to the host or the SSD.
Bytes offloadedActivations(const Job& job, const Activations& activations);

} // namespace ridgepoint
