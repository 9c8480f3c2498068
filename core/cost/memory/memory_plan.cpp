#include "core/cost/memory/memory_plan.h"

#include "core/cost/layers/network_cost.h"
#include "core/cost/setup/optimizer_state.h"
#include "core/hardware/assumptions.h"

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

double shareInFlight(const Setup& setup) {
    return std::min(1.0, blocksInFlight / setup.layout.blocks);
}

/// DLRM's tables are split over the devices, and have no gradients to keep.
double tableParameters(const Setup& setup) {
    return setup.layout.data.part(setup.weights.tables);
}

/// Of the embedding and the head on this device, the share of the larger one.
double largerEndShare(const Setup& setup) {
    const double held = setup.lora ? setup.ends.frozen : setup.ends.trained;
    return held > 0 ? setup.layout.tensor.part(std::max(setup.weights.embedding, setup.weights.head)) / held : 0;
}

/// Sharded or offloaded weights come to the device a few blocks at a time, beside the embedding or the head.
Placement placeWeights(const Setup& setup) {
    const auto bytes = [](const Holding& part, double each) { return part.frozenBytes + Bytes{part.trained * each}; };
    const Bytes whole = setup.frozenBytes() + Bytes{setup.trained() * setup.sizes.weight};
    const Bytes shard = setup.weightShard(setup.sizes.weight);
    const Bytes tables{tableParameters(setup) * setup.sizes.weight};
    const double gatheredSize = std::min(setup.sizes.weight, setup.sizes.stream);
    const Bytes inUse = bytes(setup.blocks, gatheredSize) * shareInFlight(setup) +
                        bytes(setup.ends, gatheredSize) * largerEndShare(setup);
    if (setup.offload.has(Offload::Weights)) {
        return {inUse + tables, shard};
    }
    return {(shard < whole ? std::min(whole, shard + inUse) : whole) + tables, {}};
}

Placement placeGradients(const Setup& setup) {
    const Bytes whole{setup.trained() * setup.sizes.gradient};
    const Bytes shard{setup.trainedShard(Sharding::Zero2) * setup.sizes.gradient};
    const Bytes inUse{std::max(setup.blocks.trained / setup.layout.blocks, setup.ends.trained * largerEndShare(setup)) *
                      setup.sizes.gradient};
    if (setup.training.optimizerInBackward) {
        return {inUse, {}};
    }
    if (setup.offload.has(Offload::Gradients)) {
        return {inUse, shard};
    }
    return {std::min(whole, shard + inUse), {}};
}

Placement placeOptimizer(const Setup& setup) {
    const Bytes state = deviceOptimizerState(setup);
    const Bytes tables = optimizerState(setup, tableParameters(setup));
    if (setup.offload.has(Offload::Optimizer)) {
        return {(setup.kernels.stepsOnDevice ? state * (shareInFlight(setup) / 2) : Bytes{}) + tables, state};
    }
    return {state + tables, {}};
}

/// PyTorch frees gradients after each step, unless they live in buckets or in a trainer's own buffers.
bool keepsGradients(const Setup& setup) {
    return setup.layout.data.isSplit() || setup.kernels.ownsBuffers || setup.sizes.master > 0;
}

Bytes gradientsAtLoss(const Setup& setup, double passes, Bytes all) {
    const bool persistent = passes > 1 || keepsGradients(setup);
    const bool headIsDone = setup.loss() == Loss::Chunked; // each slice runs its own backward pass
    return persistent   ? all
           : headIsDone ? std::min(all, Bytes{setup.ends.trained * largerEndShare(setup) * setup.sizes.gradient})
                        : Bytes{};
}

double weightsOfOneKernel(const Setup& setup, const Projection& projection) {
    // A model by size has fractions of layers, so its average block counts.
    const double layer = setup.network.wholeBlocks ? 1 : projection.layers / setup.network.blocks;
    const double atOnce = layer * (setup.groupsExperts() ? projection.copies : 1) / projection.matrices;
    const double holders = !projection.isExpert()  ? setup.layout.tensor.members
                           : setup.groupsExperts() ? setup.layout.expertHolders()
                                                   : setup.layout.expertPieces();
    return atOnce / holders * projection.inputs * projection.outputs;
}

