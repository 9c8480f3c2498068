#include "core/cost/memory/job_memory.h"

#include "core/cost/layers/network_cost.h"
#include "core/cost/setup/engine_setup.h"

namespace ridgepoint {
namespace {

constexpr double usualEngineShare = 0.9; // of a device: the default of vLLM's gpu_memory_utilization

} // namespace

MemoryPlan withReference(const MemoryPlan& training, const Setup& trainer) {
    const Scenario& scenario = trainer.scenario;
    if (!rlJobs.has(scenario.job) || !scenario.rl.reference || trainer.lora) {
        return training;
    }
    const Bytes copy = trainer.weightShard(trainer.sizes.weight);
    if (!trainer.offload.has(Offload::Weights)) {
        return withResident(training, MemoryPart::Weights, copy);
    }
    MemoryPlan offloaded = training;
    offloaded.host += copy;
    return withResident(offloaded, MemoryPart::Weights, {});
}

MemoryPlan planEngine(const Setup& engine, const Pass& prefill, double sequences) {
    constexpr double logitBytes = 10; // as the head gives them, and two copies in FP32
    const double logits = sequences * engine.layout.tensor.part(engine.network.head.value().vocab);
    MemoryParts parts;
    parts[MemoryPart::Weights] = engine.serving.value().sharesWeights ? Bytes{} : servedWeights(engine);
    parts[MemoryPart::Activations] = std::max(activationsOf(engine, prefill).savedPerBlock, Bytes{logits * logitBytes});
    return planOf(engine.scenario, parts, parts[MemoryPart::Activations] * engine.kernels.allocatorSlack);
}

MemoryPlan withCache(const MemoryPlan& engine, Bytes first, Bytes last) {
    MemoryPlan plan = withResident(engine, MemoryPart::Cache, last);
    plan.moments[Moment::FirstToken][MemoryPart::Cache] = std::min(first, last);
    return plan;
}

Bytes roomForCache(const MemoryPlan& training, const MemoryPlan& engine, std::optional<Bytes> share) {
    const Bytes resident = training.parts[MemoryPart::Weights] + training.parts[MemoryPart::Optimizer];
    return share.value_or(engine.capacity * usualEngineShare - resident) - engine.reserved;
}

MemoryPlan fullerStage(const MemoryPlan& training, const MemoryPlan& engine, std::optional<Bytes> share) {
    using enum MemoryPart;
    if (share) { // the engine takes all of it at the start, and keeps it
        const Bytes weights = engine.parts[Weights];
        const Bytes rest = std::max(engine.reserved, *share) - weights;
        return withResident(withResident(training, Weights, weights), Cache, rest);
    }
    MemoryPlan rollout = engine;
    rollout.isOfRollout = true;
    rollout.host = training.host;
    rollout.hostCapacity = training.hostCapacity;
    rollout.loading = training.loading;
    rollout =
        withResident(withResident(rollout, Weights, training.parts[Weights]), Optimizer, training.parts[Optimizer]);
    MemoryPlan fuller = std::ranges::max(training, rollout, {}, &MemoryPlan::reserved);
    for (const Moment moment : enumerators<Moment>) {
        // With less slack, the other stage may have slightly more in live tensors. That counts as slack too.
        const MemoryPlan& stage = moment < Moment::Start ? rollout : training;
        std::ranges::transform(stage.moments[moment].values, fuller.moments[moment].values.begin(),
                               [kept = std::min(1.0, fuller.peak / stage.peak)](Bytes part) { return part * kept; });
    }
    return fuller;
}

} // namespace ridgepoint
