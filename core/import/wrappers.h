#pragma once

#include "core/import/hf_keys.h"

#include <span>
#include <string_view>

namespace ridgepoint {

/// A `model_type` that holds a text model, and towers for images or sound.
struct Wrapper {
    /// What holds where its own tie_word_embeddings is absent.
    enum class Tie {
        Untied,
        Tied,
        AsText,
        WheneverText // and even where it is false
    };

    std::string_view id;
    std::string_view textType;
    Tie tie;
    /// The parameters of its towers and of what joins them to a text model that is `hidden` wide.
    double (*towers)(const HfKeys& config, double hidden);
    bool takesAnyText = false; // its text_config may name another type
};

std::span<const Wrapper> wrappers();

} // namespace ridgepoint
