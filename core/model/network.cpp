#include "core/model/network.h"

#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

Dimensions dimensionsOf(const ModelShape& shape) {
    const auto real = [](auto... counts) { return Dimensions{static_cast<double>(counts)...}; };
    const ExpertShape& experts = shape.experts;
    return shape.unrounded.value_or(real(shape.layers, shape.hidden, shape.heads, shape.kvHeads, shape.headDim,
                                         shape.ffn, shape.vocab, experts.count > 0 ? experts.layers : 0, experts.count,
                                         experts.perToken, experts.ffn, experts.sharedFfn, shape.scan.heads,
                                         shape.scan.groups));
}

/// Narrows every MLP and every head, so that the blocks keep `kept` of their weights.
ModelShape prunedShape(ModelShape shape, double kept) {
    const auto narrow = [kept](Count& width) { width = static_cast<Count>(std::ceil(width * kept)); };
    for (Count* width : {&shape.ffn, &shape.headDim, &shape.experts.ffn, &shape.experts.sharedFfn,
                         &shape.latent.rotaryDim, &shape.latent.valueDim}) {
        narrow(*width);
    }
    narrow(shape.scan.heads);
    for (BlockGroup& group : shape.stack) {
        narrow(group.headDim);
    }
    if (std::optional<Dimensions>& sizes = shape.unrounded) {
        for (double* width : {&sizes->ffn, &sizes->headDim, &sizes->expertFfn, &sizes->sharedFfn, &sizes->scanHeads}) {
            *width *= kept;
        }
    }
    return shape;
}

Layer attentionOf(const ModelShape& shape, const Dimensions& sizes, const BlockGroup& group) {
    const SelfAttention attention{.hidden = sizes.hidden,
                                  .heads = sizes.heads,
                                  .kvHeads = group.kvHeads > 0 ? group.kvHeads : sizes.kvHeads,
                                  .headDim = group.headDim > 0 ? group.headDim : sizes.headDim,
                                  .window = group.sliding ? shape.slidingWindow : 0.0,
                                  .chunked = shape.chunkedWindow,
                                  .causal = shape.family == Family::Decoder,
                                  .rotary = readsText(shape) && !shape.learnedPositions,
                                  .norm = shape.norm,
                                  .queryKeyNorm = shape.queryKeyNorm,
                                  .inputBias = shape.qkvBias,
                                  .outputBias = shape.outputBias,
                                  .fusedQkv = shape.fusedQkv,
                                  .sinks = shape.attentionSinks,
                                  .dropout = shape.dropout,
                                  .gate = shape.attentionGate,
                                  .keysAndValues = group.keysAndValues};
    return shape.latent.kvRank > 0 ? Layer(LatentAttention{attention, shape.latent}) : attention;
}

Mlp mlpOf(const ModelShape& shape, double hidden, double width) {
    return {hidden, width, shape.gated, shape.fusedGateUp, shape.mlpBias, shape.unfusedGelu};
}

Experts expertsOf(const ModelShape& shape, const Dimensions& sizes) {
    const ExpertShape& experts = shape.experts;
    return {mlpOf(shape, experts.latent > 0 ? experts.latent : sizes.hidden, sizes.expertFfn),
            sizes.experts,
            sizes.expertsPerToken,
            mlpOf(shape, sizes.hidden, sizes.sharedFfn),
            experts.routerBias,
            experts.sharedGate};
}

Layer layerOf(BlockPart part, const ModelShape& shape, const Dimensions& sizes, const BlockGroup& group) {
    const Scan scan{sizes.hidden, sizes.scanHeads, sizes.scanGroups, shape.scan};
    switch (part) {
    case BlockPart::DeltaNet: return DeltaNet{scan};
    case BlockPart::Mamba1: return Mamba1{scan};
    case BlockPart::Mamba2: return Mamba2{scan};
    case BlockPart::ShortConvolution: return ShortConvolution{sizes.hidden, shape.scan};
    case BlockPart::Mlp: return mlpOf(shape, sizes.hidden, sizes.ffn * group.mlpMultiple);
    case BlockPart::Experts: return expertsOf(shape, sizes);
    case BlockPart::Attention: break;
    }
    return attentionOf(shape, sizes, group);
}

