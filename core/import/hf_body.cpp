#include "core/import/hf_parts.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <set>

namespace ridgepoint {
namespace {

using enum ConfigKey;

constexpr Count mostLayers = 10'000;
constexpr Count mostChannels = 1000;
constexpr Count mostSharedExperts = 1000;
constexpr Count longestContext = 1'000'000'000;

constexpr HfKeys::Names widthKeys{"hidden_size", "n_embd"};
constexpr HfKeys::Names depthKeys{"num_hidden_layers", "n_layer", "num_layers"};

template <typename Value>
void take(Value& field, const std::optional<Value>& given) {
    field = given.value_or(field);
}

/// For a key whose null switches a feature off, where its absence gives the default.
void takeOrClear(Count& field, const HfKeys& config, const char* name, Count most = HfKeys::largestCount) {
    field = config.isNull(name) ? 0 : config.count({name}, 0, most).value_or(field);
}

void readDimensions(const HfKeys& config, ModelShape& shape) {
    take(shape.layers, config.count(depthKeys, 1, mostLayers));
    take(shape.hidden, config.count(widthKeys));
    take(shape.heads, config.count({"num_attention_heads", "n_head"}));
    // GPT-2 alone derives its width, and it ignores an intermediate_size.
    take(shape.ffn, config.count({shape.ffn == 0 && !shape.gated ? "n_inner" : "intermediate_size"}));
    if (shape.ffn == 0) {
        shape.ffn = 4 * shape.hidden;
    }
    if (readsText(shape)) {
        take(shape.vocab, config.count({"vocab_size"}));
        take(shape.context, config.count({"max_position_embeddings", "n_positions"}, 1, longestContext));
    }
    if (shape.family == Family::Encoder) {
        take(shape.tokenTypes, config.count({"type_vocab_size"}, 0));
    }
}

Count squareSide(const HfKeys& config, const char* name, Count byDefault) {
    const std::vector<Count> sides = config.counts(name, 1);
    if (!sides.empty() && (sides.size() > 2 || sides.front() != sides.back())) {
        config.reject(name, Phrase("config", "Only square images and patches are modelled.").text());
    }
    return sides.empty() ? byDefault : sides.front();
}

void readImage(const HfKeys& config, ModelShape& shape) {
    shape.image = squareSide(config, "image_size", shape.image);
    shape.patch = squareSide(config, "patch_size", shape.patch);
    take(shape.channels, config.count({"num_channels"}, 1, mostChannels));
    if (shape.patch > shape.image) {
        config.reject("patch_size", Phrase("config", "It must be at most image_size, {0}.").with(shape.image));
    }
}

void readLatentAttention(const HfKeys& config, ModelShape& shape) {
    LatentShape& latent = shape.latent;
    const Count unrotatedDim = config.count({"qk_nope_head_dim"}, 0).value_or(shape.headDim - latent.rotaryDim);
    take(latent.kvRank, config.count({"kv_lora_rank"}));
    takeOrClear(latent.queryRank, config, "q_lora_rank");
    take(latent.rotaryDim, config.count({"qk_rope_head_dim"}));
    take(latent.valueDim, config.count({"v_head_dim"}));
    shape.headDim = unrotatedDim + latent.rotaryDim;
}

void readHeads(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    if (type.obeys.has(KvHeads)) {
        takeOrClear(shape.kvHeads, config, "num_key_value_heads");
    }
    if (type.obeys.has(HeadDim)) {
        take(shape.headDim, config.count({"head_dim"}));
    }
    if (shape.latent.kvRank > 0) {
        readLatentAttention(config, shape);
    }
    shape.kvHeads = shape.kvHeads > 0 ? shape.kvHeads : shape.heads;
    shape.headDim = shape.headDim > 0 ? shape.headDim : shape.hidden / shape.heads;
    if (shape.headDim == 0) {
        config.reject("num_attention_heads",
                      Phrase("config", "It must be at most hidden_size, {0}.").with(shape.hidden));
    }
    if (shape.heads % shape.kvHeads != 0) {
        config.reject("num_key_value_heads",
                      Phrase("config", "It must divide num_attention_heads, {0}.").with(shape.heads));
    }
}

/// "LLLG" spells out three local layers and a global one.
Count windowPattern(const HfKeys& config, const ModelType& type) {
    constexpr const char* name = "sliding_window_pattern";
    if (!type.obeys.has(WindowPattern)) {
        return type.windowPattern;
    }
    if (config.isText(name) && config.text({name})->ends_with('G')) {
        return static_cast<Count>(config.text({name})->size());
    }
    return config.count({name}, 0).value_or(type.windowPattern);
}

Count slidingLayers(const HfKeys& config, const ModelType& type, Count layers) {
    constexpr Count qwenFullLayers = 28;
    if (type.obeys.has(LayerTypes) && config.has("layer_types")) {
        const std::vector<std::string> kinds = config.texts("layer_types");
        const Count listed = std::min<Count>(layers, std::ssize(kinds));
        return std::count(kinds.begin(), kinds.begin() + listed, "sliding_attention");
    }
    if (type.obeys.has(MaxWindowLayers)) {
        return layers - std::min(layers, config.count({"max_window_layers"}, 0).value_or(qwenFullLayers));
    }
    const Count pattern = windowPattern(config, type);
    return pattern > 0 ? layers - layers / pattern : layers;
}

void readWindow(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    if (!type.obeys.has(SlidingWindow)) {
        return;
    }
    const bool switchedOn = !type.obeys.has(UseSlidingWindow) || config.flag({"use_sliding_window"}).value_or(false);
    takeOrClear(shape.slidingWindow, config, "sliding_window", longestContext);
    shape.slidingLayers = switchedOn && shape.slidingWindow > 0 ? slidingLayers(config, type, shape.layers) : 0;
    if (shape.slidingLayers == 0) {
        shape.slidingWindow = 0;
    }
}

Count expertLayers(const HfKeys& config, const ModelType& type, Count layers) {
    if (type.sharedExperts > 0) {
        return layers - std::min(layers, config.count({"first_k_dense_replace"}, 0).value_or(type.denseLayers));
    }
    if (!type.obeys.has(SparseStep)) {
        return layers;
    }
    const Count step = config.count({"decoder_sparse_step"}).value_or(1);
    const std::vector<Count> listed = config.counts("mlp_only_layers", 0);
    const std::set<Count> keptDense(listed.begin(), listed.end());
    return layers / step -
           std::ranges::count_if(keptDense, [&](Count layer) { return layer < layers && (layer + 1) % step == 0; });
}

void readExperts(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    ExpertShape& experts = shape.experts;
    take(experts.count, config.count({"num_experts", "num_local_experts", "n_routed_experts"}, 0));
    take(experts.perToken, config.count({"num_experts_per_tok"}));
    experts.ffn = experts.ffn > 0 ? config.count({"moe_intermediate_size"}).value_or(experts.ffn) : shape.ffn;
    experts.layers = expertLayers(config, type, shape.layers);
    if (type.sharedExperts > 0) {
        Count shared = type.sharedExperts;
        takeOrClear(shared, config, "n_shared_experts", mostSharedExperts);
        experts.sharedFfn = shared * experts.ffn;
    }
    if (experts.count == 0 || experts.layers == 0) {
        experts = {};
    } else if (experts.perToken == 0 || experts.perToken > experts.count) {
        config.reject("num_experts_per_tok",
                      Phrase("config", "It must be from 1 to the number of experts, {0}.").with(experts.count));
    }
}

void readBiases(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    if (type.obeys.has(AttentionBias)) {
        take(shape.qkvBias, config.flag({"attention_bias"}));
        shape.outputBias = shape.qkvBias;
    }
    if (type.obeys.has(QkvBias)) {
        take(shape.qkvBias, config.flag({"qkv_bias"}));
    }
    if (type.obeys.has(MlpBias)) {
        take(shape.mlpBias, config.flag({"mlp_bias"}));
    }
}

/// DeepSeek's bias keys skip directly projected queries and routed experts, which the shape's own flags cannot say.
void countPartialBiases(ModelShape& shape) {
    if (shape.qkvBias && shape.latent.queryRank == 0) {
        shape.qkvBias = false;
        shape.extraParameters += shape.layers * (shape.latent.kvRank + shape.latent.rotaryDim);
    }
    if (const Count sparse = shape.experts.layers; shape.mlpBias && sparse > 0) {
        shape.mlpBias = false;
        shape.extraParameters +=
            shape.layers * shape.hidden + 2 * ((shape.layers - sparse) * shape.ffn + sparse * shape.experts.sharedFfn);
    }
}

/// What changes time and memory, but no parameter.
void readElementwiseWork(const HfKeys& config, ModelShape& shape) {
    if (const auto activation = config.text({"hidden_activation", "activation_function", "hidden_act"})) {
        shape.unfusedGelu = activation == "gelu_new" || activation == "gelu_fast";
    }
    if (const auto rate = config.number({"resid_pdrop", "hidden_dropout_prob", "hidden_dropout"})) {
        shape.dropout = *rate > 0;
    }
    if (config.has("final_logit_softcapping") || config.isNull("final_logit_softcapping")) {
        shape.softCappedLogits = config.number({"final_logit_softcapping"}).value_or(0) > 0;
    }
}

} // namespace

std::vector<std::string> sizesLeftOut(const HfKeys& config) {
    std::vector<std::string> keys;
    for (const HfKeys::Names spellings : {widthKeys, depthKeys}) {
        if (!config.count(spellings)) {
            keys.emplace_back(*spellings.begin());
        }
    }
    return keys;
}

ModelShape readHfBody(const HfKeys& config, const ModelType& type) {
    if (config.flag({"add_cross_attention"}).value_or(false)) {
        config.reject("add_cross_attention", Phrase("config", "Cross-attention is not modelled.").text());
    }
    ModelShape shape = type.shape;
    readDimensions(config, shape);
    readHeads(config, type, shape);
    readWindow(config, type, shape);
    if (shape.family == Family::Vit) {
        readImage(config, shape);
    }
    if (shape.experts.count > 0) {
        readExperts(config, type, shape);
    }
    readBiases(config, type, shape);
    if (shape.latent.kvRank > 0) {
        countPartialBiases(shape);
    }
    readElementwiseWork(config, shape);
    return shape;
}

} // namespace ridgepoint
