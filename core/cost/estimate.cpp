#include "core/cost/estimate.h"

#include "core/cost/jobs/rollout.h"
#include "core/cost/jobs/stages.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/layers/projections.h"
#include "core/cost/memory/job_memory.h"
#include "core/cost/setup/engine_setup.h"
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
            const bool isEnd = group == Group::Embedding || group == Group::Head;
            const double sharers = isEnd && runsInEngine(operation.stage) ? layout.pipeline.members : 1;
            (isEnd ? atEnds : inBlocks) += operation.flops * sharers;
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

void countParametersOf(const Setup& setup, Estimate& result) {
    const Weights& weights = setup.weights;
    result.parameters = std::round(weights.total()); // a model by size has fractions
    result.activeParameters = std::round(weights.active());
    const double adapted = weights.adaptersPerRank * setup.training.loraRank + setup.trainedCopy(End::Embedding) +
                           setup.trainedCopy(End::Head);
    result.trainableParameters = setup.lora ? std::round(adapted) : result.parameters;
}

void listStages(const Setup& setup, std::span<const Stage> stages, std::vector<StageWork>& work) {
    for (const Stage& stage : stages) {
        work.push_back(listStage(setup, stage));
    }
}

void takeStep(const Layout& layout, TimedStep step, Estimate& result) {
    result.stepTime = step.time;
    result.operations = std::move(step.operations);
    sumOperations(layout, result);
}

Generated generatedBy(const Setup& engine, const Rollout& rollout, double replicas, const Estimate& result) {
    Seconds prefill{};
    Seconds decode{};
    for (const Operation& operation : result.operations) {
        prefill += operation.stage == StageKind::Prefill ? operation.seconds : Seconds{};
        decode += decodes(operation.stage) ? operation.seconds : Seconds{};
    }
    const Generation& generation = engine.scenario.generation;
    const double tokens = replicas * rollout.sequences * generation.output;
    return {.sequences = rollout.sequences,
            .replicas = replicas,
            .prefillRate = replicas * rollout.prompts * generation.promptTokens() / prefill.value,
            .decodeRate = tokens / decode.value,
            .outputRate = tokens / (prefill + decode).value,
            .sequenceRate = rollout.decodePasses / decode.value,
            .firstToken = prefill,
            .cache = wholeCache(engine, rollout.sequences),
            .waves = rollout.waves,
            .weightsRead =
                weightsOfAToken(engine) * std::min(generation.longest(), rollout.sequences * generation.output)};
}

/// Fewer requests than its batches hold leave them part-filled.
Estimate estimateGeneration(const Scenario& scenario, const Constants& constants) {
    const Scenario served = asServed(scenario);
    const Generation& generation = scenario.generation;
    const auto length = static_cast<Count>(generation.context + generation.prompt + generation.longest());
    const Network network = networkOf(scenario.model.shape, length);
    const Weights weights = weightsOf(network);
    const Setup engine = makeEngineSetup(served, constants, network, weights, nullptr);
    const double requests = allRequests(scenario);
    const double replicas = std::min<double>(requests, engineReplicas(scenario.cluster));
    const double sequences = std::min<double>(generation.batch, requests / replicas);
    const Rollout rollout = rolloutOf(engine, sequences, sequences);
    std::vector<StageWork> work;
    listStages(engine, rollout.stages, work);

    Estimate result;
    countParametersOf(engine, result);
    takeStep(engine.layout, timeStep(work, std::nullopt), result);
    result.memory =
        withResident(planEngine(engine, rollout.stages.front().pass, sequences), MemoryPart::Cache, rollout.cache);
    result.generation = generatedBy(engine, rollout, replicas, result);
    result.generation->requests = requests;
    result.samplesPerStep = sequences * replicas;
    result.samplesPerSecond = result.samplesPerStep / result.stepTime.value;
    result.tokensPerStep = result.samplesPerStep * generation.output;
    result.tokensPerSecond = result.generation->outputRate;
    result.steps = requests / result.samplesPerStep;
    result.trainingTime = result.stepTime * result.steps;
    return result;
}

/// Puts the rollout before the trainer's stages, whose memory `result` has. One that cannot fit is timed as if there
/// were memory enough, like any other job.
void addRollout(const Setup& trainer, std::span<const Stage> trained, const Transfer& input, Estimate& result) {
    const Scenario& scenario = trainer.scenario;
    const Scenario served = asServed(scenario);
    const Setup engine = makeEngineSetup(served, trainer.constants, trainer.network, trainer.weights, &trainer);
    const EngineTraits& traits = engine.serving.value().traits;
    const double replicas = std::min(engineReplicas(scenario.cluster), globalBatch(scenario));
    const double sequences = globalBatch(scenario) / replicas;
    const double prompts = traits.sharesPrompts ? std::max(1.0, sequences / scenario.rl.group) : sequences;

    Rollout rollout = rolloutOf(engine, sequences, prompts);
    const MemoryPlan own = planEngine(engine, rollout.stages.front().pass, sequences);
    const Bytes least = sequenceCache(engine, scenario.generation.longest());
    const Bytes shared =
        engine.serving.value().sharesWeights ? servedWeights(engine) : Bytes{}; // they count in its share
    const std::optional<Bytes> share = traits.inProcess || !scenario.rl.engineMemory
                                           ? std::nullopt
                                           : std::optional(own.capacity * *scenario.rl.engineMemory - shared);
    const Bytes room = std::max(least, roomForCache(result.memory, own, share));
    result.memory = fullerStage(result.memory, own, std::min(room, rollout.cache), share);
    if (room < rollout.cache && result.memory.fits) {
        rollout = rolloutOf(engine, sequences, prompts, room);
    }

    std::vector<StageWork> work;
    work.reserve(enumerators<StageKind>.size());
    work.push_back(listHandover(engine, !share && !traits.inProcess && !trainer.lora));
    listStages(engine, rollout.stages, work);
    listStages(trainer, trained, work);
    takeStep(trainer.layout, timeStep(work, input), result);
    result.generation = generatedBy(engine, rollout, replicas, result);
    result.generation->leastEngineShare = (shared + own.reserved + least) / own.capacity;
}

Estimate estimateTraining(const Scenario& scenario, const Constants& constants) {
    const Training& training = scenario.training;
    const double kept = training.pruning == Pruning::Structured ? 1 - training.sparsity : 1;
    const Network network = networkOf(scenario.model.shape, training.sequence, kept);
    const Weights weights =
        weightsOf(network, usesLora(scenario) ? training.loraTargets : EnumSet<LoraTarget>(), training.loraExperts);
    const Setup setup = makeSetup(scenario, constants, network, weights);
    const std::vector<Stage> stages = trainerStages(setup);
    const Stage& passes = *std::ranges::find(stages, StageKind::Passes, &Stage::kind); // they set the memory

    Estimate result;
    countParametersOf(setup, result);
    result.memory = withReference(planMemory(setup, passes), setup);
    if (generates(scenario)) {
        addRollout(setup, stages, inputOf(setup, passes), result);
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
    addCosts(scenario, result);
    return result;
}

} // namespace ridgepoint
