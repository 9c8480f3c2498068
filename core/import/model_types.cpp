#include "core/import/model_types.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

using enum ConfigKey;

/// Most decoders obey these two.
template <typename... Keys>
constexpr EnumSet<ConfigKey> headsAnd(Keys... keys) {
    return EnumSet<ConfigKey>::of(KvHeads, HeadDim, keys...);
}

// From the configuration and modelling classes of transformers 5.17. It lacks exaone, which is Llama under other names.
// clang-format off
constexpr std::array types{
    ModelType{.id = "bert",
        .shape = {.family = Family::Encoder, .layers = 12, .hidden = 768, .heads = 12, .ffn = 3072, .vocab = 30522,
                  .context = 512, .gated = false, .tied = true, .learnedPositions = true, .tokenTypes = 2,
                  .norm = Norm::Layer, .qkvBias = true, .outputBias = true, .mlpBias = true, .dropout = true,
                  .head = Head::Pooler}},
    ModelType{.id = "deepseek_v2",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .headDim = 192, .ffn = 11008, .vocab = 102400,
                  .context = 2048, .experts = {.count = 64, .ffn = 1407},
                  .latent = {.kvRank = 512, .queryRank = 1536, .rotaryDim = 64, .valueDim = 128}},
        .obeys = EnumSet<ConfigKey>::of(AttentionBias, MlpBias), .sharedExperts = 2},
    ModelType{.id = "deepseek_v3",
        .shape = {.layers = 61, .hidden = 7168, .heads = 128, .headDim = 192, .ffn = 18432, .vocab = 129280,
                  .context = 4096, .experts = {.count = 256, .perToken = 8, .ffn = 2048},
                  .latent = {.kvRank = 512, .queryRank = 1536, .rotaryDim = 64, .valueDim = 128}},
        .obeys = EnumSet<ConfigKey>::of(AttentionBias), .denseLayers = 3, .sharedExperts = 1},
    ModelType{.id = "exaone",
        .shape = {.layers = 32, .hidden = 2048, .heads = 32, .vocab = 102400, .context = 2048},
        .obeys = headsAnd(AttentionBias, MlpBias)},
    ModelType{.id = "exaone4",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .kvHeads = 32, .ffn = 16384, .vocab = 102400,
                  .context = 2048, .queryKeyNorm = QueryKeyNorm::PerHead, .slidingWindow = 4096},
        .obeys = headsAnd(SlidingWindow, LayerTypes, WindowPattern), .windowPattern = 4},
    ModelType{.id = "gemma2",
        .shape = {.layers = 26, .hidden = 2304, .heads = 8, .kvHeads = 4, .headDim = 256, .ffn = 9216, .vocab = 256000,
                  .context = 8192, .tied = true, .normsPerLayer = 4, .softCappedLogits = true, .slidingWindow = 4096},
        .obeys = headsAnd(AttentionBias, SlidingWindow, LayerTypes), .windowPattern = 2},
    ModelType{.id = "gemma3_text",
        .shape = {.layers = 26, .hidden = 2304, .heads = 8, .kvHeads = 4, .headDim = 256, .ffn = 9216, .vocab = 262208,
                  .context = 131072, .tied = true, .normsPerLayer = 4, .queryKeyNorm = QueryKeyNorm::PerHead,
                  .slidingWindow = 4096},
        .obeys = headsAnd(AttentionBias, SlidingWindow, LayerTypes, WindowPattern), .windowPattern = 6},
    ModelType{.id = "gpt2",
        .shape = {.layers = 12, .hidden = 768, .heads = 12, .vocab = 50257, .context = 1024, .gated = false,
                  .tied = true, .learnedPositions = true, .norm = Norm::Layer, .qkvBias = true, .outputBias = true,
                  .mlpBias = true, .fusedQkv = true, .unfusedGelu = true, .dropout = true}},
    ModelType{.id = "gpt_neox",
        .shape = {.layers = 44, .hidden = 6144, .heads = 64, .ffn = 24576, .vocab = 50432, .context = 2048,
                  .gated = false, .norm = Norm::Layer, .qkvBias = true, .outputBias = true, .mlpBias = true,
                  .fusedQkv = true},
        .obeys = EnumSet<ConfigKey>::of(AttentionBias)},
    ModelType{.id = "gpt_oss",
        .shape = {.layers = 36, .hidden = 2880, .heads = 64, .kvHeads = 8, .headDim = 64, .ffn = 2880, .vocab = 201088,
                  .context = 131072, .qkvBias = true, .outputBias = true, .mlpBias = true, .attentionSinks = true,
                  .slidingWindow = 128, .experts = {.count = 128, .perToken = 4, .routerBias = true}},
        .obeys = headsAnd(AttentionBias, SlidingWindow, LayerTypes), .windowPattern = 2},
    ModelType{.id = "granite",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .ffn = 11008, .vocab = 32000, .context = 2048},
        .obeys = headsAnd(AttentionBias, MlpBias)},
    ModelType{.id = "llama",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .ffn = 11008, .vocab = 32000, .context = 2048},
        .obeys = headsAnd(AttentionBias, MlpBias)},
    ModelType{.id = "mistral",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .kvHeads = 8, .ffn = 14336, .vocab = 32000,
                  .context = 131072, .slidingWindow = 4096},
        .obeys = headsAnd(SlidingWindow, LayerTypes)},
    ModelType{.id = "mixtral",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .kvHeads = 8, .ffn = 14336, .vocab = 32000,
                  .context = 131072, .experts = {.count = 8, .perToken = 2}},
        .obeys = headsAnd(SlidingWindow)},
    ModelType{.id = "olmo2",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .ffn = 11008, .vocab = 50304, .context = 2048,
                  .queryKeyNorm = QueryKeyNorm::AllHeads},
        .obeys = headsAnd(AttentionBias)},
    ModelType{.id = "phi3",
        .shape = {.layers = 32, .hidden = 3072, .heads = 32, .ffn = 8192, .vocab = 32064, .context = 4096,
                  .fusedQkv = true, .fusedGateUp = true},
        .obeys = headsAnd(SlidingWindow)},
    ModelType{.id = "qwen2",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .kvHeads = 32, .ffn = 22016, .vocab = 151936,
                  .context = 32768, .qkvBias = true, .slidingWindow = 4096},
        .obeys = headsAnd(SlidingWindow, UseSlidingWindow, LayerTypes, MaxWindowLayers)},
    ModelType{.id = "qwen3",
        .shape = {.layers = 32, .hidden = 4096, .heads = 32, .kvHeads = 32, .headDim = 128, .ffn = 22016,
                  .vocab = 151936, .context = 32768, .queryKeyNorm = QueryKeyNorm::PerHead, .slidingWindow = 4096},
        .obeys = headsAnd(AttentionBias, SlidingWindow, UseSlidingWindow, LayerTypes, MaxWindowLayers)},
    ModelType{.id = "qwen3_moe",
        .shape = {.layers = 24, .hidden = 2048, .heads = 32, .kvHeads = 4, .ffn = 6144, .vocab = 151936,
                  .context = 32768, .queryKeyNorm = QueryKeyNorm::PerHead, .slidingWindow = 4096,
                  .experts = {.count = 128, .perToken = 8, .ffn = 768}},
        .obeys = headsAnd(AttentionBias, SlidingWindow, UseSlidingWindow, SparseStep)},
    ModelType{.id = "vit",
        .shape = {.family = Family::Vit, .layers = 12, .hidden = 768, .heads = 12, .ffn = 3072, .gated = false,
                  .learnedPositions = true, .norm = Norm::Layer, .qkvBias = true, .outputBias = true, .mlpBias = true,
                  .head = Head::Pooler, .image = 224, .patch = 16},
        .obeys = EnumSet<ConfigKey>::of(HeadDim, QkvBias)},
};
// clang-format on

} // namespace

std::span<const ModelType> modelTypes() {
    return types;
}

const ModelType* findModelType(std::string_view id) {
    const auto* type = std::ranges::find(types, id, &ModelType::id);
    return type != types.end() ? type : nullptr;
}

} // namespace ridgepoint
