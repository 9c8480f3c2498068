#pragma once

#include "core/analysis/advice.h"

// Questions with a goal. Their answers are advice too, whose speed-up is against the job as it is.
namespace ridgepoint {

/// The largest Llama-like model that fits, and that finishes by the deadline if there is one: with the settings as
/// they are, with those that save memory, and with each trade in quality that allows more. The largest first.
AdviceList largestModels(const Scenario& scenario, std::optional<Seconds> deadline = std::nullopt);

/// Whether the job finishes in time, the changes with which it would, and the longest run and largest model that do.
AdviceList meetDeadline(const Scenario& scenario, Seconds deadline);

} // namespace ridgepoint
