#include "core/model/network.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Narrows every MLP and every head, so that the blocks keep `kept` of their weights.
ModelShape prunedShape(ModelShape shape, double kept) {
    for (Count* width : {&shape.ffn, &shape.headDim, &shape.experts.ffn, &shape.experts.sharedFfn,
                         &shape.latent.rotaryDim, &shape.latent.valueDim}) {
        *width = static_cast<Count>(std::ceil(*width * kept));
    }
    return shape;
}

Layer attentionOf(const ModelShape& shape, double window) {
    const bool causal = shape.family == Family::Decoder;
    const SelfAttention attention{.hidden = static_cast<double>(shape.hidden),
                                  .heads = static_cast<double>(shape.heads),
                                  .kvHeads = static_cast<double>(shape.kvHeads),
                                  .headDim = static_cast<double>(shape.headDim),
                                  .window = window,
                                  .causal = causal,
                                  .rotary = causal && !shape.learnedPositions,
                                  .norm = shape.norm,
                                  .queryKeyNorm = shape.queryKeyNorm,
                                  .inputBias = shape.qkvBias,
                                  .outputBias = shape.outputBias,
                                  .fusedQkv = shape.fusedQkv,
                                  .sinks = shape.attentionSinks,
                                  .dropout = shape.dropout};
    return shape.latent.kvRank > 0 ? Layer(LatentAttention{attention, shape.latent}) : attention;
}

std::vector<LayerGroup> groupsOf(const ModelShape& shape) {
    const double hidden = shape.hidden;
    const auto mlpOf = [&](double width) {
        return Mlp{hidden, width, shape.gated, shape.fusedGateUp, shape.mlpBias, shape.unfusedGelu};
    };
    const ExpertShape& experts = shape.experts;
    const Count expertLayers = experts.count > 0 ? experts.layers : 0;
    const double extraReaders = (shape.fusedQkv ? 0 : 2) + (shape.gated && !shape.fusedGateUp ? 1 : 0);
    std::vector<LayerGroup> groups{
        {shape.layers - shape.slidingLayers, attentionOf(shape, 0)},
        {shape.slidingLayers, attentionOf(shape, shape.slidingWindow)},
        {shape.layers - expertLayers, mlpOf(shape.ffn)},
        {expertLayers,
         Experts{mlpOf(experts.ffn), static_cast<double>(experts.count), static_cast<double>(experts.perToken),
                 static_cast<double>(experts.sharedFfn), experts.routerBias}},
        {shape.layers * shape.normsPerLayer, Normalization{hidden, shape.norm}},
        {shape.layers, Residual{hidden, 2, extraReaders, shape.dropout}},
    };
    std::erase_if(groups, [](const LayerGroup& group) { return group.count == 0; });
    return groups;
}

Network transformerOf(const ModelShape& shape, Count sequence) {
    const double hidden = shape.hidden;
    Network network{.groups = groupsOf(shape), .blocks = shape.layers, .stream = hidden};
    network.head = {.kind = shape.head,
                    .hidden = hidden,
                    .vocab = static_cast<double>(shape.vocab),
                    .classes = static_cast<double>(shape.classes),
                    .extraParameters = static_cast<double>(shape.extraParameters),
                    .norm = shape.norm,
                    .everyToken = predictsTokens(shape),
                    .tied = shape.tied,
                    .classifierBias = shape.family != Family::Decoder,
                    .softCapped = shape.softCappedLogits};
    if (shape.family == Family::Vit) {
        const double patches = std::pow(shape.image / shape.patch, 2);
        network.embedding = PatchEmbedding{hidden, std::pow(shape.patch, 2) * shape.channels, patches};
        network.sampleLength = patches + 1;                              // with the class token
        network.sampleBytes = std::pow(shape.image, 2) * shape.channels; // 8-bit pixels
    } else {
        const Count positions = !shape.learnedPositions ? 0 : shape.context > 0 ? shape.context : sequence;
        network.embedding = TokenEmbedding{hidden, static_cast<double>(shape.vocab + shape.tokenTypes + positions)};
    }
    return network;
}

} // namespace

Network networkOf(const ModelShape& shape, Count sequence, double kept) {
    if (!isTransformer(shape)) {
        return (shape.family == Family::ResNet50 ? resNet50 : dlrm)(std::sqrt(kept));
    }
    return kept < 1 ? transformerOf(prunedShape(shape, kept), sequence) : transformerOf(shape, sequence);
}

} // namespace ridgepoint
