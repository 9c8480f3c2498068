#pragma once

#include "core/cost/layers/scan.h"

// The gated delta net of Qwen3.5. The fused figures follow the kernels of fla; the plain ones were counted in
// transformers 5.17.
namespace ridgepoint {

inline void addWeights(const DeltaNet& layer, const WeightList& list) {
    const auto other = matrix<LoraTarget::Other>;
    const Projection in{"mixer_in", layer.hidden, layer.shape.inputBias};
    if (layer.shape.fusedInputs) {
        list.add(in, {other(layer.convolved() + layer.width()), other(2 * layer.heads)});
    } else {
        list.add(in, {other(layer.convolved()), other(layer.width()), other(layer.heads), other(layer.heads)});
    }
    addScanWeights(layer, 2 * layer.heads + (layer.shape.normed ? layer.shape.headDim : 0), list);
}

inline ScanCost scanCost(const DeltaNet& layer, const Setup& setup, double length) {
    const double heads = layer.heads;
    const double key = layer.shape.state;
    const double value = layer.shape.headDim;
    const double chunk = layer.shape.chunk;
    const double states = 4 * key * value / chunk; // one is written for each chunk, and read again
    const double flops = heads * (6 * key * value + 6 * chunk * key + 4 * chunk * value);
    if (setup.fusesScans()) {
        // The gated norm after it stays a chain of FP32 kernels, whatever the trainer fuses.
        const double moved = heads * (22 * key + 12 * value + 4 * chunk + states);
        return {{flops, moved + 66 * layer.width(), 2.5 * moved + 132 * layer.width(), 22, 32},
                true,
                2 * layer.convolved() + heads * (4 * key + 18 * value + 2 * chunk)};
    }
    // A loop in Python over the chunks. Each one's gradient is a tensor of zeros as long as the whole sequence.
    const double chunks = length / chunk;
    const double elements = heads * (key + value);
    return {{flops, 232 * elements, (460 + 42.5 * chunks) * elements, 75 + 9 * chunks, 109 + 31 * chunks},
            false,
            4 * layer.convolved() + heads * (32 * key + 30 * value + 20 * chunk + states)};
}

} // namespace ridgepoint
