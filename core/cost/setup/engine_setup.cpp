#include "core/cost/setup/engine_setup.h"

namespace ridgepoint {
namespace {

/// With the scales of their blocks. INT4: 20 bits for 128 weights. Q4_K_M mixes blocks of 4.5 and 6.6 bits a weight.
constexpr EnumArray<ServedFormat, Storage> servedStorage{{{WeightFormat::Bf16, 2},
                                                          {WeightFormat::Bf16, 2},
                                                          {WeightFormat::Fp8, 1},
                                                          {WeightFormat::Int8, 1},
                                                          {WeightFormat::Int8, 0.5 + 2.5 / 128},
                                                          {WeightFormat::Nf4, 0.5625},
                                                          {WeightFormat::Fp4, 0.5625},
                                                          {WeightFormat::Mxfp4, 17.0 / 32},
                                                          {WeightFormat::Int8, 34.0 / 32},
                                                          {WeightFormat::Int8, 18.0 / 32},
                                                          {WeightFormat::Int8, 0.6}}};

/// Sharded, offloaded or FP32 weights are gathered into a copy of the engine's own.
bool runsOnWeightsOf(const Setup& trainer, const EngineTraits& traits) {
    const bool isWhole = trainer.layout.shards(Sharding::Zero3) == 1 && !trainer.layout.expert.isSplit() &&
                         !trainer.offload.has(Offload::Weights);
    const Scenario& scenario = trainer.scenario;
    const Storage wanted = servedStorage[servedFormat(scenario)];
    const bool isAlike = scenario.generation.weights == ServedFormat::Auto ||
                         (wanted.format == trainer.dense.format && wanted.format != WeightFormat::Int8);
    return (traits.inProcess || scenario.rl.sharedWeights) && isWhole && isAlike &&
           (trainer.lora || trainer.sizes.weight == 2);
}

/// MXFP4 packs the experts alone. GGUF files keep what is left in 8 bits, and no head in fewer than 6.6.
void storeWeights(Setup& engine, Serving& serving) {
    constexpr double leastHeadBytes = 0.82;
    const ServedFormat format = engine.scenario.generation.weights;
    const bool packsAll = serving.traits.quantizesHead;
    const bool onlyExperts = format == ServedFormat::Mxfp4 && engine.weights.expertMatrices > 0;
    engine.experts = servedStorage[format];
    engine.dense = servedStorage[!onlyExperts ? format : packsAll ? ServedFormat::GgufQ8 : ServedFormat::Bf16];
    serving.ends = packsAll ? Storage{engine.dense.format, std::max(leastHeadBytes, engine.dense.bytes)}
                            : servedStorage[ServedFormat::Bf16];
}

} // namespace

Precision servedPrecision(const Scenario& scenario) {
    const ServedFormat format = servedFormat(scenario);
    const Precision own = format == ServedFormat::Fp8   ? Precision::Fp8
                          : format == ServedFormat::Fp4 ? Precision::Fp4
                                                        : Precision::Bf16;
    const bool runs = engineTraits(scenario.generation.engine).narrowMatmuls && scenario.hardware.peakTflops[own];
    return runs ? own : Precision::Bf16;
}

Scenario asServed(const Scenario& scenario) {
    const Training& training = scenario.training;
    const bool eager = engineTraits(scenario.generation.engine).eager;
    Scenario served = scenario;
    served.generation.weights = servedFormat(scenario);
    served.training = {};
    served.training.loraRank = training.loraRank;
    served.training.states = eager ? training.states : States::Bf16;
    served.training.precision = servedPrecision(scenario);
    served.training.kernels = eager ? Kernels::Eager : Kernels::Tuned;
    served.training.attention = Attention::Cudnn;
    served.training.scan = eager && trains(scenario) ? training.scan : ScanKernel::Fused;
    served.cluster.sharding = Sharding::Ddp;
    served.cluster.sequenceParallel = false;
    served.cluster.pipelineChunks = served.cluster.expertParallel = served.cluster.contextParallel = 1;
    return served;
}

Setup makeEngineSetup(const Scenario& served, const Constants& constants, const Network& network,
                      const Weights& weights, const Setup* trainer) {
    const EngineTraits& traits = engineTraits(served.generation.engine);
    const bool shares = trainer != nullptr && runsOnWeightsOf(*trainer, traits);
    Setup engine = makeSetup(served, constants, network, weights);
    Serving serving{.traits = traits,
                    .ends = {},
                    .cacheBytes = served.generation.cache == CacheFormat::Fp8 ? 1.0 : 2.0,
                    .sharesWeights = shares,
                    .runsAdapters = shares && trainer->lora};
    storeWeights(engine, serving);
    if (shares) {
        engine.dense = trainer->dense;
        engine.experts = trainer->experts;
        serving.ends = servedStorage[ServedFormat::Bf16];
    }
    engine.serving = serving;
    engine.kernels.dispatchUs = traits.eager ? constants.eagerDispatchUs : 0; // the others replay graphs
    // Within a node, its all-reduce is one kernel, and not a ring of 2 (members - 1) hops.
    if (ParallelAxis& tensor = engine.layout.tensor; tensor.isSplit()) {
        const double nodes = std::max(1.0, tensor.members / devicesPerNode(served));
        tensor.link.latency = microsecond * (constants.allReduceUs * nodes / (2 * (tensor.members - 1)));
    }
    return engine;
}

Bytes servedWeights(const Setup& engine) {
    const Weights& all = engine.weights;
    const Layout& layout = engine.layout;
    return Bytes{layout.blockPart((all.matrices - all.expertMatrices) * engine.dense.bytes +
                                  all.vectors * engine.sizes.unquantized) +
                 layout.expertPart(all.expertMatrices * engine.experts.bytes) +
                 engine.ends.frozen * engine.serving.value().ends.bytes} +
           engine.towers;
}

Bytes weightsOfAToken(const Setup& engine) {
    double bytes = 0;
    for (const Projection& projection : engine.weights.projections) {
        bytes += projection.layers * projection.perToken * projection.inputs * projection.outputs *
                 engine.storageOf(projection).bytes;
    }
    const Layout& layout = engine.layout;
    const double head = engine.weights.headMatrix * engine.serving.value().ends.bytes;
    return {layout.blockPart(bytes) + layout.pipeline.part(layout.tensor.part(head))};
}

} // namespace ridgepoint
