#include "core/cost/estimate.h"

#include "core/cost/estimate_parts.h"
#include "core/cost/jobs/stages.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/layers/projections.h"
#include "core/cost/memory/job_memory.h"
#include "core/cost/outlay.h"
#include "core/cost/setup/roof.h"

namespace ridgepoint {
namespace {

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
    const double sides = setup.scenario.job == Job::Dpo ? 2 : 1; // its samples are pairs
    result.samplesPerStep = stage.pass.realSamples() * stage.repeats * setup.layout.data.members / sides;
    result.samplesPerSecond = result.samplesPerStep / result.stepTime.value;
    if (readsText(setup.scenario.model.shape)) {
        result.tokensPerStep = result.samplesPerStep * sides * averageLength(setup.training);
        result.tokensPerSecond = *result.tokensPerStep / result.stepTime.value;
    }
    result.steps = stepsPerEpoch(setup.training, result) * setup.training.epochs;
    result.trainingTime = result.stepTime * result.steps;
}

Estimate estimateTraining(const Scenario& scenario, const Constants& constants) {
    const Training& training = scenario.training;
    const double kept = training.pruning == Pruning::Structured ? 1 - training.sparsity : 1;
    const Network network = networkOf(scenario.model.shape, training.sequence, kept);
    const Weights weights =
        weightsOf(network, usesLora(scenario) ? training.loraTargets : EnumSet<LoraTarget>(), training.loraExperts);
    const Setup setup = makeSetup(scenario, constants, network, weights);
    const std::vector<Stage> stages = trainerStages(setup);
    const Stage& passes = stages.front(); // they set the memory

    Estimate result;
    countParametersOf(setup, result);
    result.memory = withReference(planMemory(setup, passes), setup);
    if (generates(scenario)) {
        takeStepWithRollout(setup, stages, inputOf(setup, passes), result);
    } else {
        std::vector<StageWork> work;
        work.reserve(stages.size());
        listStages(setup, stages, work);
        takeStep(setup.layout, timeStep(work, inputOf(setup, passes)), result);
    }
    result.weightMatmulFlops +=
        mergedAdapterFlops(setup) * (passes.pass.tokens() * passes.repeats * setup.layout.data.members);
    extendToRun(setup, passes, result);
    if (!setup.offload.empty()) {
        result.offloadWritten = offloadWritten(setup, passes) * result.steps;
    }
    return result;
}

} // namespace

double dataOfRun(const Estimate& result) {
    return result.steps * result.tokensPerStep.value_or(result.samplesPerStep);
}

double speedupOf(const Estimate& before, const Estimate& after) {
    const bool bothGenerate = before.job == Job::Generation && after.job == Job::Generation;
    const double more = bothGenerate ? after.generation.value().requests / before.generation.value().requests : 1;
    return before.trainingTime / after.trainingTime * more;
}

Estimate estimate(const Scenario& scenario, const Constants& constants) {
    Estimate result = scenario.job == Job::Supervised   ? estimateTraining(scenario, constants)
                      : scenario.job == Job::Generation ? estimateGeneration(scenario, constants)
                                                        : estimateTraining(asTrained(scenario), constants);
    result.job = scenario.job;
    result.peak = ratedRoof(scenario, leadingPrecision(scenario)).compute;
    result.energyJoules = runEnergyJoules(scenario, result.trainingTime);
    result.costUsd = runCostUsd(scenario, result.trainingTime);
    return result;
}

} // namespace ridgepoint
