#pragma once

#include "core/advice/advice.h"

// Questions with a goal. Their answers are advice too, whose speed-up is against the job as it is.
namespace ridgepoint {

struct Deadline {
    Seconds time{};
    std::string text; // as it was typed
};

/// Throws InputError.
Deadline parseDeadline(std::string_view text);

/// The largest Llama-like model that fits, and that finishes by the deadline if there is one: with the settings as
/// they are, with those that save memory, and with each trade in quality that allows more. The largest first.
AdviceList largestModels(const Scenario& scenario, const std::optional<Deadline>& deadline = std::nullopt);

/// Whether the job finishes in time, the changes with which it would, and the longest run and largest model that do.
AdviceList meetDeadline(const Scenario& scenario, const Deadline& deadline);

} // namespace ridgepoint
