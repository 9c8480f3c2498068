#pragma once

#include "core/cost/memory/memory_plan.h"
#include "core/cost/setup/constants.h"
#include "core/cost/timing/operation.h"
#include "core/scenario/scenario.h"

namespace ridgepoint {

struct Estimate {
    double parameters = 0;
    double activeParameters = 0;
    double trainableParameters = 0;

    Seconds stepTime{};
    double steps = 0;
    double samplesPerStep = 0;           // over all devices
    std::optional<double> tokensPerStep; // real tokens, padding left out; unset for a model that reads no text
    double samplesPerSecond = 0;
    std::optional<double> tokensPerSecond;
    Seconds trainingTime{};

    MemoryPlan memory;
    Bytes offloadWritten{}; // by one device, over the whole run
    std::optional<double> energyJoules;
    std::optional<double> costUsd;

    PerLimit<double> timeShare;   // of the step: see LimitSums
    PerLimit<double> stallShares; // see stallSharesOf()
    Limit bound = Limit::Compute;
    Flops weightMatmulFlops{}; // all devices; the experts' adapters count alike, merged or not
    std::vector<Operation> operations;
};

/// Pure, and free of strings. The scenario must be consistent: see isConsistent().
Estimate estimate(const Scenario& scenario, const Constants& constants = fittedConstants());

} // namespace ridgepoint
