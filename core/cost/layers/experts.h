#pragma once

#include "core/cost/layers/mlp.h"

namespace ridgepoint {

/// Between its matmuls, a token sees its experts and the shared one as one wide MLP.
inline Mlp mlpOfAToken(const Experts& layer) {
    Mlp all = layer.shared;
    all.width += layer.perToken * layer.expert.width;
    return all;
}

inline double routedWidth(const Experts& layer, const Setup& setup) {
    return layer.perToken * setup.layout.streamPart(layer.expert.hidden);
}

/// Tokens are gathered for their experts, and the results are weighted and scattered back.
inline Elementwise routingKernels(const Experts& layer, const Setup& setup) {
    const double a = setup.sizes.activation;
    // No compiler fuses a loop whose sizes depend on the data. Each expert's gradient is added as a whole tensor.
    const double own = setup.layout.expert.part(layer.count);
    const Traffic loop{2, 9 * a, (12 + 4 * own / layer.perToken) * a, 11 * own, 16 * own};
    const double fusedLaunches = setup.serving ? 2 : 8; // an engine's matmuls gather their own rows
    const Traffic grouped =
        between(setup.kernels.unfusedShare, {2, 4 * a, 5 * a, fusedLaunches, 8}, {2, 13 * a, 23 * a, 24, 24});
    return {"expert_routing", setup.groupsExperts() ? grouped : loop, routedWidth(layer, setup)};
}

inline void addWeights(const Experts& layer, const WeightList& list) {
    const double hidden = layer.shared.hidden;
    if (layer.shared.width > 0) {
        addWeights(layer.shared, list);
    }
    list.add({.kind = "router", .inputs = hidden, .biased = layer.routerBias, .sharesInput = true},
             {{layer.count, {}}, {layer.sharedGate ? 1.0 : 0.0, {}}});
    Mlp expert = layer.expert;
    if (expert.hidden != hidden) {
        list.add({.kind = "expert_latent", .inputs = hidden, .sharesInput = true},
                 {matrix<LoraTarget::Other>(expert.hidden)});
        list.add({"expert_latent", expert.hidden}, {matrix<LoraTarget::Other>(hidden)});
    }
    expert.fusedGateUp = true; // transformers keeps all routed experts in two tensors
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
    // The router's gradient needs the results, and a loop keeps them weighted too. Fused grouped kernels weight the
    // activation instead, which is kept anyway.
    const double results = (setup.kernels.keepsIntermediates ? 1 : 0) + (setup.groupsExperts() ? 0 : 1);
    bytes.all += results * routedWidth(layer, setup) * setup.sizes.activation;
    return bytes;
}

} // namespace ridgepoint
