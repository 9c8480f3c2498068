#include "core/import/hf_parts.h"
#include "core/text/input_error.h"
#include "core/text/phrase.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using enum ConfigKey;

constexpr Count mostChannels = 1000;

constexpr HfKeys::Names widthKeys{"hidden_size", "n_embd"};
constexpr HfKeys::Names depthKeys{"num_hidden_layers", "n_layer", "num_layers"};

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
    if (shape.tokenTypes > 0) {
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

void readLatentAttention(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    LatentShape& latent = shape.latent;
    const Count unrotatedDim = config.count({"qk_nope_head_dim"}, 0).value_or(shape.headDim - latent.rotaryDim);
    take(latent.kvRank, config.count({"kv_lora_rank"}));
    takeOrClear(latent.queryRank, config, "q_lora_rank");
    take(latent.rotaryDim,
         config.count({type.obeys.has(HeadDimAsRotary) ? "head_dim" : "qk_rope_head_dim", "qk_rope_head_dim"}));
    take(latent.valueDim, config.count({"v_head_dim"}));
    shape.headDim = unrotatedDim + latent.rotaryDim;
}

void readHeads(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    if (type.obeys.has(KvHeads)) {
        takeOrClear(shape.kvHeads, config, "num_key_value_heads");
    }
    if (type.obeys.has(HeadDim)) {
        shape.headDim = config.isNull("head_dim") ? 0 : config.count({"head_dim"}).value_or(shape.headDim);
    }
    if (shape.latent.kvRank > 0) {
        readLatentAttention(config, type, shape);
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

void readBiases(const HfKeys& config, const ModelType& type, ModelShape& shape) {
    if (type.obeys.has(AttentionBias)) {
        take(shape.qkvBias, config.flag({"attention_bias"}));
        shape.outputBias = shape.qkvBias;
    }
    if (type.obeys.has(QkvAttentionBias)) {
        take(shape.qkvBias, config.flag({"attention_bias"}));
    }
    if (type.obeys.has(QkvBias)) {
        take(shape.qkvBias, config.flag({"qkv_bias"}));
    }
    if (type.obeys.has(MlpBias)) {
        take(shape.mlpBias, config.flag({"mlp_bias"}));
    }
}

Count blocksWith(const ModelDraft& draft, BlockPart part) {
    return std::ranges::count_if(draft.blocks, [part](const BlockGroup& block) { return block.parts.has(part); });
}

/// Some bias keys skip directly projected queries and routed experts, which the shape's own flags cannot say.
void countPartialBiases(ModelDraft& draft) {
    ModelShape& shape = draft.shape;
    if (shape.qkvBias && shape.latent.kvRank > 0 && shape.latent.queryRank == 0) {
        shape.qkvBias = false;
        shape.extraParameters += shape.layers * (shape.latent.kvRank + shape.latent.rotaryDim);
    }
    if (const Count sparse = blocksWith(draft, BlockPart::Experts);
        shape.mlpBias && sparse > 0 && draft.type.obeys.has(MlpBias)) {
        const auto biases = [&shape](Count width) { return (shape.gated ? 2 : 1) * width + shape.hidden; };
        const Count latent = shape.experts.latent > 0 ? shape.experts.latent + shape.hidden : 0;
        shape.mlpBias = false;
        shape.extraParameters +=
            blocksWith(draft, BlockPart::Mlp) * biases(shape.ffn) + sparse * (biases(shape.experts.sharedFfn) + latent);
    }
}

std::vector<BlockGroup> grouped(const std::vector<BlockGroup>& blocks) {
    std::vector<BlockGroup> groups;
    for (BlockGroup block : blocks) {
        const auto like = std::ranges::find_if(groups, [&block](const BlockGroup& group) {
            block.count = group.count;
            return block == group;
        });
        if (like != groups.end()) {
            ++like->count;
        } else {
            block.count = 1;
            groups.push_back(block);
        }
    }
    return groups;
}

/// Blocks that two counts can describe need no stack. The sizes of parts that no block has are dropped.
ModelShape finished(const ModelDraft& draft) {
    const auto isPlain = [](BlockGroup block) {
        if (block.parts.has(BlockPart::Experts) && !block.parts.has(BlockPart::Mlp)) {
            replacePart(block, BlockPart::Experts, BlockPart::Mlp);
        }
        return block == BlockGroup{.sliding = block.sliding};
    };
    ModelShape shape = draft.shape;
    const Count sliding = std::ranges::count(draft.blocks, true, &BlockGroup::sliding);
    const Count sparse = blocksWith(draft, BlockPart::Experts);
    if (std::ranges::all_of(draft.blocks, isPlain)) {
        shape.slidingLayers = sliding;
        shape.experts.layers = sparse;
        shape.scan = {};
    } else {
        shape.stack = grouped(draft.blocks);
    }
    shape.slidingWindow = sliding > 0 ? shape.slidingWindow : 0;
    shape.experts = sparse > 0 ? shape.experts : ExpertShape{};
    return shape;
}

void requireRouting(const HfKeys& config, const ExpertShape& experts) {
    if (experts.count > 0 && (experts.perToken == 0 || experts.perToken > experts.count)) {
        config.reject(config.has("top_k_experts") ? "top_k_experts" : "num_experts_per_tok",
                      Phrase("config", "It must be from 1 to the number of experts, {0}.").with(experts.count));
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
    if (config.firstPresent({"layers_block_type", "hybrid_override_pattern"}) != nullptr) { // they tell the depth
        std::erase(keys, *depthKeys.begin());
    }
    return keys;
}

ModelShape readHfBody(const HfKeys& config, const ModelType& type) {
    if (config.flag({"add_cross_attention"}).value_or(false)) {
        config.reject("add_cross_attention", Phrase("config", "Cross-attention is not modelled.").text());
    }
    ModelDraft draft{type, type.shape, {}};
    ModelShape& shape = draft.shape;
    readDimensions(config, shape);
    readHeads(config, type, shape);
    if (shape.family == Family::Vit) {
        readImage(config, shape);
    }
    readBiases(config, type, shape);
    readElementwiseWork(config, shape);
    draft.blocks.resize(static_cast<std::size_t>(shape.layers));
    if (type.obeys.has(SlidingWindow)) {
        readWindow(config, draft);
    }
    if (shape.experts.count > 0) {
        readExperts(config, draft);
    }
    for (const ConfigRule rule : type.rules) {
        rule(config, draft);
    }
    countPartialBiases(draft);
    ModelShape whole = finished(draft);
    requireRouting(config, whole.experts);
    if (whole.stack.size() > mostBlockGroups) {
        throw InputError(Phrase("config", "The model has more than {0} kinds of layer.").with(mostBlockGroups));
    }
    return whole;
}

} // namespace ridgepoint
