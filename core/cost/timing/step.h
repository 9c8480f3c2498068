#pragma once

#include "core/cost/setup/setup.h"
#include "core/cost/timing/operation.h"

#include <span>

namespace ridgepoint {

struct TimedStep {
    std::vector<Operation> operations; // one per kind and phase
    Seconds time{};
};

/// Times listed work on the scenario's devices and links. The stages follow each other; the input is prefetched.
TimedStep timeStep(const Setup& setup, std::span<const StageWork> stages, const Transfer& input);

} // namespace ridgepoint
