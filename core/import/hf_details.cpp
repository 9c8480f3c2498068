#include "core/import/hf_parts.h"
#include "core/import/hf_rules.h"
#include "core/text/phrase.h"

#include <cmath>

namespace ridgepoint {

/// Its kind is that of the type, where that has one by default.
void optionalQueryKeyNorm(const HfKeys& config, ModelDraft& draft) {
    QueryKeyNorm& norm = draft.shape.queryKeyNorm;
    const bool byDefault = norm != QueryKeyNorm::None;
    const char* name = draft.shape.norm == Norm::Layer ? "qk_layernorm" : "use_qk_norm";
    if (config.flag({name}).value_or(byDefault) != byDefault) {
        norm = byDefault ? QueryKeyNorm::None : QueryKeyNorm::PerHead;
    }
}

/// They bring a norm in each block, and one outside.
void perLayerEmbeddings(const HfKeys& config, ModelDraft& draft) {
    ModelShape& shape = draft.shape;
    takeOrClear(shape.perLayerWidth, config, "hidden_size_per_layer_input");
    if (shape.perLayerWidth == 0) {
        shape.perLayerVocab = 0;
        return;
    }
    take(shape.perLayerVocab, config.count({"vocab_size_per_layer_input"}));
    shape.normsPerLayer += 1;
    shape.extraParameters += shape.perLayerWidth;
}

/// Two thirds of the stated width, scaled and rounded up.
void adjustedMlpWidth(const HfKeys& config, ModelDraft& draft) {
    constexpr const char* scaleKey = "block_ffn_dim_multiplier";
    Count& width = draft.shape.ffn;
    take(width, config.count({"block_ff_dim"}));
    if (!config.flag({"block_auto_adjust_ff_dim"}).value_or(true)) {
        return;
    }
    width = std::max<Count>(1, 2 * width / 3);
    if (!config.isNull(scaleKey)) {
        const double scaled = std::floor(config.number({scaleKey}).value_or(1) * width);
        if (!(scaled >= 1 && scaled <= HfKeys::largestCount)) {
            config.reject(scaleKey, Phrase("config", "It must be a factor near 1.").text());
        }
        const Count step = config.count({"block_multiple_of"}).value_or(256);
        width = (static_cast<Count>(scaled) + step - 1) / step * step;
    }
}

void optionalNormBias(const HfKeys& config, ModelDraft& draft) {
    draft.shape.norm = config.flag({"norm_bias"}).value_or(false) ? Norm::Layer : Norm::LayerWithoutBias;
}

} // namespace ridgepoint
