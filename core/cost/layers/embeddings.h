#pragma once

#include "core/cost/layers/layer.h"
#include "core/cost/setup/optimizer_state.h"

// What comes before the layers. The input is all that it keeps.
namespace ridgepoint {

inline void addWeights(const TokenEmbedding& table, const WeightList& list) {
    list.weights.embedding += table.hidden * table.rows;
}

inline void forward(const TokenEmbedding& table, const LayerWork& work) {
    const ElementSizes& sizes = work.setup.sizes;
    const double bytesEach = sizes.unquantized + sizes.stream;
    work.addForward("embedding",
                    streamingWork(work.setup, work.tokens() * table.hidden, 1, bytesEach, 1, Streaming::Copy));
}

inline void backward(const TokenEmbedding& table, const LayerWork& work) {
    if (const Setup& setup = work.setup; setup.trains(End::Embedding)) {
        const double bytesEach = setup.sizes.stream + 2 * setup.sizes.gradient;
        Work scatter = streamingWork(setup, work.tokens() * table.hidden, 1, bytesEach, 2, Streaming::Copy);
        scatter.bytes += Bytes{setup.layout.tensor.part(table.hidden * table.rows) * setup.sizes.gradient}; // zeroed
        work.add("embedding", Phase::Backward, scatter);
    }
}

/// A biased projection, a class token, and a position for that and for each patch.
inline void addWeights(const PatchEmbedding& layer, const WeightList& list) {
    list.weights.embedding += layer.hidden * (layer.pixels + 1 + 1 + (1 + layer.patches));
}

inline Work patchWork(const PatchEmbedding& layer, const LayerWork& work) {
    const double outputs = work.setup.layout.tensor.part(layer.hidden);
    return matmulWork(work.setup, {1, work.pass.samples * layer.patches, layer.pixels, outputs}, work.setup.precision);
}

inline void forward(const PatchEmbedding& layer, const LayerWork& work) {
    work.addForward("patch_embedding", patchWork(layer, work));
}

inline void backward(const PatchEmbedding& layer, const LayerWork& work) {
    if (work.setup.trains(End::Embedding)) {
        work.add("patch_embedding", Phase::WeightGradient, patchWork(layer, work));
    }
}

inline void addWeights(const EmbeddingTables& tables, const WeightList& list) {
    list.weights.tables += tables.rows * tables.width;
}

inline void forward(const EmbeddingTables& tables, const LayerWork& work) {
    const double bytesEach = work.setup.sizes.weight + work.setup.sizes.activation;
    work.addForward("embedding", streamingWork(work.setup, work.tokens() * tables.tables * tables.width, 1, bytesEach,
                                               1, Streaming::Gather));
}

/// It updates the rows that it touched at once.
inline void backward(const EmbeddingTables& tables, const LayerWork& work) {
    const ElementSizes& sizes = work.setup.sizes;
    const double update = 2 * (sizes.gradient + sizes.weight + optimizerState(work.setup, 1).value);
    work.add("embedding", Phase::Backward,
             streamingWork(work.setup, work.tokens() * tables.tables * tables.width, 2, sizes.activation + update, 2,
                           Streaming::Gather));
}

} // namespace ridgepoint
