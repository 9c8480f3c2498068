#include "core/cost/memory/memory_plan.h"

#include "core/cost/setup/machine.h"
#include "core/cost/memory/optimizer_state.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

constexpr double blocksInFlight = 2; // one at work, and one on its way
constexpr Bytes libraryWorkspace = mebibyte * 64;

/// A kind of tensor that lasts the whole step.
struct Placement {
    Bytes device;
    Bytes host;
};

Bytes wholeBytes(Bytes bytes) {
    return {std::ceil(bytes.value)};
}

double shareInFlight(const Job& job) {
    return std::min(1.0, blocksInFlight / job.layers);
}

/// DLRM's tables are split over the devices, and have no gradients to keep.
double tableParameters(const Job& job) {
    return job.parameters.tables / job.dataParallel;
}

/// Of the embedding and the head on this device, the share of the larger one.
double largerEndShare(const Job& job) {
    const double held = (job.ends.trained + job.ends.frozen) * job.tensorParallel;
    return held > 0 ? std::max(job.parameters.embedding, job.parameters.head) / held : 0;
}

/// Sharded or offloaded weights come to the device a few blocks at a time, beside the embedding or the head.
Placement placeWeights(const Job& job) {
    const auto bytes = [](const Holding& part, double each) { return part.frozenBytes + Bytes{part.trained * each}; };
    const Bytes whole = bytes(job.blocks, job.sizes.weight) + bytes(job.ends, job.sizes.weight);
    const Bytes shard = whole / job.shards(Sharding::Zero3);
    const Bytes tables{tableParameters(job) * job.sizes.weight};
    const double gatheredSize = std::min(job.sizes.weight, job.sizes.stream);
    const Bytes inUse =
        bytes(job.blocks, gatheredSize) * shareInFlight(job) + bytes(job.ends, gatheredSize) * largerEndShare(job);
    if (job.offload.has(Offload::Weights)) {
        return {inUse + tables, shard};
    }
    return {(shard < whole ? std::min(whole, shard + inUse) : whole) + tables, {}};
}

Placement placeGradients(const Job& job) {
    const Bytes whole{job.trained() * job.sizes.gradient};
    const Bytes shard = whole / job.shards(Sharding::Zero2);
    const Bytes inUse{std::max(job.blocks.trained / job.layers, job.ends.trained * largerEndShare(job)) *
                      job.sizes.gradient};
    if (job.training.optimizerInBackward) {
        return {inUse, {}};
    }
    if (job.offload.has(Offload::Gradients)) {
        return {inUse, shard};
    }
    return {std::min(whole, shard + inUse), {}};
}

Placement placeOptimizer(const Job& job) {
    const Bytes state = deviceOptimizerState(job);
    const Bytes tables = optimizerState(job, tableParameters(job));
    if (job.offload.has(Offload::Optimizer)) {
        return {(job.tuned() ? state * (shareInFlight(job) / 2) : Bytes{}) + tables, state};
    }
    return {state + tables, {}};
}

/// PyTorch frees gradients after each step, unless they are sums in the making or live in a trainer's own buffers.
Bytes gradientsAtLoss(const Job& job, Bytes all) {
    const bool persistent = job.passes > 1 || job.dataParallel > 1 || job.tuned() || job.sizes.master > 0;
    const bool headIsDone = job.loss == Loss::Chunked; // each slice runs its own backward pass
    return persistent   ? all
           : headIsDone ? std::min(all, Bytes{job.ends.trained * largerEndShare(job) * job.sizes.gradient})
                        : Bytes{};
}

double largestMatrix(const Job& job) {
    double largest = 0;
    for (const Projection& projection : job.projections) {
        largest = std::max(largest, projection.inputs * projection.outputs / projection.matrices);
    }
    return largest / job.tensorParallel;
}

/// Copies of weights in the matmuls' format, which last from the forward pass to the backward one. Eager FP8 and FP4
/// layers keep a transposed one too.
Bytes weightCopies(const Job& job) {
    const double matrices = job.parameters.matrices * job.layerShare / job.tensorParallel;
    const bool oneAtATime = job.shards(Sharding::Zero3) > 1 || job.offload.has(Offload::Weights) ||
                            (job.lora && job.training.frozenWeights != WeightFormat::Bf16);
    const double each = job.narrow()                            ? (job.eager() ? 2 : 1) * job.sizes.operand
                        : job.sizes.stored != job.sizes.operand ? job.sizes.operand
                                                                : 0;
    return {(oneAtATime ? largestMatrix(job) : matrices) * each};
}

