#include "core/cost/setup/setup.h"

#include "core/hardware/assumptions.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr PerPrecision<double> bytesOfPrecision{{4, 4, 2, 2, 1, 0.5625}};

ElementSizes elementSizes(const Scenario& scenario, const Layout& layout, Precision block, Precision surrounding) {
    const States states = scenario.training.states;
    const bool lora = usesLora(scenario);
    const bool upcast = lora && scenario.training.upcast;
    ElementSizes sizes{};
    sizes.activation = std::max(2.0, bytesOfPrecision[surrounding]);
    sizes.operand = bytesOfPrecision[block];
    sizes.weight = states == States::Fp32 ? 4 : 2;
    sizes.gradient = states == States::Mixed && scenario.training.fp32Gradients ? 4 : sizes.weight;
    sizes.master = states == States::Mixed ? 4 : 0;
    sizes.moment = states == States::Bf16 ? 2 : 4;
    sizes.unquantized = upcast ? 4 : lora ? 2 : sizes.weight;
    // FSDP casts whole layers as it gathers them, and a frozen base model is 16-bit throughout.
    const bool castPerOperation = states == States::Fp32 && !lora && layout.shards(Sharding::Zero2) == 1;
    sizes.stream = castPerOperation || upcast ? 4 : sizes.activation;
    sizes.projected = isQuantized(scenario) ? sizes.stream : sizes.activation;
    return sizes;
}

Storage storageIf(bool quantized, const Training& training, const ElementSizes& sizes) {
    // A scale for each block of weights. NF4: 32 bits for 64, or 8 with double quantization. NVFP4: 8 bits for 16.
    // MXFP4: 8 bits for 32.
    const EnumArray<WeightFormat, double> bytes{
        {sizes.unquantized, 1, 1, training.doubleQuantization ? 0.516 : 0.5625, 0.5625, 17.0 / 32}};
    const WeightFormat format = quantized ? training.frozenWeights : WeightFormat::Bf16;
    return {format, bytes[format]};
}

Recomputed recomputedShares(const Training& training) {
    // A fused attention kernel keeps no scores, so only whole-block checkpointing runs it again.
    const double scores = training.attention == Attention::Naive ? 1 : 0;
    switch (training.checkpointing) {
    case Checkpointing::Selective: return {0, scores, 1};
    case Checkpointing::PerOp: return {0.5, scores, 1};
    case Checkpointing::Full: return {1, 1, 1, 1};
    case Checkpointing::None: break;
    }
    return {0, 0, 0};
}

EnumSet<Offload> effectiveOffload(const Scenario& scenario) {
    const bool samePool = scenario.hardware.unifiedMemory && scenario.training.offloadTo == OffloadTarget::Host;
    return samePool ? EnumSet<Offload>{} : scenario.training.offload;
}

/// Of so many parameters of the blocks.
Holding holdingOf(const Setup& setup, double matrices, const Storage& storage, double vectors, double adaptersPerRank) {
    if (!setup.lora) {
        return {matrices + vectors, 0, {}};
    }
    return {adaptersPerRank * setup.training.loraRank,
            matrices + vectors,
            {matrices * storage.bytes + vectors * setup.sizes.unquantized}};
}

void holdBlocks(Setup& setup) {
    const Layout& layout = setup.layout;
    const Weights& all = setup.weights;
    const Holding dense = holdingOf(setup, layout.blockPart(all.matrices - all.expertMatrices), setup.dense,
                                    layout.blockPart(all.vectors - all.expertBiases),
                                    layout.blockPart(all.adaptersPerRank - all.expertAdaptersPerRank));
    const Holding experts =
        holdingOf(setup, layout.expertPart(all.expertMatrices), setup.experts, layout.expertPart(all.expertBiases),
                  layout.expertPart(all.expertAdaptersPerRank));
    setup.blocks = {dense.trained + experts.trained, dense.frozen + experts.frozen,
                    dense.frozenBytes + experts.frozenBytes};
    setup.routed = layout.expert.isSplit() ? experts : Holding{};
}

Holding endHolding(const Setup& setup) {
    const auto held = [&layout = setup.layout](double embedding, double head) { // a pipeline keeps them apart
        return layout.tensor.part(layout.pipeline.isSplit() ? std::max(embedding, head) : embedding + head);
    };
    const double both = held(setup.weights.embedding, setup.weights.head);
    if (!setup.lora) {
        return {both, 0, {}};
    }
    return {
        held(setup.trainedCopy(End::Embedding), setup.trainedCopy(End::Head)), both, {both * setup.sizes.unquantized}};
}

} // namespace

Setup makeSetup(const Scenario& scenario, const Constants& constants, const Network& network, const Weights& weights) {
    const Training& training = scenario.training;
    const Layout layout = layoutOf(scenario, constants, network);
    const Precision block = runnablePrecision(scenario.hardware, training.precision);
    const Precision rest = block < Precision::Fp8 ? block : runnablePrecision(scenario.hardware, Precision::Bf16);
    const ElementSizes sizes = elementSizes(scenario, layout, block, rest);
    const bool onlyExperts = training.frozenWeights == WeightFormat::Mxfp4 && weights.expertMatrices > 0;
    Setup setup{.scenario = scenario,
                .training = training,
                .constants = constants,
                .network = network,
                .weights = weights,
                .layout = layout,
                .kernels = kernelTraits(scenario, constants),
                .lora = usesLora(scenario),
                .blockPrecision = block,
                .precision = rest,
                .vectorPrecision = runnablePrecision(scenario.hardware, Precision::Fp32),
                .sizes = sizes,
                .dense = storageIf(isQuantized(scenario) && !onlyExperts, training, sizes),
                .experts = storageIf(isQuantized(scenario) && training.quantizeExperts, training, sizes),
                .attention = runnableAttention(scenario),
                .recomputed = recomputedShares(training),
                .offload = effectiveOffload(scenario)};
    holdBlocks(setup);
    setup.towers = {network.idleParameters * sizes.unquantized};
    setup.ends = endHolding(setup);
    return setup;
}

} // namespace ridgepoint
