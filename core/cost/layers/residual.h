#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

/// Each branch is added to the stream. On the way back, the gradients of all that read one tensor are summed.
inline Elementwise residualKernels(const Residual& layer, const Setup& setup) {
    const double a = setup.sizes.activation;
    const double s = setup.sizes.stream;
    const double branches = layer.branches;
    const double fused = branches * (s + a + (layer.dropout ? 1 : 0));
    const double dropout = layer.dropout ? branches * (2 * a + 1) : 0;
    const double sums = branches + layer.extraReaders;
    const Traffic eager{branches, branches * (2 * s + a) + dropout, sums * 3 * s + dropout, branches, sums};
    return {"residuals", between(setup.kernels.unfusedResidualShare, {branches, fused, fused, 0, 0}, eager),
            setup.layout.streamPart(layer.width)};
}

inline void addWeights(const Residual& /*layer*/, const WeightList& /*list*/) {}

inline void forward(const Residual& layer, const LayerWork& work) {
    work.addForward(residualKernels(layer, work.setup));
}

inline void backward(const Residual& layer, const LayerWork& work) {
    work.addBackward(residualKernels(layer, work.setup));
}

/// Checkpointing keeps the block's input.
inline Saved saved(const Residual& layer, const Setup& setup, double /*length*/) {
    const double width = setup.layout.streamPart(layer.width);
    const double dropoutMasks = layer.dropout ? layer.branches * width : 0;
    return {dropoutMasks, width * setup.sizes.stream, width * setup.sizes.activation};
}

} // namespace ridgepoint
