#pragma once

#include "core/cost/setup/constants.h"

#include <cstddef>

namespace ridgepoint {

/// What an engine of resources/data/engines.json does.
struct EngineTraits {
    bool eager;         // Python launches each kernel, and the cache is copied as it grows
    bool inProcess;     // it can run on the trainer's own weights
    bool continuous;    // a finished sequence leaves the batch, and prompts are read in chunks
    bool sharesPrompts; // the completions of a group read theirs once
    bool narrowMatmuls; // FP8 and FP4 weights are multiplied in that format, where the device has it
    bool quantizesHead; // and the embedding
    double Constants::*gapUs;
    double Constants::*matmulShare;
    double Constants::*sequenceUs; // null for none
};

/// By Generation::engine.
const EngineTraits& engineTraits(std::size_t engine);

} // namespace ridgepoint
