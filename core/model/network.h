#pragma once

#include "core/model/model.h"

#include <variant>
#include <vector>

// A network as the cost model sees it. Each kind of layer has its costs in a file of core/cost/layers.
namespace ridgepoint {

struct SelfAttention {
    double hidden;
    double heads;
    double kvHeads;
    double headDim; // of a query and of a key
    double window;  // the latest keys that a query sees; 0 for all
    bool causal;
    bool rotary;
    Norm norm; // the model's kind
    QueryKeyNorm queryKeyNorm;
    bool inputBias;
    bool outputBias;
    bool fusedQkv;
    bool sinks;
    bool dropout;
};

/// DeepSeek's: queries, keys and values pass through narrow latents on their way to the heads.
struct LatentAttention : SelfAttention {
    LatentShape latent;
};

struct Mlp {
    double hidden;
    double width;
    bool gated;
    bool fusedGateUp;
    bool biased;
    bool unfusedGelu;
};

/// Each token passes through `perToken` of `count` MLPs, and through a shared one.
struct Experts {
    Mlp expert;
    double count;
    double perToken;
    double sharedWidth;
    bool routerBias;
};

struct Normalization {
    double width;
    Norm norm;
};

/// A block's part of the residual stream.
struct Residual {
    double width;
    double branches;
    double extraReaders; // of the branches' inputs, beyond one each: 2 for separate query, key and value
    bool dropout;
};

/// With one position, a dense layer. Counts are per sample.
struct Convolution {
    double positions; // of the output
    double inputChannels;
    double outputChannels;
    double kernelArea = 1;
    double stride = 1;
    bool readsData = false; // so it needs no input gradient

    double outputElements() const { return positions * outputChannels; }
};

/// What follows a convolution, element by element.
struct Pointwise {
    enum class Kind { BatchNorm, Relu, BiasAndRelu, ResidualSum };
    Kind kind;
    double channels;
    double elements; // per sample
};

/// DLRM's dot products of all pairs of vectors.
struct Interaction {
    double vectors;
    double width;

    double pairs() const { return vectors * (vectors - 1) / 2; }
};

using Layer = std::variant<SelfAttention, LatentAttention, Mlp, Experts, Normalization, Residual, Convolution,
                           Pointwise, Interaction>;

/// Identical layers, wherever in the network they stand.
struct LayerGroup {
    double count;
    Layer layer;
};

struct TokenEmbedding {
    double hidden;
    double rows; // tokens, token types and learned positions
};

struct PatchEmbedding {
    double hidden;
    double pixels; // of a patch, in all channels
    double patches;
};

/// DLRM's, split over the devices and updated sparsely.
struct EmbeddingTables {
    double tables;
    double rows; // of all together
    double width;
};

using Embedding = std::variant<TokenEmbedding, PatchEmbedding, EmbeddingTables>;

/// The final norm, and all that follows it.
struct OutputHead {
    Head kind;
    double hidden;
    double vocab;
    double classes;
    double extraParameters;
    Norm norm;
    bool everyToken; // it scores the vocabulary for every token, not the classes for every sample
    bool tied;
    bool classifierBias;
    bool softCapped;
};

struct Network {
    std::optional<Embedding> embedding{};
    std::vector<LayerGroup> groups{};
    std::optional<OutputHead> head{};

    double blocks = 1;                    // the pieces in which it is pipelined, gathered and offloaded
    bool wholeBlocks = true;              // otherwise a pipeline's stages get equal fractions
    bool residual = true;                 // without residual blocks, checkpointing has nowhere to cut
    std::optional<double> stream{};       // the width of a transformer's residual stream
    std::optional<double> sampleLength{}; // unset where the text sets it
    std::optional<double> sampleBytes{};  // likewise
};

/// `sequence` sizes learned positions that have no context of their own. Structured pruning leaves `kept` of the
/// blocks' weights.
Network networkOf(const ModelShape& shape, Count sequence, double kept = 1);

// The two networks that are not transformers, with their hidden channels scaled by `width`.
Network resNet50(double width);
Network dlrm(double width);

} // namespace ridgepoint
