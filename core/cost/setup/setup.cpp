#include "core/cost/setup/setup.h"

#include "core/hardware/assumptions.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr PerPrecision<double> bytesOfPrecision{{4, 4, 2, 2, 1, 0.5625}};

// NF4 has an 8-bit scale per 64 weights, and NVFP4 one per 16.
constexpr EnumArray<WeightFormat, double> bytesOfFormat{{2, 1, 1, 0.516, 0.5625}};

ElementSizes elementSizes(const Scenario& scenario, const Layout& layout, Precision block, Precision surrounding) {
    const States states = scenario.training.states;
    const bool lora = usesLora(scenario);
    ElementSizes sizes{};
    sizes.activation = std::max(2.0, bytesOfPrecision[surrounding]);
    sizes.operand = bytesOfPrecision[block];
    sizes.frozen = bytesOfFormat[scenario.training.frozenWeights];
    sizes.weight = states == States::Fp32 ? 4 : 2;
    sizes.gradient = sizes.weight;
    sizes.master = states == States::Mixed ? 4 : 0;
    sizes.moment = states == States::Bf16 ? 2 : 4;
    sizes.stored = lora ? sizes.frozen : sizes.weight;
    // FSDP casts whole layers as it gathers them, and a frozen base model is 16-bit throughout.
    const bool castPerOperation = states == States::Fp32 && !lora && layout.shards(Sharding::Zero2) == 1;
    sizes.stream = castPerOperation ? 4 : sizes.activation;
    return sizes;
}

Recomputed recomputedShares(const Training& training) {
    // A fused attention kernel keeps no scores, so only whole-block checkpointing runs it again.
    const double scores = training.attention == Attention::Naive ? 1 : 0;
    switch (training.checkpointing) {
    case Checkpointing::Selective: return {0, scores, 1};
    case Checkpointing::PerOp: return {0.5, scores, 1};
    case Checkpointing::Full: return {1, 1, 1};
    case Checkpointing::None: break;
    }
    return {0, 0, 0};
}

EnumSet<Offload> effectiveOffload(const Scenario& scenario) {
    const bool samePool = scenario.hardware.unifiedMemory && scenario.training.offloadTo == OffloadTarget::Host;
    return samePool ? EnumSet<Offload>{} : scenario.training.offload;
}

Holding blockHolding(const Scenario& scenario, const Layout& layout, const Weights& weights) {
    const double matrices = layout.blockPart(weights.matrices);
    const double vectors = layout.blockPart(weights.vectors);
    if (!usesLora(scenario)) {
        return {matrices + vectors, 0, {}};
    }
    const double adapters = layout.blockPart(weights.adaptersPerRank * scenario.training.loraRank);
    return {adapters, matrices + vectors, {matrices * bytesOfFormat[scenario.training.frozenWeights] + vectors * 2}};
}

/// A pipeline puts the embedding and the head on different devices.
Holding endHolding(const Scenario& scenario, const Layout& layout, const Weights& weights) {
    const double held = layout.tensor.part(layout.pipeline.isSplit() ? std::max(weights.embedding, weights.head)
                                                                     : weights.embedding + weights.head);
    return usesLora(scenario) ? Holding{0, held, {held * 2}} : Holding{held, 0, {}};
}

} // namespace

Setup makeSetup(const Scenario& scenario, const Constants& constants, const Network& network, const Weights& weights) {
    const Training& training = scenario.training;
    const Layout layout = layoutOf(scenario, constants, network.blocks);
    const Precision block = runnablePrecision(scenario.hardware, training.precision);
    const Precision rest = block < Precision::Fp8 ? block : runnablePrecision(scenario.hardware, Precision::Bf16);
    return {.scenario = scenario,
            .training = training,
            .constants = constants,
            .network = network,
            .weights = weights,
            .layout = layout,
            .kernels = kernelTraits(training.kernels, constants),
            .lora = usesLora(scenario),
            .blockPrecision = block,
            .precision = rest,
            .vectorPrecision = runnablePrecision(scenario.hardware, Precision::Fp32),
            .sizes = elementSizes(scenario, layout, block, rest),
            .recomputed = recomputedShares(training),
            .offload = effectiveOffload(scenario),
            .blocks = blockHolding(scenario, layout, weights),
            .ends = endHolding(scenario, layout, weights)};
}

} // namespace ridgepoint