/// The first stage of a pipeline holds a pass for each stage, and more when stages are interleaved.
double passesInFlight(const Job& job) {
    const Cluster& cluster = job.scenario.cluster;
    const double stages = cluster.pipelineParallel;
    const double interleaving = cluster.pipelineChunks > 1 ? (stages - 1) / cluster.pipelineChunks : 0;
    return std::min(job.passes, stages + interleaving);
}

/// An unfused optimizer makes a temporary tensor for every parameter.
Bytes optimizerTemporaries(const Job& job) {
    const bool makesThem = job.eager() && optimizerTraits(job.training.optimizer).eagerTraffic > 2 &&
                           !job.offload.has(Offload::Optimizer) && !job.training.optimizerInBackward;
    return {makesThem ? job.trained() / job.shards(Sharding::Zero1) * job.sizes.moment : 0};
}

/// What comes and goes within a step.
struct Moment {
    Bytes gradients;
    Bytes activations;
    Bytes other;

    Bytes total() const { return gradients + activations + other; }
};

Moment fullestMoment(const Job& job, const Activations& pass, Bytes gradients) {
    const Bytes kept = (pass.keptPerBlock * pass.blocks - offloadedActivations(job, pass)) * passesInFlight(job);
    const Bytes block = pass.savedPerBlock + pass.backwardBuffer;
    const Bytes early = gradientsAtLoss(job, gradients);
    const Bytes copies = weightCopies(job);
    const Moment loss{early, kept + pass.head, copies};
    const Moment backwardStart{early, kept - pass.keptPerBlock + block, copies};
    const Moment backwardEnd{gradients, block, {}};
    const Moment update{gradients, {}, optimizerTemporaries(job)};
    return std::ranges::max({loss, backwardStart, backwardEnd, update}, {}, &Moment::total);
}

/// On unified memory, the file's pages and the loaded weights share one pool.
Bytes loadingPeak(const Job& job, const Placement& weights) {
    return weights.device * (job.scenario.hardware.unifiedMemory ? 2 : 1);
}

} // namespace

Bytes offloadedActivations(const Job& job, const Activations& activations) {
    const bool offloads = job.offload.has(Offload::Activations);
    return activations.keptPerBlock * (offloads ? std::max(0.0, activations.blocks - blocksInFlight) : 0);
}

MemoryPlan planMemory(const Job& job, const Activations& activations) {
    const Placement weights = placeWeights(job);
    const Placement gradients = placeGradients(job);
    const Placement optimizer = placeOptimizer(job);
    const Moment fullest = fullestMoment(job, activations, gradients.device);
    const Device& device = job.scenario.hardware;

    MemoryPlan plan;
    plan.parts = {{wholeBytes(weights.device), wholeBytes(fullest.gradients), wholeBytes(optimizer.device),
                   wholeBytes(fullest.activations), wholeBytes(fullest.other + libraryWorkspace)}};
    plan.peak = std::accumulate(plan.parts.values.begin(), plan.parts.values.end(), Bytes{});
    // Only tensors that come and go fragment the pool, and a hand-written trainer lays them out in advance.
    plan.reserved = plan.peak + wholeBytes(fullest.total() * (job.tuned() ? 0 : job.constants.allocatorSlack));
    const Bytes usable = std::max(Bytes{}, gibibyte * device.memoryGib - memoryReserve(device));
    plan.capacity = wholeBytes(usable * job.scenario.sharing.memory);
    plan.host = wholeBytes(weights.host + gradients.host + optimizer.host +
                           offloadedActivations(job, activations) * passesInFlight(job));
    if (device.hostMemoryGib && job.training.offloadTo == OffloadTarget::Host) {
        plan.hostCapacity = gibibyte * *device.hostMemoryGib * job.scenario.sharing.memory;
    }
    plan.loading = loadingPeak(job, weights);
    plan.fits = plan.reserved <= plan.capacity && plan.host <= plan.hostCapacity.value_or(plan.host);
    return plan;
}

} // namespace ridgepoint
