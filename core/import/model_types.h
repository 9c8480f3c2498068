#pragma once

#include "core/base/enum_array.h"
#include "core/model/model.h"

#include <span>
#include <string_view>

namespace ridgepoint {

/// Keys of a config.json that only some types obey. The others keep their trait, whatever the file says.
enum class ConfigKey {
    KvHeads,
    HeadDim,
    AttentionBias,
    MlpBias,
    QkvBias,
    SlidingWindow,
    UseSlidingWindow, // Qwen's switch, which is off by default
    LayerTypes,
    MaxWindowLayers,
    WindowPattern,
    SparseStep // with mlp_only_layers
};

/// One `model_type` of Hugging Face transformers.
struct ModelType {
    std::string_view id;
    /// Its traits, and the defaults of its configuration class. Zero means derived: kvHeads = heads,
    /// headDim = hidden / heads, ffn = 4 hidden, experts.ffn = ffn.
    ModelShape shape;
    EnumSet<ConfigKey> obeys{};
    Count windowPattern = 0; // every so many layers, one attends to the whole sequence; 0 for none
    Count denseLayers = 0;   // ahead of the first layer of experts
    Count sharedExperts = 0;
};

std::span<const ModelType> modelTypes();

/// Null for a type that is not modelled.
const ModelType* findModelType(std::string_view id);

} // namespace ridgepoint
