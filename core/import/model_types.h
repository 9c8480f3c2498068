#pragma once

#include "core/base/enum_array.h"
#include "core/import/hf_keys.h"
#include "core/model/model.h"

#include <string_view>

namespace ridgepoint {

/// Keys of a config.json that only some types obey. The others keep their trait, whatever the file says.
enum class ConfigKey {
    KvHeads,
    HeadDim,
    HeadDimAsRotary, // another name for qk_rope_head_dim
    AttentionBias,
    QkvAttentionBias, // attention_bias, for all but the output
    MlpBias,
    QkvBias,
    SlidingWindow,
    UseSlidingWindow, // Qwen's switch, which is off by default
    LayerTypes,
    MaxWindowLayers,
    WindowPattern,
    TieEmbedding, // an older name, which wins
    GlobalLast    // the window's pattern is counted back from the last layer
};

struct ModelType;

/// A model while its config is read.
struct ModelDraft {
    const ModelType& type;
    ModelShape shape;
    std::vector<BlockGroup> blocks; // one for each layer, in order
};

/// Reads keys that not all types have: see hf_rules.h.
using ConfigRule = void (*)(const HfKeys&, ModelDraft&);

/// One `model_type` of Hugging Face transformers.
struct ModelType {
    std::string_view id;
    /// Its traits, and the defaults of its configuration class. Zero means derived: kvHeads = heads,
    /// headDim = hidden / heads, ffn = 4 hidden, experts.ffn = ffn.
    ModelShape shape;
    EnumSet<ConfigKey> obeys{};
    std::vector<ConfigRule> rules{};
    Count windowPattern = 0; // every so many layers, one attends to the whole sequence; 0 for none
    Count fullLayers = 28;   // ahead of the first sliding one, under max_window_layers
    Count denseLayers = 0;   // ahead of the first layer of experts
    Count sharedExperts = 0;
    bool biasedLogits = false;
    bool canTie = true;
};

/// Null for a type that is not modelled.
const ModelType* findModelType(std::string_view id);

} // namespace ridgepoint