/// Copies of weights in the matmuls' format. Cast ones last from the forward pass to the backward one, and eager FP8
/// and FP4 layers keep a transposed one too. Unpacked or fetched ones last for one kernel.
Bytes weightCopies(const Setup& setup) {
    const Layout& layout = setup.layout;
    const bool fetched = layout.shards(Sharding::Zero3) > 1 || setup.offload.has(Offload::Weights);
    const auto bytesEach = [&setup](const Storage& storage) {
        const double copies = setup.narrow() && setup.kernels.keepsIntermediates ? 2 : 1;
        return setup.narrow() || storage.bytes != setup.sizes.operand ? copies * setup.sizes.operand : 0;
    };
    const auto lasting = [&](const Storage& storage, double weights) {
        return fetched || storage.isPacked() ? 0 : weights * bytesEach(storage);
    };
    double largest = 0;
    for (const Projection& projection : setup.weights.projections) {
        if (const Storage& storage = setup.storageOf(projection); fetched || storage.isPacked()) {
            largest = std::max(largest, weightsOfOneKernel(setup, projection) * bytesEach(storage));
        }
    }
    const double experts = setup.weights.expertMatrices;
    return {largest + layout.expertPart(lasting(setup.experts, experts)) +
            layout.blockPart(lasting(setup.dense, setup.weights.matrices - experts))};
}

/// The first stage of a pipeline holds a pass for each stage, and more when stages are interleaved.
double passesInFlight(const Setup& setup, double passes) {
    const Cluster& cluster = setup.scenario.cluster;
    const double stages = setup.layout.pipeline.members;
    const double interleaving = cluster.pipelineChunks > 1 ? (stages - 1) / cluster.pipelineChunks : 0;
    return std::min(passes, stages + interleaving);
}

/// An unfused optimizer makes a temporary tensor for every parameter.
Bytes optimizerTemporaries(const Setup& setup) {
    const bool makesThem = unfusedOptimizerShare(setup) > 0 &&
                           optimizerTraits(setup.training.optimizer).eagerTraffic > 2 &&
                           !setup.offload.has(Offload::Optimizer) && !setup.training.optimizerInBackward;
    return {makesThem ? setup.trainedShard(Sharding::Zero1) * setup.sizes.moment : 0};
}

/// What comes and goes within a step.
struct Transient {
    Bytes gradients;
    Bytes activations;
    Bytes other;

    Bytes total() const { return gradients + activations + other; }
};

Bytes offloadedPart(const Setup& setup, const Activations& pass) {
    const bool offloads = setup.offload.has(Offload::Activations);
    return pass.keptPerBlock * (offloads ? std::max(0.0, pass.blocks - blocksInFlight) : 0);
}

EnumArray<Moment, Transient> transientsOf(const Setup& setup, const Activations& pass, double passes, Bytes gradients) {
    const Bytes kept = (pass.keptPerBlock * pass.blocks - offloadedPart(setup, pass)) * passesInFlight(setup, passes);
    const Bytes block = pass.savedPerBlock + pass.backwardBuffer;
    const Bytes early = gradientsAtLoss(setup, passes, gradients);
    const Bytes copies = weightCopies(setup);
    const Transient start{keepsGradients(setup) ? gradients : Bytes{}, {}, {}};
    const Transient loss{early, kept + pass.head, copies};
    const Transient backwardStart{early, kept - pass.keptPerBlock + block, copies};
    const Transient backwardEnd{gradients, block, {}};
    const Transient update{gradients, {}, optimizerTemporaries(setup)};
    return {{start, start, start, loss, backwardStart, backwardEnd, update}};
}

