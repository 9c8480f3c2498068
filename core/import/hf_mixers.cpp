#include "core/import/hf_parts.h"
#include "core/import/hf_rules.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

/// Files from before transformers 5 have the second name of each pair.
constexpr HfKeys::Names scanOrAttention{"linear_attention", "mamba", "full_attention", "attention"};

bool isAttention(std::string_view kind) {
    return kind == "full_attention" || kind == "attention";
}

/// As the `kinds` say or, where none are listed, in the layers for which `attends` does not hold.
template <typename Test>
void placeMixer(ModelDraft& draft, BlockPart mixer, const std::vector<std::string>& kinds, Test attends) {
    forEachBlock(draft, [&](BlockGroup& block, Count layer) {
        if (!(kinds.empty() ? attends(layer) : isAttention(kinds[layer]))) {
            replacePart(block, BlockPart::Attention, mixer);
        }
    });
}

void keepOnly(BlockPart mixer, ModelDraft& draft) {
    std::ranges::fill(draft.blocks, BlockGroup{.parts = EnumSet<BlockPart>::of(mixer)});
}

Count expandedWidth(const HfKeys& config, const char* name, const ModelShape& shape) {
    const double width = std::floor(config.number({name}).value_or(2) * shape.hidden);
    if (!(width >= 1 && width <= HfKeys::largestCount)) {
        config.reject(name, Phrase("config", "It must be a small factor on hidden_size, such as 2.").text());
    }
    return static_cast<Count>(width);
}

Count timeStepRank(const HfKeys& config, const char* name, const ModelShape& shape) {
    return config.countOrAuto(name).value_or((shape.hidden + 15) / 16);
}

void splitIntoHeads(const HfKeys& config, const char* name, Count width, ScanShape& scan) {
    take(scan.heads, config.count({name}));
    scan.headDim = width / scan.heads;
    if (width % scan.heads != 0) {
        config.reject(name, Phrase("config", "It must divide the width of the Mamba layers, {0}.").with(width));
    }
}

void readBiasKeys(const HfKeys& config, HfKeys::Names ofMatrices, HfKeys::Names ofConvolution, ScanShape& scan) {
    scan.inputBias = scan.outputBias = config.flag(ofMatrices).value_or(false);
    take(scan.convolutionBias, config.flag(ofConvolution));
}

/// As a model of Mamba layers alone spells them.
void readPlainKeys(const HfKeys& config, ScanShape& scan) {
    take(scan.state, config.count({"state_size"}));
    take(scan.convolution, config.count({"conv_kernel"}));
    readBiasKeys(config, {"use_bias"}, {"use_conv_bias"}, scan);
}

/// As most hybrids spell them.
void readPrefixedKeys(const HfKeys& config, ScanShape& scan) {
    take(scan.state, config.count({"mamba_d_state"}));
    take(scan.convolution, config.count({"mamba_d_conv"}));
    readBiasKeys(config, {"mamba_proj_bias"}, {"mamba_conv_bias"}, scan);
}

void readPrefixedMamba2(const HfKeys& config, Count width, ScanShape& scan) {
    readPrefixedKeys(config, scan);
    splitIntoHeads(config, "mamba_n_heads", width, scan);
    take(scan.groups, config.count({"mamba_n_groups"}));
    take(scan.chunk, config.count({"mamba_chunk_size"}));
}

/// One letter for each layer: M, *, - or E.
std::string layerLetters(const HfKeys& config) {
    const char* listKey = config.firstPresent({"layers_block_type", "layer_types"});
    const char* name = listKey != nullptr ? listKey : "hybrid_override_pattern";
    std::string letters = listKey != nullptr ? "" : config.text({name}).value_or("ME*-");
    for (const std::string& kind : listKey != nullptr ? config.texts(listKey) : std::vector<std::string>()) {
        const bool scans = kind == "mamba" || kind == "linear_attention";
        letters += scans ? 'M' : isAttention(kind) ? '*' : kind == "mlp" ? '-' : kind == "moe" ? 'E' : '?';
    }
    if (letters.empty() || std::ssize(letters) > mostLayers || letters.find_first_not_of("M*-E") != std::string::npos) {
        config.reject(name, Phrase("config", "It must give from 1 to {0} layers, each of them mamba (M), attention "
                                             "(*), mlp (-) or moe (E).")
                                .with(mostLayers));
    }
    return letters;
}

} // namespace