/// Whether these two groups, which both have this part, have the same layer for it.
bool isAlike(BlockPart part, const BlockGroup& one, const BlockGroup& other) {
    if (part == BlockPart::Attention) {
        return one.sliding == other.sliding && one.headDim == other.headDim && one.kvHeads == other.kvHeads &&
               one.keysAndValues == other.keysAndValues;
    }
    return part != BlockPart::Mlp || one.mlpMultiple == other.mlpMultiple;
}

void addStack(const ModelShape& shape, const Dimensions& sizes, Network& network) {
    const std::vector<BlockGroup>& stack = shape.stack;
    const auto blocksWhere = [&](auto holds) {
        return std::accumulate(stack.begin(), stack.end(), 0.0, [&](double sum, const BlockGroup& group) {
            return holds(group) ? sum + group.count : sum;
        });
    };
    const double listed = blocksWhere([](const BlockGroup&) { return true; });
    for (const BlockPart part : enumerators<BlockPart>) {
        for (auto group = stack.begin(); group != stack.end(); ++group) {
            const auto matches = [&](const BlockGroup& other) {
                return other.parts.has(part) && isAlike(part, *group, other);
            };
            if (group->parts.has(part) && std::none_of(stack.begin(), group, matches)) {
                network.groups.push_back(
                    {blocksWhere(matches) * sizes.layers / listed, layerOf(part, shape, sizes, *group)});
            }
        }
    }
    network.branches = 1 + blocksWhere([](const BlockGroup& group) {
                               return group.parts.overlaps(feedForwardParts) && !feedForwardParts.includes(group.parts);
                           }) / listed;
}

void addPlainBlocks(const ModelShape& shape, const Dimensions& sizes, Network& network) {
    const auto add = [&](double count, BlockPart part, bool sliding) {
        if (count != 0) {
            network.groups.push_back({count, layerOf(part, shape, sizes, {.sliding = sliding})});
        }
    };
    add(sizes.layers - shape.slidingLayers, BlockPart::Attention, false);
    add(shape.slidingLayers, BlockPart::Attention, true);
    add(sizes.layers - sizes.expertLayers, BlockPart::Mlp, false);
    add(sizes.expertLayers, BlockPart::Experts, false);
}

void addBlocks(const ModelShape& shape, const Dimensions& sizes, Network& network) {
    network.groups.reserve(2 * shape.stack.size() + enumerators<BlockPart>.size()); // enough for most
    (shape.stack.empty() ? addPlainBlocks : addStack)(shape, sizes, network);
    if (shape.perLayerWidth > 0) {
        network.groups.push_back({sizes.layers, PerLayerInput{sizes.hidden, static_cast<double>(shape.perLayerWidth),
                                                              static_cast<double>(shape.perLayerVocab)}});
    }
    if (shape.normsPerLayer > 0) {
        network.groups.push_back({sizes.layers * shape.normsPerLayer, Normalization{sizes.hidden, shape.norm}});
    }
    const double extraReaders = (shape.fusedQkv ? 0 : 2) + (shape.gated && !shape.fusedGateUp ? 1 : 0);
    network.groups.push_back(
        {sizes.layers, Residual{sizes.hidden, network.branches, extraReaders * (network.branches - 1), shape.dropout}});
}

Network transformerOf(const ModelShape& shape, Count sequence) {
    const Dimensions sizes = dimensionsOf(shape);
    const double hidden = sizes.hidden;
    Network network{.blocks = sizes.layers,
                    .idleParameters = static_cast<double>(shape.towerParameters),
                    .wholeBlocks = !shape.unrounded,
                    .stream = hidden};
    addBlocks(shape, sizes, network);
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
    if (shape.family == Family::ResNet50 && kept == 1) {
        static const Network whole = resNet50(1); // building it would take longer than the rest of an estimate
        return whole;
    }
    if (!isTransformer(shape)) {
        return (shape.family == Family::ResNet50 ? resNet50 : dlrm)(std::sqrt(kept));
    }
    return kept < 1 ? transformerOf(prunedShape(shape, kept), sequence) : transformerOf(shape, sequence);
}

} // namespace ridgepoint
