#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

inline Work interactionWork(const Interaction& layer, const LayerWork& work, double matmuls) {
    const double copies = matmuls * work.setup.kernels.asFused(1, 3); // eager code concatenates the vectors first
    const double elements = work.tokens() * (layer.vectors * layer.width + layer.pairs());
    return {Streaming::Elementwise, work.setup.precision,
            Flops{2 * matmuls * work.tokens() * layer.vectors * layer.vectors * layer.width},
            Bytes{elements * work.setup.sizes.activation * copies}, work.layers * copies};
}

inline void addWeights(const Interaction& /*layer*/, const WeightList& /*list*/) {}

inline void forward(const Interaction& layer, const LayerWork& work) {
    work.addForward("interaction", interactionWork(layer, work, 1));
}

inline void backward(const Interaction& layer, const LayerWork& work) {
    work.add("interaction", Phase::Backward, interactionWork(layer, work, 2));
}

inline Saved saved(const Interaction& layer, const Setup& setup, double /*length*/) {
    const double bytes = layer.vectors * layer.width * setup.sizes.activation;
    return {.all = bytes, .kept = bytes, .scratch = 2 * bytes};
}

} // namespace ridgepoint
