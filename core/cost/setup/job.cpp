#include "core/cost/setup/job.h"

#include "core/cost/setup/machine.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr PerPrecision<double> bytesOfPrecision{{4, 4, 2, 2, 1, 0.5625}};

// NF4 has an 8-bit scale per 64 weights, and NVFP4 one per 16.
constexpr EnumArray<WeightFormat, double, 5> bytesOfFormat{{2, 1, 1, 0.516, 0.5625}};

// The pieces in which ResNet or DLRM is gathered, reduced or offloaded: ResNet-50 has this many residual blocks.
constexpr Count fixedNetworkBlocks = 16;

double keptShare(const Training& training) {
    return training.pruning == Pruning::Structured ? 1 - training.sparsity : 1;
}

/// Narrows every MLP and every head, so that the blocks keep `kept` of their weights.
ModelShape prunedShape(ModelShape shape, double kept) {
    if (kept < 1) {
        for (Count* width : {&shape.ffn, &shape.headDim, &shape.experts.ffn, &shape.experts.sharedFfn,
                             &shape.latent.rotaryDim, &shape.latent.valueDim}) {
            *width = static_cast<Count>(std::ceil(*width * kept));
        }
    }
    return shape;
}

double countAdapterParameters(const Job& job) {
    double perRank = 0;
    for (const Projection& projection : job.projections) {
        const Adapters adapters = adaptersOn(projection, job.shape, job.training.loraTargets);
        perRank += projection.layers * projection.copies * (adapters.count * projection.inputs + adapters.outputs);
    }
    return perRank * job.training.loraRank;
}

Precision surroundingPrecision(const Device& device, Precision block) {
    return block < Precision::Fp8 ? block : runnablePrecision(device, Precision::Bf16);
}

ElementSizes elementSizes(const Job& job) {
    const States states = job.training.states;
    ElementSizes sizes{};
    sizes.activation = std::max(2.0, bytesOfPrecision[job.precision]);
    sizes.operand = bytesOfPrecision[job.blockPrecision];
    sizes.frozen = bytesOfFormat[job.training.frozenWeights];
    sizes.weight = states == States::Fp32 ? 4 : 2;
    sizes.gradient = sizes.weight;
    sizes.master = states == States::Mixed ? 4 : 0;
    sizes.moment = states == States::Bf16 ? 2 : 4;
    sizes.stored = job.lora ? sizes.frozen : sizes.weight;
    // FSDP casts whole layers as it gathers them, and a frozen base model is 16-bit throughout.
    const bool castPerOperation = states == States::Fp32 && !job.lora && job.shards(Sharding::Zero2) == 1;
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

Holding blockHolding(const Job& job) {
    const double share = job.layerShare / job.tensorParallel;
    const double matrices = job.parameters.matrices * share;
    const double vectors = job.parameters.vectors * share;
    if (!job.lora) {
        return {matrices + vectors, 0, {}};
    }
    return {job.adapterParameters * share, matrices + vectors, {matrices * job.sizes.frozen + vectors * 2}};
}

/// A pipeline puts the embedding and the head on different devices.
Holding endHolding(const Job& job) {
    const ParameterParts& parts = job.parameters;
    const bool apart = job.scenario.cluster.pipelineParallel > 1;
    const double held =
        (apart ? std::max(parts.embedding, parts.head) : parts.embedding + parts.head) / job.tensorParallel;
    return job.lora ? Holding{0, held, {held * 2}} : Holding{held, 0, {}};
}

/// The expected longest of a batch, for lengths with an exponential tail that flattens toward `sequence`.
double batchLongest(const Training& training) {
    const double average = averageLength(training);
    const double room = training.sequence - average;
    const double tail = average / 2 * std::log(static_cast<double>(training.microBatch));
    return tail > 0 ? average + tail * room / (tail + room) : average;
}

double longestSample(const ModelShape& shape, const Training& training) {
    if (shape.family == Family::Vit) {
        return patchCount(shape) + 1;
    }
    return readsText(shape) ? training.sequence : 1;
}

double computedLength(const Job& job) {
    if (!readsText(job.shape) || job.training.padding == Padding::Fixed) {
        return job.longestLength;
    }
    return job.training.padding == Padding::Batch ? batchLongest(job.training) : averageLength(job.training);
}

} // namespace

double averageLength(const Training& training) {
    return training.averageSequence.value_or(training.sequence);
}

Job::Job(const Scenario& described, const Constants& fitted)
    : scenario(described), training(described.training), constants(fitted),
      shape(prunedShape(described.model.shape, keptShare(training))), width(std::sqrt(keptShare(training))),
      projections(shape), parameters(isTransformer(shape) ? transformerParameters(shape, projections, training.sequence)
                                                          : fixedNetworkParameters(shape.family, width)),
      lora(usesLora(described)) {
    adapterParameters = lora ? countAdapterParameters(*this) : 0;

    const Cluster& cluster = scenario.cluster;
    dataParallel = cluster.dataParallel();
    tensorParallel = cluster.tensorParallel;
    streamSplit = cluster.sequenceParallel ? tensorParallel : 1;
    const Count allLayers = isTransformer(shape) ? shape.layers : fixedNetworkBlocks;
    const Count stageLayers = (allLayers + cluster.pipelineParallel - 1) / cluster.pipelineParallel;
    layers = stageLayers;
    layerShare = layers / allLayers;

    blockPrecision = runnablePrecision(scenario.hardware, training.precision);
    precision = surroundingPrecision(scenario.hardware, blockPrecision);
    loss = predictsTokens(shape) ? training.loss : Loss::Plain;
    sizes = elementSizes(*this);
    recomputed = recomputedShares(training);
    unfusedShare = eager() ? 1 : tuned() ? 0 : constants.unfusedWhenCompiled;
    offload = effectiveOffload(scenario);
    blocks = blockHolding(*this);
    ends = endHolding(*this);

    passes = training.accumulation;
    samples = training.microBatch;
    longestLength = longestSample(shape, training);
    length = computedLength(*this);
}

} // namespace ridgepoint
