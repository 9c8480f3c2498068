#pragma once

#include "core/advice/advice_draft.h"

// The levers of a job that generates.
namespace ridgepoint {

/// The engine's first format of 8 bits and its first of 4, where they are narrower than the job's.
std::vector<Idea> quantizedWeights(const AdviceDraft& draft);

Idea fp8Cache(const AdviceDraft& draft);

/// The narrowest of those weights together with that cache.
Idea leanestGeneration(const AdviceDraft& draft);

/// Half the longest output, for the same number of samples.
Idea shorterCap(const AdviceDraft& draft);

/// Every engine but the job's own.
std::vector<Idea> otherEngines(const AdviceDraft& draft);

/// Generation as it is or, where that does not fit, the same requests in the largest batch that does.
std::optional<Scenario> withFittingSequences(const Leeway& leeway, Scenario scenario);

} // namespace ridgepoint
