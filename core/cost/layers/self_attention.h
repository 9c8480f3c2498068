#pragma once

#include "core/cost/layers/attention_heads.h"

namespace ridgepoint {

inline HeadWidths headWidths(const SelfAttention& layer, const Layout& layout) {
    const double heads = layout.tensor.part(layer.heads);
    const double queries = heads * layer.headDim;
    const double keys = std::max(1.0, layout.tensor.part(layer.kvHeads)) * layer.headDim; // or else replicated
    const double fresh = queries + (layer.keysAndValues == KeysAndValues::Shared ? 0 : keys);
    return {heads, queries,  keys,       keys, queries, layer.queryKeyNorm == QueryKeyNorm::None ? 0 : fresh,
            fresh, 2 * keys, 2 * queries};
}

inline void addWeights(const SelfAttention& layer, const WeightList& list) {
    using enum LoraTarget;
    const double attended = layer.heads * layer.headDim;
    const double queries = layer.gate == AttentionGate::InQuery ? 2 * attended : attended;
    const double keys = layer.keysAndValues == KeysAndValues::Shared ? 0 : layer.kvHeads * layer.headDim;
    const double values = layer.keysAndValues == KeysAndValues::Own ? keys : 0;
    const Projection in{"attention_in", layer.hidden, layer.inputBias};
    if (layer.fusedQkv) {
        list.add(in, {matrix<Query, Key, Value>(queries + keys + values)});
    } else {
        list.add(in, {matrix<Query>(queries), matrix<Key>(keys), matrix<Value>(values)});
    }
    if (layer.gate == AttentionGate::OwnMatrix) { // PEFT finds it by its name, gate_proj
        list.add({.kind = "attention_in", .inputs = layer.hidden, .sharesInput = true}, {matrix<Gate>(attended)});
    }
    list.add({"attention_out", attended, layer.outputBias, true}, {matrix<Output>(layer.hidden)});
    list.addVectors(headVectors(layer));
}

} // namespace ridgepoint
