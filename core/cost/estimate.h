#pragma once

#include "core/cost/timing/operation.h"
#include "core/scenario/scenario.h"
#include "core/cost/setup/constants.h"

namespace ridgepoint {

enum class MemoryPart { Weights, Gradients, Optimizer, Activations, Other };
inline constexpr std::array allMemoryParts{MemoryPart::Weights, MemoryPart::Gradients, MemoryPart::Optimizer,
                                           MemoryPart::Activations, MemoryPart::Other};
using MemoryParts = EnumArray<MemoryPart, Bytes, allMemoryParts.size()>;

/// Per device, at the moment of the step when most is live.
struct MemoryPlan {
    MemoryParts parts;
    Bytes peak{};                      // the sum of the parts
    Bytes reserved{};                  // that plus allocator slack
    Bytes capacity{};                  // usable by this job
    Bytes host{};                      // offloaded
    std::optional<Bytes> hostCapacity; // unset: not known, so taken as unlimited
    Bytes loading{};                   // the brief peak while the checkpoint is loaded
    bool fits = false;
};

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
    Seconds trainingTimeLow{}; // this range held 80% of the runs left out of the fit
    Seconds trainingTimeHigh{};

    MemoryPlan memory;
    Bytes offloadWritten{}; // by one device, over the whole run
    std::optional<double> energyJoules;
    std::optional<double> costUsd;

    PerLimit<double> timeShare;
    Limit bound = Limit::Compute;
    Flops weightMatmulFlops{}; // all devices
    OperationList operations;
};

/// Pure, free of strings, and for a transformer free of allocation. The scenario must be consistent: see
/// isConsistent().
Estimate estimate(const Scenario& scenario);

/// With other constants than the fitted ones.
Estimate estimate(const Scenario& scenario, const Constants& constants);

} // namespace ridgepoint
