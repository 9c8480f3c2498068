#pragma once

#include "core/advice/advice_draft.h"

// Changes that more than one kind of question proposes.
namespace ridgepoint {

/// The next kernel up: FlashAttention-2, then cuDNN.
Attention fasterAttention(Attention attention);

/// With padding-free batches, the next attention kernel and grouped experts, which cost nothing in memory or quality.
Scenario withoutWaste(const Leeway& leeway, Scenario scenario);

/// Whether a setting that was computed has a value that could have been typed, and so can be saved.
bool isInRange(const Scenario& scenario, std::string_view key);

/// The formats with a higher peak than the job's on its device, widest first.
std::vector<Idea> narrowerPrecisions(const AdviceDraft& draft);

Idea loraWith(const AdviceDraft& draft, WeightFormat frozenWeights);

Idea withoutExpertAdapters(const AdviceDraft& draft);
Idea withoutUpcast(const AdviceDraft& draft);

/// Ways to shrink the optimizer's state, mildest first.
std::vector<Idea> leanStates(const AdviceDraft& draft);

/// None for a job that is pruned in a way that saves time already.
std::vector<Idea> prunings(const AdviceDraft& draft);

/// On as many devices as the job has, unless `devices` says otherwise.
Idea onDevice(const AdviceDraft& draft, const Device& device, std::optional<Count> devices = std::nullopt);

/// The fastest layout on this many of the job's devices. Without `mayAdjust`, only the micro-batch follows.
std::optional<Scenario> fastestOn(const Leeway& leeway, const Scenario& job, Count devices, bool mayAdjust);

/// "2 × DGX Spark"
Idea moreDevices(const AdviceDraft& draft, Count devices);

inline constexpr Count mostDevicesAdvised = 4096;

} // namespace ridgepoint
