#pragma once

#include "core/cost/estimate.h"

// Two scenarios held against each other.
namespace ridgepoint {

/// Of the time that the faster of two machines saves, the share that each limit gives. Unset unless they run the same
/// job, and one is noticeably faster.
std::optional<PerLimit<double>> gainByLimit(const Scenario& one, const Estimate& result, const Scenario& other,
                                            const Estimate& otherResult);

/// "Of the difference, 66% is compute and 31% is memory bandwidth." Where the jobs differ, it names in what instead.
std::string contrastSentence(const Scenario& one, const Estimate& result, const Scenario& other,
                             const Estimate& otherResult);

/// Says so when a preset that is held against another device no longer has its own speed.
std::string editedDeviceSentence(const Scenario& one, const Scenario& other);

} // namespace ridgepoint
