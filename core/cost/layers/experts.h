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

/// Tokens are gathered for their experts, and the results are weighted and scattered back. The constants were fitted
/// with these launches charged to every block, dense ones too.
inline Elementwise routingKernels(const Experts& layer, const LayerWork& work) {
    const Setup& setup = work.setup;
    const double a = setup.sizes.activation;
    const double launches = setup.kernels.groupsExperts ? 8 : 6 * layer.count;
    return {"expert_routing",
            asFused(setup.kernels, {2, 4 * a, 5 * a, launches, launches}, {2, 7 * a, 10 * a, launches, launches}),
            routedWidth(layer, setup), setup.layout.blocks / work.layers};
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
    work.addForward(routingKernels(layer, work));
}

inline void backward(const Experts& layer, const LayerWork& work) {
    backward(mlpOfAToken(layer), work);
    work.addBackward(routingKernels(layer, work));
}

inline Saved saved(const Experts& layer, const Setup& setup, double length) {
    Saved bytes = saved(mlpOfAToken(layer), setup, length);
    bytes.all += routedWidth(layer, setup) * setup.sizes.activation;
    return bytes;
}

} // namespace ridgepoint
