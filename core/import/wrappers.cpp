#include "core/import/wrappers.h"

#include <array>
#include <cmath>

// From the configuration and modelling classes of transformers 5.17.
namespace ridgepoint {
namespace {

/// The sizes of one tower.
class Tower {
public:
    Tower(const HfKeys& config, const char* name) : m_keys(config.object(name)) {}

    bool exists() const { return m_keys.has_value(); }
    double operator()(const char* name, Count byDefault) const {
        return m_keys ? m_keys->count({name}).value_or(byDefault) : byDefault;
    }
    std::vector<Count> list(const char* name, std::vector<Count> byDefault) const {
        return m_keys && m_keys->has(name) ? m_keys->counts(name, 0) : std::move(byDefault);
    }
    bool flag(const char* name, bool byDefault) const {
        return m_keys ? m_keys->flag({name}).value_or(byDefault) : byDefault;
    }

private:
    std::optional<HfKeys> m_keys;
};

double squared(double value) {
    return value * value;
}

double biased(double inputs, double outputs) {
    return (inputs + 1) * outputs;
}

/// Attention, an MLP of two matrices and two layer norms, all with biases.
double classicBlock(double width, double ffn) {
    return 4 * biased(width, width) + biased(width, ffn) + biased(ffn, width) + 4 * width;
}

double siglip(const HfKeys& config, double hidden) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 768);
    const double block = classicBlock(width, size("intermediate_size", 3072));
    const double patch = size("patch_size", 16);
    const double positions = squared(std::floor(size("image_size", 224) / patch));
    const double poolingHead = size.flag("vision_use_head", true) ? block - width : 0;
    return biased(size("num_channels", 3) * squared(patch), width) + (positions + 3 + hidden) * width +
           size("num_hidden_layers", 12) * block + poolingHead;
}

double pixtral(const HfKeys& config, double hidden) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 1024);
    const double block = width * (4 * width + 3 * size("intermediate_size", 4096) + 2);
    const double merged = squared(config.count({"spatial_merge_size"}).value_or(2)) * width;
    const double biases = config.flag({"multimodal_projector_bias"}).value_or(false) ? 2 * hidden : 0;
    return (size("num_channels", 3) * squared(size("patch_size", 16)) + 2 + merged + hidden) * width +
           size("num_hidden_layers", 24) * block + squared(hidden) + biases;
}

double qwenPixels(const Tower& size, Count patch) {
    return size("in_channels", 3) * size("temporal_patch_size", 2) * squared(size("patch_size", patch));
}

double qwenMerger(const Tower& size, double width, double outputs) {
    const double merged = width * squared(size("spatial_merge_size", 2));
    return biased(merged, merged) + biased(merged, outputs);
}

double qwen2Vision(const HfKeys& config, double /*hidden*/) {
    const Tower size(config, "vision_config");
    const double width = size("embed_dim", 1280);
    return (qwenPixels(size, 14) + 2) * width + size("depth", 32) * classicBlock(width, size("mlp_ratio", 4) * width) +
           qwenMerger(size, width, size("hidden_size", 3584));
}

double qwen25Vision(const HfKeys& config, double /*hidden*/) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 3584);
    const double ffn = size("intermediate_size", 3420);
    const double block = classicBlock(width, ffn) + biased(width, ffn) - 2 * width; // gated, with RMS norms
    return (qwenPixels(size, 14) + 1) * width + size("depth", 32) * block +
           qwenMerger(size, width, size("out_hidden_size", 3584));
}

double qwen35Vision(const HfKeys& config, double /*hidden*/) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 1152);
    return (qwenPixels(size, 16) + size("num_position_embeddings", 2304) + 3) * width +
           size("depth", 27) * classicBlock(width, size("intermediate_size", 4304)) +
           qwenMerger(size, width, size("out_hidden_size", 3584));
}

/// Some of its layers have a merger of their own.
double qwen3Vision(const HfKeys& config, double hidden) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 1152);
    const double merger =
        qwenMerger(size, width, size("out_hidden_size", 3584)) + 2 * width * squared(size("spatial_merge_size", 2));
    return qwen35Vision(config, hidden) + size.list("deepstack_visual_indexes", {8, 16, 24}).size() * merger;
}

