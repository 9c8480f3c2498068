#pragma once

#include "core/cost/memory/memory_plan.h"
#include "core/cost/setup/setup.h"

// What an engine and a reference model hold, alone and beside a trainer.
namespace ridgepoint {

/// The training stage's plan with the reference, which is a second model unless LoRA's frozen weights serve.
MemoryPlan withReference(const MemoryPlan& training, const Setup& trainer);

/// An engine alone, without its cache: the weights that are its own, and what its passes need.
MemoryPlan planEngine(const Setup& engine, const Pass& prefill, double sequences);

/// An engine's plan with a cache that grows from one size at the first token to another at the last.
MemoryPlan withCache(const MemoryPlan& engine, Bytes first, Bytes last);

/// What a trainer's weights and optimizer leave for the cache of that engine, or what is left of the engine's share.
Bytes roomForCache(const MemoryPlan& training, const MemoryPlan& engine, std::optional<Bytes> share);

/// The fuller of a rollout, whose plan has its cache, and the training that follows it.
MemoryPlan fullerStage(const MemoryPlan& training, const MemoryPlan& engine, std::optional<Bytes> share);

} // namespace ridgepoint
