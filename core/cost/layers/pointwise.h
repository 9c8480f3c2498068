#pragma once

#include "core/cost/layers/convolution.h"

namespace ridgepoint {

/// `forward` and `backward` count how often a tensor of the layer's size is read or written.
struct TensorPasses {
    OperationKind kind;
    double forward;
    double backward;
};

inline std::optional<TensorPasses> tensorPasses(const Pointwise& layer, const KernelTraits& kernels) {
    const double relu = kernels.asFused(0, 2);
    switch (layer.kind) {
    case Pointwise::Kind::BatchNorm: return {{"norms", 3, 5}}; // statistics come first, in a pass of their own
    case Pointwise::Kind::BiasAndRelu: return {{"activations", relu, 4}};
    case Pointwise::Kind::ResidualSum: return {{"residuals", kernels.asFused(1, 3), kernels.asFused(2, 3)}};
    case Pointwise::Kind::Relu: break;
    }
    const TensorPasses apart{"activations", relu, kernels.asFused(0, 3)};
    return kernels.fusesEpilogues ? std::nullopt : std::optional(apart);
}

inline Work pointwiseWork(const Pointwise& layer, const LayerWork& work, double flopsEach, double passes) {
    const double bytesEach = passes * work.setup.sizes.activation;
    return streamingWork(work.setup, work.tokens() * layer.elements, flopsEach, bytesEach, work.layers);
}

inline void addWeights(const Pointwise& layer, const WeightList& list) {
    constexpr EnumArray<Pointwise::Kind, double> perChannel{{2, 0, 1, 0}};
    list.addVectors(perChannel[layer.kind] * layer.channels);
}

inline void forward(const Pointwise& layer, const LayerWork& work) {
    if (const auto passes = tensorPasses(layer, work.setup.kernels)) {
        work.addForward(passes->kind, pointwiseWork(layer, work, 3, passes->forward),
                        work.setup.recomputed.cheapOperations);
    }
}

inline void backward(const Pointwise& layer, const LayerWork& work) {
    if (const auto passes = tensorPasses(layer, work.setup.kernels)) {
        work.add(passes->kind, Phase::Backward, pointwiseWork(layer, work, 5, passes->backward));
    }
}

/// A norm keeps its input. Checkpointing starts again from the output of a residual block.
inline Saved saved(const Pointwise& layer, const Setup& setup, double /*length*/) {
    if (layer.kind == Pointwise::Kind::ResidualSum) {
        return {.kept = layer.elements * setup.sizes.activation * setup.recomputed.matmuls};
    }
    return savedImages(setup, layer.kind == Pointwise::Kind::BatchNorm ? layer.elements : 0);
}

} // namespace ridgepoint