double llama4Vision(const HfKeys& config, double hidden) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 768);
    const double ffn = size("intermediate_size", 5632);
    const double patch = size("patch_size", 14);
    const double positions = squared(std::floor(size("image_size", 448) / patch)) + 1;
    return (size("num_channels", 3) * squared(patch) + positions + 5) * width +
           size("num_hidden_layers", 34) * classicBlock(width, ffn) + ffn * size("projector_input_dim", 4096) +
           squared(size("projector_output_dim", 4096)) + size("vision_output_dim", 7680) * hidden;
}

double museVision(const HfKeys& config, double hidden) {
    const Tower size(config, "vision_config");
    const double width = size("hidden_size", 1536);
    const double pixels = 3 * size("patch_temporal", 2) * squared(size("patch_size", 14));
    const double projector = config.count({"projector_hidden_size"}).value_or(4096);
    return (pixels + size("pos_emb_height", 32) * size("pos_emb_width", 32) + 4) * width +
           size("num_hidden_layers", 50) * classicBlock(width, size("intermediate_size", 8960)) +
           projector * (config.count({"out_hidden_size"}).value_or(6144) + projector + hidden);
}

double gemma4Vision(const Tower& size, double hidden) {
    const double width = size("hidden_size", 768);
    const double headDim = size("head_dim", 64);
    const double heads = size("num_attention_heads", 12) + size("num_key_value_heads", 12);
    const double block = width * (2 * heads * headDim + 3 * size("intermediate_size", 3072) + 4) + 2 * headDim;
    return (3 * squared(size("patch_size", 16)) + 2 * size("position_embedding_size", 10240) + hidden) * width +
           size("num_hidden_layers", 16) * block;
}

/// Conformer blocks, behind two convolutions.
double gemma4Audio(const Tower& size, double hidden) {
    const double width = size("hidden_size", 1024);
    std::vector<Count> channels = size.list("subsampling_conv_channels", {128, 32});
    channels.resize(2);
    const double first = channels.front();
    const double second = channels.back();
    const double block =
        width * (24 * width + size("conv_kernel_size", 5) + 9) + std::floor(width / size("num_attention_heads", 8));
    const double outputs = size("output_proj_dims", 1536);
    return 10 * first + (9 * first + 1 + std::floor(first / 4) * width) * second +
           size("num_hidden_layers", 12) * block + biased(width, outputs) + outputs * hidden;
}

double gemma4Towers(const HfKeys& config, double hidden) {
    const Tower vision(config, "vision_config");
    const Tower audio(config, "audio_config");
    return (vision.exists() ? gemma4Vision(vision, hidden) : 0) + (audio.exists() ? gemma4Audio(audio, hidden) : 0);
}

/// Patches and sound go straight into the text model.
double gemma4Embedders(const HfKeys& config, double hidden) {
    const Tower vision(config, "vision_config");
    const Tower audio(config, "audio_config");
    const double pixels = 3 * squared(vision("patch_size", 16) * vision("pooling_kernel_size", 3));
    const double ofImages = 2 * pixels +
                            (pixels + 5 + 2 * vision("mm_posemb_size", 1120)) * vision("mm_embed_dim", 3840) +
                            vision("output_proj_dims", 3840) * hidden;
    return (vision.exists() ? ofImages : 0) + (audio.exists() ? audio("audio_embed_dim", 640) * hidden : 0);
}

} // namespace

std::span<const Wrapper> wrappers() {
    using enum Wrapper::Tie;
    static constexpr auto rows = std::to_array<Wrapper>({
        {"gemma3", "gemma3_text", Tied, siglip},
        {"gemma4", "gemma4_text", Tied, gemma4Towers},
        {"gemma4_unified", "gemma4_unified_text", Tied, gemma4Embedders},
        {"llama4", "llama4_text", AsText, llama4Vision},
        {"mistral3", "mistral", AsText, pixtral, true}, // its class says tied, but checkpoints without the key are not
        {"muse_glimmer", "muse_glimmer_text", Untied, museVision},
        {"qwen2_5_vl", "qwen2_5_vl_text", WheneverText, qwen25Vision},
        {"qwen2_vl", "qwen2_vl_text", WheneverText, qwen2Vision},
        {"qwen3_5", "qwen3_5_text", Untied, qwen35Vision},
        {"qwen3_5_moe", "qwen3_5_moe_text", Untied, qwen35Vision},
        {"qwen3_vl", "qwen3_vl_text", Untied, qwen3Vision},
        {"qwen3_vl_moe", "qwen3_vl_moe_text", Untied, qwen3Vision},
    });
    return rows;
}

} // namespace ridgepoint
