#pragma once

#include "core/cost/memory/memory_plan.h"
#include "core/cost/setup/constants.h"
#include "core/cost/timing/operation.h"
#include "core/scenario/scenario.h"

namespace ridgepoint {

/// Of a batch of generation, or of GRPO's rollout. Rates are of all replicas together.
struct Generated {
    double sequences = 0; // of one replica
    double replicas = 0;
    double requests = 0; // of the whole run
    double prefillRate = 0;
    double decodeRate = 0;
    double outputRate = 0;   // from the prompts to the last token
    double sequenceRate = 0; // of one sequence, as it decodes
    Seconds firstToken{};
    Bytes cache{};               // of one replica's sequences at their end
    double waves = 1;            // in which they run, where that cache has no room
    Bytes weightsRead{};         // by one device as it decodes, even if all tokens took the same experts
    double leastEngineShare = 0; // of the memory, which holds the engine's weights and one sequence
};

struct Estimate {
    Job job = Job::Supervised;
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
    std::optional<Generated> generation;

    MemoryPlan memory;
    Bytes offloadWritten{}; // by one device, over the whole run
    std::optional<double> energyJoules;
    std::optional<double> costUsd;

    PerLimit<double> timeShare;   // of the step: see LimitSums
    PerLimit<double> stallShares; // see stallSharesOf()
    Limit bound = Limit::Compute;
    Flops weightMatmulFlops{}; // all devices; the experts' adapters count alike, merged or not
    FlopRate peak{};           // of the job's share of one device, as rated for its precision
    double layers = 0;         // on the busiest device
    PerStage<double> repeats;  // of each stage's pass
    std::vector<Operation> operations;
};

/// In tokens, or in samples for a model that reads no text.
double dataOfRun(const Estimate& result);

/// How many times as fast. Runs of generation may differ in their requests, and so are compared for each.
double speedupOf(const Estimate& before, const Estimate& after);

/// Pure, and free of strings. The scenario must be consistent: see isConsistent().
Estimate estimate(const Scenario& scenario, const Constants& constants = fittedConstants());

} // namespace ridgepoint
