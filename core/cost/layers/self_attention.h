#pragma once

#include "core/cost/layers/attention_heads.h"

namespace ridgepoint {

inline HeadWidths headWidths(const SelfAttention& layer, const Layout& layout) {
    const double heads = layout.tensor.part(layer.heads);
    const double queries = heads * layer.headDim;
    const double keys = std::max(1.0, layout.tensor.part(layer.kvHeads)) * layer.headDim; // or else replicated
    const double normed = layer.queryKeyNorm == QueryKeyNorm::None ? 0 : queries + keys;
    return {heads, queries, keys, keys, queries, normed, queries + keys};
}

inline void addWeights(const SelfAttention& layer, const WeightList& list) {
    using enum LoraTarget;
    const double queries = layer.heads * layer.headDim;
    const double keys = layer.kvHeads * layer.headDim;
    const Projection in{"attention_in", layer.hidden, layer.inputBias};
    if (layer.fusedQkv) {
        list.add(in, {matrix<Query, Key, Value>(queries + 2 * keys)});
    } else {
        list.add(in, {matrix<Query>(queries), matrix<Key>(keys), matrix<Value>(keys)});
    }
    list.add({"attention_out", queries, layer.outputBias, true}, {matrix<Output>(layer.hidden)});
    list.addVectors(headVectors(layer));
}

} // namespace ridgepoint
