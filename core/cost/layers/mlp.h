#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

inline void addMlpMatrices(const Mlp& mlp, Projection in, Projection out, const WeightList& list) {
    using enum LoraTarget;
    if (mlp.gated && !mlp.fusedGateUp) {
        list.add(in, {matrix<Gate>(mlp.width), matrix<Up>(mlp.width)});
    } else {
        list.add(in, {mlp.gated ? matrix<Gate, Up>(2 * mlp.width) : matrix<Up>(mlp.width)});
    }
    list.add(out, {matrix<Down>(mlp.hidden)});
}

inline Elementwise activationKernels(const Mlp& mlp, const Setup& setup) {
    const double a = setup.sizes.projected;
    const Traffic fused = mlp.gated ? Traffic{6, 3 * a, 5 * a, 1, 1} : Traffic{8, 2 * a, 3 * a, 1, 1};
    const Traffic eager = mlp.gated         ? Traffic{6, 5 * a, 9 * a, 2, 3}
                          : mlp.unfusedGelu ? Traffic{8, 18 * a, 28 * a, 8, 12}
                                            : fused;
    return {"activations", between(setup.kernels.unfusedShare, fused, eager), setup.layout.tensor.part(mlp.width)};
}

inline void addWeights(const Mlp& mlp, const WeightList& list) {
    addMlpMatrices(mlp, {"mlp_in", mlp.hidden, mlp.biased}, {"mlp_out", mlp.width, mlp.biased, true}, list);
}

inline void forward(const Mlp& mlp, const LayerWork& work) {
    work.addForward(activationKernels(mlp, work.setup));
}

inline void backward(const Mlp& mlp, const LayerWork& work) {
    work.addBackward(activationKernels(mlp, work.setup));
}

inline Saved saved(const Mlp& mlp, const Setup& setup, double /*length*/) {
    const double a = setup.sizes.projected;
    const double width = setup.layout.tensor.part(mlp.width);
    const double inputs = mlp.gated ? 2 : 1; // of the activation
    const double intermediates = !setup.kernels.keepsIntermediates ? 0 : mlp.gated ? 1 : mlp.unfusedGelu ? 3 : 0;
    return {width * (inputs + intermediates) * a, keptOutputBytes(setup, inputs * width), 2 * width * a};
}

} // namespace ridgepoint
