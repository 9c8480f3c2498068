#pragma once

#include "core/cost/setup/setup.h"

namespace ridgepoint {

/// One replica's sequences, from their prompts to their last tokens.
struct Rollout {
    double sequences;
    double prompts;            // that are read: fewer, where a group shares one
    std::vector<Stage> stages; // the prefill first
    double decodePasses = 0;   // that a token takes through the model, one after the other
    double waves = 1;
    Bytes cache{};       // on the busiest device, at its fullest
    Bytes promptCache{}; // and after the prefill
};

/// With `room` for their cache, beyond which they run in waves.
Rollout rolloutOf(const Setup& engine, double sequences, double prompts, Bytes room = {INFINITY});

/// Before each rollout the engine gets the new weights. If it `swapsTrainer`, the two also change places in memory.
StageWork listHandover(const Setup& engine, bool swapsTrainer);

/// On the busiest device, of a sequence that has generated so many tokens.
Bytes sequenceCache(const Setup& engine, double generated);

/// Of the whole batch at its end, over the devices of a replica.
Bytes wholeCache(const Setup& engine, double sequences);

} // namespace ridgepoint
