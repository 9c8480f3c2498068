#pragma once

#include "core/cost/layers/mlp.h"

namespace ridgepoint {

inline Mlp withWidth(Mlp mlp, double width) {
    mlp.width = width;
    return mlp;
}

/// Between its matmuls, a token sees its experts and the shared one as one wide MLP.
inline Mlp mlpOfAToken(const Experts& layer) {
    return withWidth(layer.expert, layer.perToken * layer.expert.width + layer.sharedWidth);
}

inline double routedWidth(const Experts& layer, const Setup& setup) {
    return layer.perToken * setup.layout.streamPart(layer.expert.hidden);
}

/// Tokens are gathered for their experts, and the results are weighted and scattered back.
inline Elementwise routingKernels(const Experts& layer, const Setup& setup) {
    const double a = setup.sizes.activation;
    // No compiler fuses a loop whose sizes depend on the data. Each expert's gradient is added as a whole tensor.
    const Traffic loop{2, 9 * a, (12 + 4 * layer.count / layer.perToken) * a, 11 * layer.count, 16 * layer.count};
    const Traffic grouped = between(setup.kernels.unfusedShare, {2, 4 * a, 5 * a, 8, 8}, {2, 13 * a, 23 * a, 24, 24});
    return {"expert_routing", setup.groupsExperts() ? grouped : loop, routedWidth(layer, setup)};
}

inline void addWeights(const Experts& layer, const WeightList& list) {
    const Mlp& expert = layer.expert;
    if (layer.sharedWidth > 0) {
        addWeights(withWidth(expert, layer.sharedWidth), list);
    }
    list.add({"router", expert.hidden, layer.routerBias}, {{layer.count, {}}});
    addMlpMatrices(expert, {"expert_in", expert.hidden, expert.biased, false, layer.count, layer.perToken},
                   {"expert_out", expert.width, expert.biased, true, layer.count, layer.perToken}, list);
}

inline void forward(const Experts& layer, const LayerWork& work) {
    forward(mlpOfAToken(layer), work);
    work.addForward(routingKernels(layer, work.setup));
}

inline void backward(const Experts& layer, const LayerWork& work) {
    backward(mlpOfAToken(layer), work);
    work.addBackward(routingKernels(layer, work.setup));
}

inline Saved saved(const Experts& layer, const Setup& setup, double length) {
    Saved bytes = saved(mlpOfAToken(layer), setup, length);
    const double results = setup.kernels.keepsIntermediates && !setup.groupsExperts() ? 2 : 1; // and weighted
    bytes.all += results * routedWidth(layer, setup) * setup.sizes.activation;
    return bytes;
}

} // namespace ridgepoint
