#include "core/import/hf_parts.h"
#include "core/import/hf_rules.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <charconv>
#include <functional>

namespace ridgepoint {
namespace {

/// "LLLG" spells out three local layers and a global one.
Count windowPattern(const HfKeys& config, const ModelType& type) {
    constexpr const char* name = "sliding_window_pattern";
    if (!type.obeys.has(ConfigKey::WindowPattern)) {
        return type.windowPattern;
    }
    if (config.isText(name) && config.text({name})->ends_with('G')) {
        return static_cast<Count>(config.text({name})->size());
    }
    return config.count({name}, 0).value_or(type.windowPattern);
}

/// As `layer_types` says, if it is there and counts; otherwise the layers for which `byDefault` holds.
template <typename Test>
void markSliding(const HfKeys& config, ModelDraft& draft, Test byDefault) {
    const bool isListed = draft.type.obeys.has(ConfigKey::LayerTypes) && config.has("layer_types");
    const std::vector<std::string> kinds = isListed ? config.texts("layer_types") : std::vector<std::string>();
    forEachBlock(draft, [&](BlockGroup& block, Count layer) {
        const std::string kind = layer < std::ssize(kinds) ? kinds[layer] : "";
        block.sliding = draft.shape.slidingWindow > 0 &&
                        (isListed ? kind == "sliding_attention" || kind == "chunked_attention" : byDefault(layer));
    });
}

/// A test of a layer's number. Despite its name, `no_rope_layers` has a 1 for each layer that is rotary.
auto rotaryLayers(const HfKeys& config) {
    return [listed = config.counts("no_rope_layers", 0),
            interval = config.count({"no_rope_layer_interval"}).value_or(4)](Count layer) {
        return layer < std::ssize(listed) ? listed[layer] != 0 : (layer + 1) % interval != 0;
    };
}

/// What transformers 5.17 saves in place of global_head_dim: {"05": {"head_dim": 512}}
void readHeadsByLayer(const HfKeys& byLayer, ModelDraft& draft) {
    for (const std::string& name : byLayer.names()) {
        Count layer = -1;
        std::from_chars(name.data(), name.data() + name.size(), layer);
        const std::optional<HfKeys> own = byLayer.object(name.c_str());
        if (layer < 0 || layer >= draft.shape.layers || !own) {
            byLayer.reject(name.c_str(), Phrase("config", "It must describe one of the model's layers.").text());
        }
        draft.blocks[layer].headDim = own->count({"head_dim"}).value_or(0);
        draft.blocks[layer].kvHeads = own->count({"num_key_value_heads"}).value_or(0);
    }
}

} // namespace

void readWindow(const HfKeys& config, ModelDraft& draft) {
    using enum ConfigKey;
    const ModelType& type = draft.type;
    takeOrClear(draft.shape.slidingWindow, config, "sliding_window", longestContext);
    if (type.obeys.has(UseSlidingWindow) && !config.flag({"use_sliding_window"}).value_or(false)) {
        draft.shape.slidingWindow = 0;
    }
    const Count first =
        type.obeys.has(MaxWindowLayers) ? config.count({"max_window_layers"}, 0).value_or(type.fullLayers) : 0;
    const Count pattern = windowPattern(config, type);
    markSliding(config, draft, [&](Count layer) {
        const Count place = type.obeys.has(GlobalLast) ? draft.shape.layers - 1 - layer : layer + 1;
        return layer >= first && (pattern == 0 || place % pattern != 0);
    });
}

void chunkedWhereRotary(const HfKeys& config, ModelDraft& draft) {
    takeOrClear(draft.shape.slidingWindow, config, "attention_chunk_size", longestContext);
    markSliding(config, draft, rotaryLayers(config));
}

void slidingWhereNotRotary(const HfKeys& config, ModelDraft& draft) {
    markSliding(config, draft, std::not_fn(rotaryLayers(config)));
}

void localInEncoder(const HfKeys& config, ModelDraft& draft) {
    takeOrClear(draft.shape.slidingWindow, config, "local_attention", longestContext);
    const Count pattern = config.count({"global_attn_every_n_layers"}).value_or(draft.type.windowPattern);
    markSliding(config, draft, [pattern](Count layer) { return layer % pattern != 0; });
}

void wideGlobalHeads(const HfKeys& config, ModelDraft& draft) {
    constexpr Count usualHeadDim = 512;
    const bool keysAsValues = config.flag({"attention_k_eq_v"}).value_or(false);
    const bool isByLayer = config.has("per_layer_config") || config.isNull("per_layer_config");
    draft.blocks.back().sliding = false;
    for (BlockGroup& block : draft.blocks) {
        if (!block.sliding && keysAsValues) {
            block.keysAndValues = KeysAndValues::KeysAsValues;
        }
        if (!block.sliding && !isByLayer) {
            block.headDim = config.count({"global_head_dim"}).value_or(usualHeadDim);
            block.kvHeads = keysAsValues ? config.count({"num_global_key_value_heads"}).value_or(0) : 0;
        }
    }
    if (const std::optional<HfKeys> byLayer = config.object("per_layer_config")) {
        readHeadsByLayer(*byLayer, draft);
    }
}

void sharedKeysAndValues(const HfKeys& config, ModelDraft& draft) {
    const Count layers = draft.shape.layers;
    const Count first = layers - config.count({"num_kv_shared_layers"}, 0, layers - 1).value_or(0);
    const bool widens = config.flag({"use_double_wide_mlp"}).value_or(false);
    std::for_each(draft.blocks.begin() + first, draft.blocks.end(), [widens](BlockGroup& block) {
        block.keysAndValues = KeysAndValues::Shared;
        block.mlpMultiple = widens ? 2 : 1;
    });
}

} // namespace ridgepoint
