#include "core/cost/estimate.h"

#include "core/cost/jobs/stages.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/layers/projections.h"
#include "core/cost/timing/step.h"

#include <cmath>

namespace ridgepoint {
namespace {

void sumOperations(const Layout& layout, Estimate& result) {
    result.stallShares = stallSharesOf(result.operations);
    LimitSums sums;
    Flops inBlocks{};
    Flops atEnds{};
    for (const Operation& operation : result.operations) {
        sums.add(operation);
        if (operation.kind->multipliesWeights) {
            const Group group = operation.kind->group;
            (group == Group::Embedding || group == Group::Head ? atEnds : inBlocks) += operation.flops;
        }
    }
    const PerLimit<Seconds> byLimit = sums.total(result.stallShares);
    for (const Limit limit : allLimits) {
        result.timeShare[limit] = byLimit[limit] / result.stepTime;
    }
    result.bound = largestLimit(byLimit);
    result.weightMatmulFlops = layout.ofAllDevices(inBlocks, atEnds);
}

double stepsPerEpoch(const Training& training, const Estimate& result) {
    if (training.steps) {
        return *training.steps;
    }
    if (training.samples || !result.tokensPerStep) {
        return training.samples.value_or(defaultSamples) / result.samplesPerStep;
    }
    return training.tokens.value_or(defaultTokens) / *result.tokensPerStep;
}

void extendToRun(const Setup& setup, const Stage& stage, Estimate& result) {
    result.samplesPerStep = stage.pass.realSamples() * stage.repeats * setup.layout.data.members;
    result.samplesPerSecond = result.samplesPerStep / result.stepTime.value;
    if (readsText(setup.scenario.model.shape)) {
        result.tokensPerStep = result.samplesPerStep * averageLength(setup.training);
        result.tokensPerSecond = *result.tokensPerStep / result.stepTime.value;
    }
    result.steps = stepsPerEpoch(setup.training, result) * setup.training.epochs;
    result.trainingTime = result.stepTime * result.steps;
}

/// A job on a shared machine is charged its share of the compute.
void addCosts(const Scenario& scenario, Estimate& result) {
    constexpr double joulesPerKwh = 3.6e6;
    constexpr double hoursPerYear = 365.25 * 24;
    const Device& device = scenario.hardware;
    const Seconds deviceTime = result.trainingTime * (scenario.cluster.devices * scenario.sharing.compute);
    if (device.powerW) {
        result.energyJoules = *device.powerW * deviceTime.value;
    }
    if (device.rentalUsdPerHour) {
        result.costUsd = *device.rentalUsdPerHour * (deviceTime / hour);
    } else if (device.priceUsd) {
        result.costUsd = *device.priceUsd * (deviceTime / hour) / (scenario.costs.lifetimeYears * hoursPerYear) +
                         result.energyJoules.value_or(0) / joulesPerKwh * scenario.costs.electricityUsdPerKwh;
    }
}

} // namespace

Estimate estimate(const Scenario& scenario, const Constants& constants) {
    const Training& training = scenario.training;
    const double kept = training.pruning == Pruning::Structured ? 1 - training.sparsity : 1;
    const Network network = networkOf(scenario.model.shape, training.sequence, kept);
    const Weights weights = weightsOf(network, training.loraTargets, training.loraExperts);
    const Setup setup = makeSetup(scenario, constants, network, weights);

    const std::vector<Stage> stages = supervisedStages(setup);
    const Stage& passes = stages.front(); // they read the samples, and set the memory
    std::vector<StageWork> work;
    work.reserve(stages.size());
    for (const Stage& stage : stages) {
        work.push_back(listStage(setup, stage));
    }
    TimedStep step = timeStep(setup, work, inputOf(setup, passes));

    Estimate result;
    result.parameters = std::round(weights.total()); // a model by size has fractions
    result.activeParameters = std::round(weights.active());
    result.trainableParameters = setup.lora ? weights.adaptersPerRank * training.loraRank +
                                                  setup.trainedCopy(End::Embedding) + setup.trainedCopy(End::Head)
                                            : result.parameters;
    result.trainableParameters = std::round(result.trainableParameters);
    result.memory = planMemory(setup, passes);
    result.stepTime = step.time;
    result.operations = std::move(step.operations);
    sumOperations(setup.layout, result);
    result.weightMatmulFlops +=
        mergedAdapterFlops(setup) * (passes.pass.tokens() * passes.repeats * setup.layout.data.members);
    extendToRun(setup, passes, result);
    addCosts(scenario, result);
    if (!setup.offload.empty()) {
        result.offloadWritten = offloadWritten(setup, passes) * result.steps;
    }
    return result;
}

} // namespace ridgepoint
