#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

inline double normParameters(Norm norm, double width) {
    return (norm == Norm::Layer ? 2 : 1) * width;
}

/// `width` is that of all `uses` together.
inline Elementwise normKernels(const Setup& setup, Norm norm, double width, double uses = 1) {
    const double a = setup.sizes.activation;
    const double s = setup.sizes.stream;
    const double cast = setup.autocast() ? s + a : 0;
    const Traffic eager = norm == Norm::Rms ? Traffic{5, 36, setup.lora ? 84.0 : 92.0, 8, 16} // spelled out in FP32
                                            : Traffic{8, 2 * s + cast, (setup.lora ? 3 : 5) * s + cast, 1, 3};
    return {"norms", asFused(setup.kernels, {5, s + a, 2 * s + a, 1, 2}, eager), width, uses};
}

/// An eager RMSNorm keeps an FP32 copy of its input, and the normalized value if its weight is trained.
inline double savedNormBytes(const Setup& setup, Norm norm, double width) {
    const bool spelledOut = setup.kernels.keepsIntermediates && norm == Norm::Rms;
    return width * (spelledOut ? 4 + (setup.lora ? 0 : setup.sizes.stream) : setup.sizes.stream);
}

inline void addWeights(const Normalization& layer, const WeightList& list) {
    list.addVectors(normParameters(layer.norm, layer.width));
}

inline void forward(const Normalization& layer, const LayerWork& work) {
    work.addForward(normKernels(work.setup, layer.norm, work.setup.layout.streamPart(layer.width)));
}

inline void backward(const Normalization& layer, const LayerWork& work) {
    work.addBackward(normKernels(work.setup, layer.norm, work.setup.layout.streamPart(layer.width)));
}

inline Saved saved(const Normalization& layer, const Setup& setup, double /*length*/) {
    return {savedNormBytes(setup, layer.norm, setup.layout.streamPart(layer.width))};
}

} // namespace ridgepoint
