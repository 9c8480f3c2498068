#pragma once

#include "core/cost/layers/scan.h"

// The fused figures follow the kernels of mamba_ssm; the plain ones were counted in transformers 5.17.
namespace ridgepoint {

inline void addWeights(const Mamba1& layer, const WeightList& list) {
    const auto other = matrix<LoraTarget::Other>;
    const ScanShape& shape = layer.shape;
    const double selection = shape.rank + 2.0 * shape.state;
    list.add({"mixer_in", layer.hidden, shape.inputBias}, {other(2 * layer.width())});
    list.add({.kind = "mixer_in", .inputs = layer.width(), .sharesInput = true}, {other(selection)});
    list.add({"mixer_in", static_cast<double>(shape.rank), true}, {other(layer.width())});
    addScanWeights(layer, layer.width() * (shape.state + 1.0) + (shape.normed ? selection : 0), list);
}

inline ScanCost scanCost(const Mamba1& layer, const Setup& setup, double length) {
    const double width = layer.width();
    const double states = width * layer.shape.state;
    if (setup.fusesScans()) {
        return {{9 * states, 10 * width, 25 * width, 2, 4}, false, 6 * width};
    }
    // A loop in Python over the tokens. Each one's gradient is a tensor of zeros as long as the whole sequence.
    return {{9 * states, 62 * states, (112 + 32 * length) * states, 29 + 4 * length, 30 + 13 * length},
            false,
            24 * width + 14 * states};
}

inline void addWeights(const Mamba2& layer, const WeightList& list) {
    list.add({"mixer_in", layer.hidden, layer.shape.inputBias},
             {matrix<LoraTarget::Other>(layer.width() + layer.convolved() + layer.heads)});
    addScanWeights(layer, 3 * layer.heads + (layer.shape.normed ? layer.width() : 0), list);
}

inline ScanCost scanCost(const Mamba2& layer, const Setup& setup, double /*length*/) {
    const double heads = layer.heads;
    const double width = layer.width();
    const double value = layer.shape.headDim;
    const double state = layer.shape.state;
    const double chunk = layer.shape.chunk;
    if (setup.fusesScans()) { // with the gated norm
        const double moved = 12 * width + 8 * layer.groups * (state + chunk) + 12 * width * state / chunk;
        return {{2 * chunk * (layer.groups * state + width) + 4 * width * state, moved, 3 * moved, 16, 32},
                true,
                2 * (2 * width + layer.convolved() + heads)};
    }
    // It multiplies by broadcasting, so every product is written to memory in FP32 and read again to be summed.
    const double products = heads * (chunk * state + chunk * value + 2 * value * state);
    const double moved = 8 * products + 480 * width;
    return {{2 * products, moved, 2 * moved, 78, 109},
            false,
            4 * layer.convolved() + 40 * width + 12 * heads * (chunk + state) + 8 * width * state / chunk,
            4 * heads * chunk * std::max(state, value)};
}

} // namespace ridgepoint