void deltaNets(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    take(scan.heads, config.count({"linear_num_value_heads"}));
    take(scan.headDim, config.count({"linear_value_head_dim"}));
    take(scan.groups, config.count({"linear_num_key_heads"}));
    take(scan.state, config.count({"linear_key_head_dim"}));
    take(scan.convolution, config.count({"linear_conv_kernel_dim"}));
    const Count interval = config.count({"full_attention_interval"}).value_or(4);
    placeMixer(draft, BlockPart::DeltaNet, config.layerKinds("layer_types", draft.shape.layers, scanOrAttention),
               [interval](Count layer) { return (layer + 1) % interval == 0; });
}

void onlyMamba1(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    readPlainKeys(config, scan);
    scan.heads = config.count({"intermediate_size"}).value_or(expandedWidth(config, "expand", draft.shape));
    scan.rank = timeStepRank(config, "time_step_rank", draft.shape);
    keepOnly(BlockPart::Mamba1, draft);
}

void onlyMamba2(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    readPlainKeys(config, scan);
    splitIntoHeads(config, "num_heads", expandedWidth(config, "expand", draft.shape), scan);
    take(scan.groups, config.count({"n_groups"}));
    take(scan.chunk, config.count({"chunk_size"}));
    keepOnly(BlockPart::Mamba2, draft);
}

void mamba1ByPeriod(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    readPrefixedKeys(config, scan);
    scan.heads = expandedWidth(config, "mamba_expand", draft.shape);
    scan.rank = timeStepRank(config, "mamba_dt_rank", draft.shape);
    const Count period = config.count({"attn_layer_period"}).value_or(8);
    const Count offset = config.count({"attn_layer_offset"}, 0).value_or(4);
    placeMixer(draft, BlockPart::Mamba1, {}, [=](Count layer) { return layer % period == offset; });
}

void mamba2AsListed(const HfKeys& config, ModelDraft& draft) {
    readPrefixedMamba2(config, expandedWidth(config, "mamba_expand", draft.shape), draft.shape.scan);
    const char* name = config.has("layers_block_type") ? "layers_block_type" : "layer_types";
    placeMixer(draft, BlockPart::Mamba2, config.layerKinds(name, draft.shape.layers, scanOrAttention),
               [](Count) { return false; });
}

void mamba2BesideAttention(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    const Count width = config.isNull("mamba_d_ssm")
                            ? expandedWidth(config, "mamba_expand", draft.shape)
                            : config.count({"mamba_d_ssm"}).value_or(scan.heads * scan.headDim);
    readPrefixedMamba2(config, width, scan);
    take(scan.normed, config.flag({"mamba_rms_norm"}));
    scan.outputBias = config.flag({"projectors_bias"}).value_or(false);
    for (BlockGroup& block : draft.blocks) {
        block.parts.set(BlockPart::Mamba2);
    }
}

void onePartEach(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    take(scan.heads, config.count({"mamba_num_heads"}));
    take(scan.headDim, config.count({"mamba_head_dim"}));
    take(scan.state, config.count({"ssm_state_size"}));
    take(scan.groups, config.count({"mamba_n_groups", "n_groups"}));
    take(scan.convolution, config.count({"mamba_d_conv", "conv_kernel"}));
    take(scan.chunk, config.count({"mamba_chunk_size", "chunk_size"}));
    readBiasKeys(config, {"use_bias"}, {"mamba_conv_bias", "use_conv_bias"}, scan);

    constexpr std::array parts{BlockPart::Mamba2, BlockPart::Attention, BlockPart::Mlp, BlockPart::Experts};
    draft.blocks.clear();
    for (const char letter : layerLetters(config)) {
        draft.blocks.push_back({.parts = EnumSet<BlockPart>::of(parts.at(std::string_view("M*-E").find(letter)))});
    }
    draft.shape.layers = std::ssize(draft.blocks);
}

void shortConvolutions(const HfKeys& config, ModelDraft& draft) {
    ScanShape& scan = draft.shape.scan;
    take(scan.convolution, config.count({"conv_L_cache"}));
    readBiasKeys(config, {"conv_bias"}, {"conv_bias"}, scan);
    const std::vector<Count> attending = config.counts("full_attn_idxs", 0);
    const bool isListed = config.has("full_attn_idxs");
    placeMixer(draft, BlockPart::ShortConvolution,
               config.layerKinds("layer_types", draft.shape.layers, {"conv", "full_attention"}),
               [&](Count layer) { return !isListed || std::ranges::count(attending, layer) > 0; });
}

} // namespace ridgepoint
