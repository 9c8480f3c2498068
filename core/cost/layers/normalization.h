#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

inline double normParameters(Norm norm, double width) {
    return (norm == Norm::Layer ? 2 : 1) * width;
}

/// `width` is that of all `uses` together, and `inputBytes` the size of an element that they read.
inline Elementwise normKernels(const Setup& setup, Norm norm, double width, double inputBytes, double uses = 1) {
    const double a = setup.sizes.activation;
    const double s = inputBytes;
    const double cast = setup.autocast() ? s + a : 0;
    const Traffic spelledOut{5, 36, setup.lora ? 84.0 : 92.0, 8, 16}; // in FP32
    const Traffic apart{8, 2 * s + cast, (setup.lora ? 3 : 5) * s + cast, 1, 3};
    const Traffic fused{5, s + a, 2 * s + a, 1, 2};
    if (norm == Norm::Rms) {
        return {"norms", setup.kernels.spellsOut ? spelledOut : fused, width, uses};
    }
    return {"norms", between(setup.kernels.unfusedShare, fused, apart), width, uses};
}

/// An eager RMSNorm keeps an FP32 copy of its input, and the normalized value if its weight is trained.
inline double savedNormBytes(const Setup& setup, Norm norm, double width, double inputBytes) {
    const bool spelledOut = setup.kernels.spellsOut && norm == Norm::Rms;
    return width * (spelledOut ? 4 + (setup.lora ? 0 : inputBytes) : inputBytes);
}

inline Elementwise streamNormKernels(const Normalization& layer, const Setup& setup) {
    return normKernels(setup, layer.norm, setup.layout.streamPart(layer.width), setup.sizes.stream);
}

inline void addWeights(const Normalization& layer, const WeightList& list) {
    list.addVectors(normParameters(layer.norm, layer.width));
}

inline void forward(const Normalization& layer, const LayerWork& work) {
    work.addForward(streamNormKernels(layer, work.setup));
}

inline void backward(const Normalization& layer, const LayerWork& work) {
    work.addBackward(streamNormKernels(layer, work.setup));
}

inline Saved saved(const Normalization& layer, const Setup& setup, double /*length*/) {
    return {savedNormBytes(setup, layer.norm, setup.layout.streamPart(layer.width), setup.sizes.stream)};
}

} // namespace ridgepoint
