#pragma once

#include "core/base/enum_array.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ridgepoint {

using Count = std::int64_t;

/// ResNet50 and Dlrm are fixed networks: the rest of their shape is unused.
enum class Family { Decoder, Encoder, Vit, ResNet50, Dlrm };

enum class Norm { Rms, Layer, LayerWithoutBias };
enum class QueryKeyNorm { None, PerHead, AllHeads, WithoutWeights };

/// What scales the output of the attention heads, element by element.
enum class AttentionGate { None, InQuery, OwnMatrix };

enum class KeysAndValues {
    Own,
    KeysAsValues, // there is no matrix for the values
    Shared        // they are those of an earlier block
};

enum class Head {
    Vocabulary,  // next-token logits
    MaskedToken, // BERT's dense layer, norm and biased vocabulary projection
    Pooler,      // a dense layer on the first token; with `classes`, a classifier after it
    Classifier,  // `classes` logits from the first token
    None
};

enum class WeightFormat { Bf16, Fp8, Int8, Nf4, Fp4, Mxfp4 };

/// `layers` of the blocks route each token to `perToken` of `count` MLPs. The other blocks keep the dense MLP.
struct ExpertShape {
    Count count = 0; // 0 in a dense model
    Count perToken = 0;
    Count ffn = 0;
    Count sharedFfn = 0; // total width of the experts that every token uses
    Count layers = 0;    // 0 where the model has a stack, whose groups say it
    bool routerBias = false;
    bool sharedGate = false; // one more row scales the shared experts' output
    Count latent = 0;        // the width that the routed experts read and write; 0 for the hidden size

    bool operator==(const ExpertShape&) const = default;
};

/// DeepSeek's multi-head latent attention. ModelShape::headDim is the query and key width, rotary part included.
struct LatentShape {
    Count kvRank = 0;    // 0 for ordinary attention
    Count queryRank = 0; // 0 when queries are projected directly
    Count rotaryDim = 0;
    Count valueDim = 0;

    bool operator==(const LatentShape&) const = default;
};

/// The mixers that take the place of attention. A Mamba-1 has a head for each channel, and no groups.
struct ScanShape {
    Count heads = 0;
    Count headDim = 0;     // of a value
    Count groups = 0;      // of heads that share a query and a key
    Count state = 0;       // the width of a query and of a key
    Count convolution = 0; // tokens; all that a short convolution needs
    Count chunk = 0;       // tokens that one matmul of the scan takes
    Count rank = 0;        // of Mamba-1's time step
    bool normed = false;
    bool fusedInputs = false; // a delta net's four input matrices are two
    bool inputBias = false;
    bool outputBias = false;
    bool convolutionBias = false;
    bool adaptsOutput = true; // PEFT refuses it for types whose fused kernel would skip the adapter

    bool operator==(const ScanShape&) const = default;
};

enum class BlockPart { Attention, DeltaNet, Mamba1, Mamba2, ShortConvolution, Mlp, Experts };

inline constexpr auto scanParts = EnumSet<BlockPart>::of(BlockPart::DeltaNet, BlockPart::Mamba1, BlockPart::Mamba2);
inline constexpr auto feedForwardParts = EnumSet<BlockPart>::of(BlockPart::Mlp, BlockPart::Experts);

/// Blocks that are alike, wherever they stand. What a group does not say is as in the rest of the shape.
struct BlockGroup {
    Count count = 1;
    EnumSet<BlockPart> parts = EnumSet<BlockPart>::of(BlockPart::Attention, BlockPart::Mlp);
    bool sliding = false;
    Count headDim = 0; // 0: the model's
    Count kvHeads = 0; // likewise
    KeysAndValues keysAndValues = KeysAndValues::Own;
    Count mlpMultiple = 1;

    bool operator==(const BlockGroup&) const = default;
};

inline void replacePart(BlockGroup& block, BlockPart former, BlockPart part) {
    block.parts.set(former, false);
    block.parts.set(part);
}

inline constexpr std::size_t mostBlockGroups = 64;

/// The sizes of a transformer's parts. Fractions stand for the models between two whole ones.
struct Dimensions {
    double layers = 0;
    double hidden = 0;
    double heads = 0;
    double kvHeads = 0;
    double headDim = 0;
    double ffn = 0;
    double vocab = 0;
    double expertLayers = 0;
    double experts = 0;
    double expertsPerToken = 0;
    double expertFfn = 0;
    double sharedFfn = 0;
    double scanHeads = 0;
    double scanGroups = 0;

    bool operator==(const Dimensions&) const = default;
};

