#include "core/cost/layers/network_cost.h"
#include "core/import/hf_parts.h"
#include "core/model/families.h"
#include "core/text/input_error.h"

namespace ridgepoint {
namespace {

/// Some types list a size for each layer.
Count sizeOr(const HfKeys& config, HfKeys::Names names, Count otherwise) {
    const char* name = config.firstPresent(names);
    const std::vector<Count> sizes = name != nullptr ? config.counts(name, 0) : std::vector<Count>();
    return sizes.empty() || sizes.back() == 0 ? otherwise : sizes.back();
}

ExpertShape roughExperts(const HfKeys& config, const ModelShape& shape) {
    const Count count = sizeOr(config, {"num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts"}, 0);
    const Count perToken =
        sizeOr(config, {"num_experts_per_tok", "num_experts_per_token", "moe_topk", "moe_k", "top_k_experts"}, 2);
    const Count ffn = sizeOr(config, {"moe_intermediate_size", "expert_intermediate_size"}, shape.ffn);
    const Count shared = sizeOr(config, {"n_shared_experts", "num_shared_experts", "moe_num_shared_experts"}, 0);
    const Count dense = sizeOr(config, {"first_k_dense_replace", "num_dense_layers", "moe_layer_start_index"}, 0);
    if (count <= perToken || dense >= shape.layers) {
        return {};
    }
    return {count, perToken, ffn, sizeOr(config, {"shared_expert_intermediate_size"}, shared * ffn),
            shape.layers - dense};
}

std::optional<ParameterCounts> roughCounts(const HfKeys& config) {
    constexpr Count usualHeadDim = 128;
    constexpr Count usualVocab = 32000;
    const Count layers = sizeOr(config, {"num_hidden_layers", "n_layer", "n_layers", "num_layers"}, 0);
    const Count hidden = sizeOr(config, {"hidden_size", "n_embd", "d_model", "dim"}, 0);
    if (layers == 0 || hidden == 0) {
        return std::nullopt;
    }
    const Count heads = sizeOr(config, {"num_attention_heads", "n_head", "n_heads"}, 1 + (hidden - 1) / usualHeadDim);
    const std::string activation = config.text({"hidden_act", "hidden_activation"}).value_or("");
    const bool gated = activation == "silu" || activation == "swiglu" || activation == "gelu_pytorch_tanh";
    ModelShape shape = decoderShape(
        {layers, hidden, heads, sizeOr(config, {"intermediate_size", "ffn_hidden_size", "ffn_dim", "d_ff"}, 4 * hidden),
         sizeOr(config, {"num_key_value_heads", "num_kv_heads"}, 0), sizeOr(config, {"head_dim"}, 0)},
        sizeOr(config, {"vocab_size"}, usualVocab), gated, config.flag({"tie_word_embeddings"}).value_or(false));
    shape.experts = roughExperts(config, shape);
    shape.perLayerWidth = sizeOr(config, {"hidden_size_per_layer_input"}, 0);
    shape.perLayerVocab = shape.vocab;
    if (const Count rank = sizeOr(config, {"kv_lora_rank"}, 0); rank > 0) {
        shape.latent = {rank, sizeOr(config, {"q_lora_rank"}, 0), sizeOr(config, {"qk_rope_head_dim"}, 0),
                        sizeOr(config, {"v_head_dim"}, usualHeadDim)};
        shape.headDim = shape.latent.rotaryDim + sizeOr(config, {"qk_nope_head_dim"}, usualHeadDim);
    }
    return countParameters(shape);
}

} // namespace

std::optional<ParameterCounts> roughSizeOf(const HfKeys& config) try {
    const char* inner = config.firstPresent({"text_config", "llm_config", "language_config"});
    return roughCounts(inner != nullptr ? config.object(inner).value_or(config) : config);
} catch (const InputError&) {
    return std::nullopt; // a key that means something else in this type; the refusal matters more
}

} // namespace ridgepoint
