#pragma once

#include "core/cost/layers/mlp.h"
#include "core/cost/layers/residual.h"

namespace ridgepoint {

/// The looked-up row gates the branch, as the gate of an MLP does.
inline Mlp branchOf(const PerLayerInput& layer) {
    return {.hidden = layer.hidden, .width = layer.width, .gated = true};
}

/// The second input matrix is this layer's part of one that stands outside the blocks, and so takes no adapter.
inline void addWeights(const PerLayerInput& layer, const WeightList& list) {
    list.add({"per_layer_input", layer.hidden}, {matrix<LoraTarget::Other>(layer.width), {layer.width, {}}});
    list.add({"per_layer_input", layer.width, false, true}, {matrix<LoraTarget::Other>(layer.hidden)});
    const double table = list.layers * layer.vocab * layer.width;
    list.weights.embedding += table;
    list.weights.layerTables += table;
}

inline void forward(const PerLayerInput& layer, const LayerWork& work) {
    forward(branchOf(layer), work);
    forward(Residual{layer.hidden, 1, 0, false}, work);
}

inline void backward(const PerLayerInput& layer, const LayerWork& work) {
    backward(branchOf(layer), work);
    backward(Residual{layer.hidden, 1, 0, false}, work);
}

inline Saved saved(const PerLayerInput& layer, const Setup& setup, double length) {
    Saved bytes = saved(branchOf(layer), setup, length);
    bytes.kept += layer.width * setup.sizes.stream; // an input of the block
    return bytes;
}

} // namespace ridgepoint
