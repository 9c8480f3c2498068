#include "core/model/network.h"

#include <cmath>

namespace ridgepoint {
namespace {

Dimensions dimensionsOf(const ModelShape& shape) {
    const auto real = [](auto... counts) { return Dimensions{static_cast<double>(counts)...}; };
    const ExpertShape& experts = shape.experts;
    return shape.unrounded.value_or(real(shape.layers, shape.hidden, shape.heads, shape.kvHeads, shape.headDim,
                                         shape.ffn, shape.vocab, experts.count > 0 ? experts.layers : 0, experts.count,
                                         experts.perToken, experts.ffn, experts.sharedFfn));
}

/// Narrows every MLP and every head, so that the blocks keep `kept` of their weights.
ModelShape prunedShape(ModelShape shape, double kept) {
    for (Count* width : {&shape.ffn, &shape.headDim, &shape.experts.ffn, &shape.experts.sharedFfn,
                         &shape.latent.rotaryDim, &shape.latent.valueDim}) {
        *width = static_cast<Count>(std::ceil(*width * kept));
    }
    if (std::optional<Dimensions>& sizes = shape.unrounded) {
        for (double* width : {&sizes->ffn, &sizes->headDim, &sizes->expertFfn, &sizes->sharedFfn}) {
            *width *= kept;
        }
    }
    return shape;
}

Layer attentionOf(const ModelShape& shape, const Dimensions& sizes, double window) {
    const bool causal = shape.family == Family::Decoder;
    const SelfAttention attention{.hidden = sizes.hidden,
                                  .heads = sizes.heads,
                                  .kvHeads = sizes.kvHeads,
                                  .headDim = sizes.headDim,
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

std::vector<LayerGroup> groupsOf(const ModelShape& shape, const Dimensions& sizes) {
    const auto mlpOf = [&](double width) {
        return Mlp{sizes.hidden, width, shape.gated, shape.fusedGateUp, shape.mlpBias, shape.unfusedGelu};
    };
    const double slidingLayers = shape.slidingLayers;
    const double extraReaders = (shape.fusedQkv ? 0 : 2) + (shape.gated && !shape.fusedGateUp ? 1 : 0);
    std::vector<LayerGroup> groups{
        {sizes.layers - slidingLayers, attentionOf(shape, sizes, 0)},
        {slidingLayers, attentionOf(shape, sizes, shape.slidingWindow)},
        {sizes.layers - sizes.expertLayers, mlpOf(sizes.ffn)},
        {sizes.expertLayers, Experts{mlpOf(sizes.expertFfn), sizes.experts, sizes.expertsPerToken, sizes.sharedFfn,
                                     shape.experts.routerBias}},
        {sizes.layers * shape.normsPerLayer, Normalization{sizes.hidden, shape.norm}},
        {sizes.layers, Residual{sizes.hidden, 2, extraReaders, shape.dropout}},
    };
    std::erase_if(groups, [](const LayerGroup& group) { return group.count == 0; });
    return groups;
}

Network transformerOf(const ModelShape& shape, Count sequence) {
    const Dimensions sizes = dimensionsOf(shape);
    const double hidden = sizes.hidden;
    Network network{
        .groups = groupsOf(shape, sizes), .blocks = sizes.layers, .wholeBlocks = !shape.unrounded, .stream = hidden};
    network.head = {.kind = shape.head,
                    .hidden = hidden,
                    .vocab = sizes.vocab,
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
        network.embedding = TokenEmbedding{hidden, sizes.vocab + shape.tokenTypes + positions};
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
