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
    Work lookup = streamingWork(work.setup, work.tokens() * table.hidden, 1, bytesEach, 1, Streaming::Copy);
    lookup.itemized.weights = lookup.bytes * (sizes.unquantized / bytesEach);
    work.addForward("embedding", lookup);
}

inline void backward(const TokenEmbedding& table, const LayerWork& work) {
    if (const Setup& setup = work.setup; setup.trains(End::Embedding)) {
        const double bytesEach = setup.sizes.stream + 2 * setup.sizes.gradient;
        Work scatter = streamingWork(setup, work.tokens() * table.hidden, 1, bytesEach, 2, Streaming::Copy);
        scatter.bytes += Bytes{setup.layout.tensor.part(table.hidden * table.rows) * setup.sizes.gradient}; // zeroed
        scatter.itemized.gradients = scatter.bytes - Bytes{work.tokens() * table.hidden * setup.sizes.stream};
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
    const double elements = work.tokens() * tables.tables * tables.width;
    Work lookup = streamingWork(work.setup, elements, 1, bytesEach, 1, Streaming::Gather);
    lookup.itemized.weights = {elements * work.setup.sizes.weight};
    work.addForward("embedding", lookup);
}

/// It updates the rows that it touched at once.
inline void backward(const EmbeddingTables& tables, const LayerWork& work) {
    const ElementSizes& sizes = work.setup.sizes;
    const double elements = work.tokens() * tables.tables * tables.width;
    const Bytes state = optimizerState(work.setup, 1);
    const double update = 2 * (sizes.gradient + sizes.weight + state.value);
    Work scatter = streamingWork(work.setup, elements, 2, sizes.activation + update, 2, Streaming::Gather);
    scatter.itemized = Itemized{{sizes.weight}, {sizes.gradient}, state} * (2 * elements);
    work.add("embedding", Phase::Backward, scatter);
}

} // namespace ridgepoint
