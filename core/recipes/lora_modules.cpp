#include "core/recipes/lora_modules.h"

#include "core/text/names.h"

#include <span>

namespace ridgepoint {
namespace {

struct ModuleNames {
    std::string_view id;
    std::string_view names; // a fused matrix stands under each of its parts
};

constexpr auto targetNames = std::to_array<ModuleNames>({
    {"q", "q q_proj query wq q_a_proj q_b_proj qkv qkv_proj query_key_value c_attn w_pack wqkv"},
    {"k", "k k_proj key wk kv_a_proj_with_mqa kv_b_proj qkv qkv_proj query_key_value c_attn w_pack wqkv"},
    {"v", "v v_proj value wv kv_a_proj_with_mqa kv_b_proj qkv qkv_proj query_key_value c_attn w_pack wqkv"},
    {"o", "o o_proj output_proj out_proj dense wo c_proj"},
    {"gate", "gate gate_proj w1 gate_up_proj input_linear"},
    {"up", "up up_proj w3 gate_up_proj input_linear fc1 c_fc dense_h_to_4h"},
    {"down", "down down_proj w2 output_linear fc2 c_proj dense_4h_to_h"},
    {"other", "other in_proj in_proj_qkvz in_proj_ba in_proj_qkv in_proj_z in_proj_b in_proj_a x_proj dt_proj "
              "fc1_latent_proj fc2_latent_proj per_layer_input_gate per_layer_projection"},
});

constexpr auto endNames = std::to_array<ModuleNames>({
    {"embedding", "embedding embed_tokens embed_in wte tok_embeddings word_embeddings"},
    {"head", "head lm_head embed_out output"},
});

std::vector<std::string> idsOfWords(std::span<const ModuleNames> table, const std::vector<std::string_view>& words) {
    std::vector<std::string> ids;
    for (const auto& [id, names] : table) {
        if (std::ranges::any_of(words, [known = names](std::string_view word) { return isAmong(word, known); })) {
            ids.emplace_back(id);
        }
    }
    return ids;
}

template <typename IdsOf>
ModuleMeanings meaningsOf(std::string_view modules, IdsOf idsOf) {
    ModuleMeanings meanings;
    for (const std::string_view name : splitAt(modules, ", ")) {
        const std::vector<std::string> ids = idsOf(lowerCased(name));
        meanings.ids.insert(meanings.ids.end(), ids.begin(), ids.end());
        if (ids.empty() && !name.empty()) {
            meanings.unknown.emplace_back(name);
        }
    }
    return meanings;
}

std::vector<std::string> targetsOf(const std::string& name) {
    std::vector<std::string_view> words = splitAt(name, ".*+?^$|()[]{}\\:");
    const auto mentions = [&words](std::string_view known) {
        return std::ranges::any_of(words, [known](std::string_view word) { return isAmong(word, known); });
    };
    std::erase(words, "");
    std::vector<std::string> ids = idsOfWords(targetNames, words);
    const bool isPattern = name.find_first_of("*+|") != std::string::npos;
    if (!ids.empty() || (!isPattern && !mentions("all all-linear all_linear"))) {
        return ids;
    }
    const bool inAttention = mentions("self_attn attn attention");
    const bool inMlp = mentions("mlp feed_forward");
    return idsOfWords(
        targetNames,
        splitAt(inAttention == inMlp ? "q k v o gate up down other" : (inMlp ? "gate up down" : "q k v o"), " "));
}

} // namespace

ModuleMeanings loraTargetsNamed(std::string_view modules) {
    return meaningsOf(modules, targetsOf);
}

ModuleMeanings endsNamed(std::string_view modules) {
    return meaningsOf(modules,
                      [](const std::string& name) { return idsOfWords(endNames, {splitAt(name, ".").back()}); });
}

} // namespace ridgepoint