/// Where each batch has a length of its own, the allocator keeps the blocks of the longest so far when a longer one
/// needs new ones. A graphics card gives them back when it is full; a shared pool fills up and freezes instead.
Bytes outgrownBlocks(const Setup& setup, const Activations& pass) {
    const Training& training = setup.training;
    const bool varies = training.padding == Padding::Batch && !setup.network.sampleLength;
    if (!varies || !setup.scenario.hardware.unifiedMemory || setup.kernels.ownsBuffers) {
        return {};
    }
    return pass.head * std::min(1.0, 2 * (1 - averageLength(training) / training.sequence));
}

/// On unified memory, the file's pages and the loaded weights share one pool.
Bytes loadingPeak(const Setup& setup, const Placement& weights) {
    return weights.device * (setup.scenario.hardware.unifiedMemory ? 2 : 1);
}

bool fitsItsCapacities(const MemoryPlan& plan) {
    return plan.reserved <= plan.capacity && plan.host <= plan.hostCapacity.value_or(plan.host);
}

} // namespace

MemoryPlan planOf(const Scenario& scenario, const MemoryParts& parts, Bytes slack) {
    MemoryPlan plan;
    plan.parts = parts;
    plan.parts[MemoryPart::Other] += libraryWorkspace;
    std::ranges::transform(plan.parts.values, plan.parts.values.begin(), wholeBytes);
    plan.moments.values.fill(plan.parts);
    plan.peak = std::accumulate(plan.parts.values.begin(), plan.parts.values.end(), Bytes{});
    plan.reserved = plan.peak + wholeBytes(slack);
    const Bytes usable = std::max(Bytes{}, gibibyte * scenario.hardware.memoryGib - memoryReserve(scenario.hardware));
    plan.capacity = wholeBytes(usable * scenario.sharing.memory);
    plan.fits = fitsItsCapacities(plan);
    return plan;
}

MemoryPlan withResident(MemoryPlan plan, MemoryPart part, Bytes more) {
    more = wholeBytes(more);
    for (Bytes* sum : {&plan.parts[part], &plan.peak, &plan.reserved}) {
        *sum += more;
    }
    for (MemoryParts& parts : plan.moments.values) {
        parts[part] += more;
    }
    plan.fits = fitsItsCapacities(plan);
    return plan;
}

Bytes offloadedActivations(const Setup& setup, const Pass& pass) {
    return setup.offload.has(Offload::Activations) ? offloadedPart(setup, activationsOf(setup, pass)) : Bytes{};
}

MemoryPlan planMemory(const Setup& setup, const Stage& stage) {
    const Activations activations = activationsOf(setup, stage.pass);
    const Placement weights = placeWeights(setup);
    const Placement gradients = placeGradients(setup);
    const Placement optimizer = placeOptimizer(setup);
    const auto transients = transientsOf(setup, activations, stage.repeats, gradients.device);
    const Transient fullest = std::ranges::max(transients.values, {}, &Transient::total);
    const Device& device = setup.scenario.hardware;

    // Only tensors that come and go fragment the pool.
    MemoryPlan plan = planOf(
        setup.scenario, {{weights.device, fullest.gradients, optimizer.device, fullest.activations, {}, fullest.other}},
        fullest.total() * setup.kernels.allocatorSlack + outgrownBlocks(setup, activations));
    for (const Moment moment : enumerators<Moment>) {
        MemoryParts& parts = plan.moments[moment];
        parts[MemoryPart::Gradients] += transients[moment].gradients - fullest.gradients;
        parts[MemoryPart::Activations] += transients[moment].activations - fullest.activations;
        parts[MemoryPart::Other] += transients[moment].other - fullest.other;
    }
    plan.host = wholeBytes(weights.host + gradients.host + optimizer.host +
                           offloadedPart(setup, activations) * passesInFlight(setup, stage.repeats));
    if (device.hostMemoryGib && setup.training.offloadTo == OffloadTarget::Host) {
        plan.hostCapacity = gibibyte * *device.hostMemoryGib * setup.scenario.sharing.memory;
    }
    plan.loading = loadingPeak(setup, weights);
    plan.fits = fitsItsCapacities(plan);
    return plan;
}

} // namespace ridgepoint
