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
    bool chunked;   // or its own chunk of so many
    bool causal;
    bool rotary;
    Norm norm; // the model's kind
    QueryKeyNorm queryKeyNorm;
    bool inputBias;
    bool outputBias;
    bool fusedQkv;
    bool sinks;
    bool dropout;
    AttentionGate gate;
    KeysAndValues keysAndValues;
};

/// DeepSeek's: queries, keys and values pass through narrow latents on their way to the heads.
struct LatentAttention : SelfAttention {
    LatentShape latent;
};

/// A mixer that carries a state of fixed size from token to token, in place of keys and values.
struct Scan {
    double hidden;
    double heads;
    double groups;
    ScanShape shape; // for all else

    double width() const { return heads * shape.headDim; }
    /// Queries, keys and values, which a short convolution mixes first.
    double convolved() const { return width() + 2 * groups * shape.state; }
};

struct DeltaNet : Scan {};
struct Mamba1 : Scan {};
struct Mamba2 : Scan {};

/// LFM2's mixer: a convolution over the latest tokens, between two gates.
struct ShortConvolution {
    double hidden;
    ScanShape shape;
};

/// A block's own embedding of the token, which gates a narrow branch.
struct PerLayerInput {
    double hidden;
    double width;
    double vocab;
};

struct Mlp {
    double hidden;
    double width;
    bool gated;
    bool fusedGateUp = false;
    bool biased = false;
    bool unfusedGelu = false;
};

/// Each token passes through `perToken` of `count` MLPs, and through a shared one.
struct Experts {
    Mlp expert; // narrower than the stream, where two shared matrices lead to it and back
    double count;
    double perToken;
    Mlp shared;
    bool routerBias;
    bool sharedGate;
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

    bool operator==(const Pointwise&) const = default;
};

/// DLRM's dot products of all pairs of vectors.
struct Interaction {
    double vectors;
    double width;

    double pairs() const { return vectors * (vectors - 1) / 2; }
};

using Layer = std::variant<SelfAttention, LatentAttention, DeltaNet, Mamba1, Mamba2, ShortConvolution, PerLayerInput,
                           Mlp, Experts, Normalization, Residual, Convolution, Pointwise, Interaction>;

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
    double branches = 2;                  // of an average block: its mixer, its feed-forward part, or both
    double idleParameters = 0;            // loaded, but not used
    bool wholeBlocks = true;              // otherwise a pipeline's stages get equal fractions
    bool residual = true;                 // without residual blocks, checkpointing has nowhere to cut
    std::optional<double> stream{};       // the width of a transformer's residual stream
    std::optional<double> sampleLength{}; // unset where the text sets it
    std::optional<double> sampleBytes{};  // likewise

    template <typename Kind>
    double layersOf() const {
        double count = 0;
        for (const LayerGroup& group : groups) {
            count += std::holds_alternative<Kind>(group.layer) ? group.count : 0;
        }
        return count;
    }
};

/// `sequence` sizes learned positions that have no context of their own. Structured pruning leaves `kept` of the
/// blocks' weights.
Network networkOf(const ModelShape& shape, Count sequence, double kept = 1);

// The two networks that are not transformers, with their hidden channels scaled by `width`.
Network resNet50(double width);
Network dlrm(double width);

} // namespace ridgepoint