/// A network as files and settings describe it; networkOf() turns it into layers. The defaults are Llama's.
struct ModelShape {
    Family family = Family::Decoder;
    Count layers = 0;
    Count hidden = 0;
    Count heads = 0;
    Count kvHeads = 0;
    Count headDim = 0;
    Count ffn = 0;
    Count vocab = 0;
    Count context = 0; // the longest sequence it was built for; 0 when unknown
    bool gated = true;
    bool tied = false;

    bool learnedPositions = false; // a table of `context` rows, or `sequence` rows when that is 0; otherwise rotary
    Count tokenTypes = 0;
    Norm norm = Norm::Rms;
    Count normsPerLayer = 2; // one more stands outside the blocks
    QueryKeyNorm queryKeyNorm = QueryKeyNorm::None;
    bool qkvBias = false;
    bool outputBias = false;
    bool mlpBias = false; // experts too
    bool fusedQkv = false;
    bool fusedGateUp = false;
    bool attentionSinks = false;
    AttentionGate attentionGate = AttentionGate::None;
    bool softCappedLogits = false;
    bool unfusedGelu = false; // GPT-2's gelu_new, which eager PyTorch runs as a chain of kernels
    bool dropout = false;
    Count slidingWindow = 0;
    Count slidingLayers = 0;    // 0 where the model has a stack, whose groups say it
    bool chunkedWindow = false; // a token sees its own chunk of `slidingWindow`, not the latest so many
    ExpertShape experts{};
    LatentShape latent{};
    ScanShape scan{};
    Count perLayerWidth = 0; // of a second embedding, which each block looks up for itself
    Count perLayerVocab = 0;

    /// Empty where every block is attention and an MLP or experts. Otherwise `layers` are divided as the counts are.
    std::vector<BlockGroup> stack{};

    Head head = Head::Vocabulary;
    Count classes = 0;
    Count image = 0; // pixels a side
    Count patch = 0;
    Count channels = 3;
    Count extraParameters = 0; // of small parts that no other field describes, and that take no time to speak of
    Count towerParameters = 0; // of encoders for images and sound: loaded, but idle on text

    /// What a model by size is estimated with. The fields above then hold the nearest whole shape.
    std::optional<Dimensions> unrounded{};

    bool operator==(const ModelShape&) const = default;
};

struct ParameterCounts {
    double total;
    double active; // all but the experts that a token skips

    bool isSparse() const { return active < total; }
};

/// How the user gave the model, which is how it is saved and shown. An imported config becomes a Shape.
enum class ModelSource { Preset, Size, Shape };

struct Model {
    ModelSource source = ModelSource::Preset;
    std::string name;                       // the preset's id, or the name of an imported model
    double parameters = 0;                  // as requested, for ModelSource::Size
    std::optional<double> activeParameters; // likewise
    ModelShape shape;
    WeightFormat checkpointFormat = WeightFormat::Bf16; // the default of `frozen_weights`
    std::string assumed{};                              // the keys of width and depth that its config left out
    std::string standInFor{};                           // the model type that it replaces, since that is not modelled
    std::optional<ModelShape> scaledFrom{};             // for ModelSource::Size: a stack, in place of Llama's shape

    bool operator==(const Model&) const = default;
};

/// An edited model is no longer its preset, its size, or the config that it was imported from.
inline Model asEdited(Model model) {
    model.shape.unrounded.reset();
    return {ModelSource::Shape, "", 0, std::nullopt, model.shape, model.checkpointFormat, "", model.standInFor};
}

/// Whether any block of its stack has one of these.
inline bool stacks(const ModelShape& shape, EnumSet<BlockPart> parts) {
    return std::ranges::any_of(shape.stack, [parts](const BlockGroup& group) { return group.parts.overlaps(parts); });
}

template <typename... Parts>
bool stacks(const ModelShape& shape, BlockPart first, Parts... others) {
    return stacks(shape, EnumSet<BlockPart>::of(first, others...));
}

constexpr bool readsText(const ModelShape& shape) {
    return shape.family == Family::Decoder || shape.family == Family::Encoder;
}

/// Whether its head scores the whole vocabulary for every token.
constexpr bool predictsTokens(const ModelShape& shape) {
    return readsText(shape) && (shape.head == Head::Vocabulary || shape.head == Head::MaskedToken);
}

constexpr bool isTransformer(const ModelShape& shape) {
    return readsText(shape) || shape.family == Family::Vit;
}

inline bool hasAttention(const ModelShape& shape) {
    return shape.stack.empty() ? isTransformer(shape) : stacks(shape, BlockPart::Attention);
}

inline bool hasScans(const ModelShape& shape) {
    return stacks(shape, scanParts);
}

} // namespace ridgepoint
