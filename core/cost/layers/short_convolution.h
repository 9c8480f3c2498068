#pragma once

#include "core/cost/layers/scan.h"

namespace ridgepoint {

/// With the gate before it and the one after.
inline Elementwise gatedConvolutionKernels(const ShortConvolution& layer, const Setup& setup) {
    const double a = setup.sizes.projected;
    Elementwise kernels = shortConvolutionKernels(setup, layer.shape, layer.hidden);
    const double flops = kernels.traffic.flops + 2;
    kernels.traffic = between(setup.kernels.unfusedResidualShare, {flops, 4 * a, 7 * a, 1, 2}, // no trainer fuses them
                              {flops, 8 * a, 33 * a, 3, 8});
    return kernels;
}

inline void addWeights(const ShortConvolution& layer, const WeightList& list) {
    const ScanShape& shape = layer.shape;
    list.add({"mixer_in", layer.hidden, shape.inputBias}, {matrix<LoraTarget::Other>(3 * layer.hidden)});
    list.add({"mixer_out", layer.hidden, shape.outputBias, true}, {matrix<LoraTarget::Other>(layer.hidden)});
    list.addVectors(layer.hidden * (shape.convolution + (shape.convolutionBias ? 1 : 0)));
}

inline void forward(const ShortConvolution& layer, const LayerWork& work) {
    work.addForward(gatedConvolutionKernels(layer, work.setup));
}

inline void backward(const ShortConvolution& layer, const LayerWork& work) {
    work.addBackward(gatedConvolutionKernels(layer, work.setup));
}

inline Cached cached(const ShortConvolution& layer, const Layout& layout) {
    return {.stateBytes = 2 * layout.tensor.part(layer.hidden) * layer.shape.convolution};
}

/// The three outputs of the input matrix, and the convolution's input and output.
inline Saved saved(const ShortConvolution& layer, const Setup& setup, double /*length*/) {
    const double width = setup.layout.tensor.part(layer.hidden);
    const double a = setup.sizes.projected;
    return {5 * width * a, keptOutputBytes(setup, 3 * width), 3 * width * a};
}

} // namespace ridgepoint
