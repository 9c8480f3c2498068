#pragma once

#include "core/cost/layers/attention_heads.h"

namespace ridgepoint {

/// Every head has keys of its own, but all share their rotary part. The norms are those of the two latents. Decoding
/// attends to the cached latent itself.
inline HeadWidths headWidths(const LatentAttention& layer, const Layout& layout) {
    const double heads = layout.tensor.part(layer.heads);
    const double queries = heads * layer.headDim;
    const double values = heads * layer.latent.valueDim;
    const double normed = layer.latent.kvRank + layer.latent.queryRank;
    const double cached = layer.latent.kvRank + layer.latent.rotaryDim; // whole on every device
    return {heads,
            queries,
            queries,
            values,
            values,
            normed,
            (heads + 1) * layer.latent.rotaryDim,
            cached,
            heads * (cached + layer.latent.kvRank)};
}

inline void addWeights(const LatentAttention& layer, const WeightList& list) {
    using enum LoraTarget;
    const double kvRank = layer.latent.kvRank;
    const double queryRank = layer.latent.queryRank;
    const double queries = layer.heads * layer.headDim;
    const double values = layer.heads * layer.latent.valueDim;
    list.add({"attention_in", layer.hidden, layer.inputBias},
             {matrix<Query>(queryRank > 0 ? queryRank : queries), matrix<Key, Value>(kvRank + layer.latent.rotaryDim)});
    if (queryRank > 0) {
        list.add({"attention_in", queryRank}, {matrix<Query>(queries)});
    }
    list.add({"attention_in", kvRank}, {matrix<Key, Value>(queries - layer.heads * layer.latent.rotaryDim + values)});
    list.add({"attention_out", values, layer.outputBias, true}, {matrix<Output>(layer.hidden)});
    list.addVectors(headVectors(layer) + kvRank + queryRank);
}

} // namespace ridgepoint
