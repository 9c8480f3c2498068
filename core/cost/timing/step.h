#pragma once

#include "core/cost/setup/setup.h"
#include "core/cost/timing/operation.h"

#include <span>

namespace ridgepoint {

struct TimedStep {
    std::vector<Operation> operations; // one per stage, kind and phase
    Seconds time{};
    PerStage<double> repeats;
};

/// Times listed work on the scenario's devices and links. The stages follow each other; a trainer's input is
/// prefetched.
TimedStep timeStep(std::span<const StageWork> stages, const std::optional<Transfer>& input);

} // namespace ridgepoint
