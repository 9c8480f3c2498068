#include "core/cost/estimate_parts.h"
#include "core/cost/jobs/rollout.h"
#include "core/cost/layers/network_cost.h"
#include "core/cost/memory/job_memory.h"
#include "core/cost/setup/engine_setup.h"

namespace ridgepoint {
namespace {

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

} // namespace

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
        withCache(planEngine(engine, rollout.stages.front().pass, sequences), rollout.promptCache, rollout.cache);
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

/// A job that cannot fit is timed as if there were memory enough, and so without waves.
void takeStepWithRollout(const Setup& trainer, std::span<const Stage> trained, const Transfer& input,
                         Estimate& result) {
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
    result.memory =
        fullerStage(result.memory, withCache(own, rollout.promptCache, std::min(room, rollout.cache)), share);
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

} // namespace ridgepoint
