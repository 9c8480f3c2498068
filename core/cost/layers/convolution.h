#pragma once

#include "core/cost/layers/layer.h"

namespace ridgepoint {

inline double kernelWeights(const Convolution& layer) {
    return layer.inputChannels * layer.kernelArea * layer.outputChannels;
}

inline double inputElements(const Convolution& layer) {
    return layer.positions * layer.stride * layer.stride * layer.inputChannels;
}

inline OperationKind kindOf(const Convolution& layer) {
    return layer.positions > 1 ? OperationKind("convolutions") : OperationKind("dense_layers");
}

/// The matmul that it runs as, except that it reads each input once, not once per position of its kernel.
inline Work convolutionWork(const Convolution& layer, const LayerWork& work) {
    const double samples = work.pass.samples;
    Work matmul = matmulWork(
        work.setup,
        {work.layers, samples * layer.positions, layer.inputChannels * layer.kernelArea, layer.outputChannels},
        work.setup.precision, layer.positions > 1 ? Tiled::Form::Convolution : Tiled::Form::Dense);
    const double elements = samples * (inputElements(layer) + layer.outputElements()) + kernelWeights(layer);
    matmul.bytes = {work.layers * elements * work.setup.sizes.activation};
    matmul.itemized.weights = {work.layers * kernelWeights(layer) * work.setup.sizes.activation};
    return matmul;
}

/// Checkpointing keeps what it does not compute again. Norms and ReLUs make half of that.
inline Saved savedImages(const Setup& setup, double elements) {
    const double bytes = elements * setup.sizes.activation;
    return {bytes, keptOutputBytes(setup, elements) * (1 - setup.recomputed.cheapOperations / 2)};
}

inline void addWeights(const Convolution& layer, const WeightList& list) {
    list.weights.matrices += list.layers * kernelWeights(layer);
}

inline void forward(const Convolution& layer, const LayerWork& work) {
    work.addForward(kindOf(layer), convolutionWork(layer, work), work.setup.recomputed.matmuls);
}

inline void backward(const Convolution& layer, const LayerWork& work) {
    work.addGradients(kindOf(layer), convolutionWork(layer, work), !layer.readsData);
}

inline Saved saved(const Convolution& layer, const Setup& setup, double /*length*/) {
    Saved bytes = savedImages(setup, layer.outputElements() + (layer.readsData ? inputElements(layer) : 0));
    bytes.scratch = 2 * layer.outputElements() * setup.sizes.activation;
    return bytes;
}

} // namespace ridgepoint
