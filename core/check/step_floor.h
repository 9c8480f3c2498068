#pragma once

#include "core/check/measured_rate.h"

#include <algorithm>

namespace ridgepoint {

/// What no software can avoid in one step on one device, and how long that takes at the device's peaks.
/// Traffic that a better kernel could save is left out, so whatever is faster than this is truly impossible.
struct StepFloor {
    Flops matmulWork{};
    Seconds computeTime{};
    Bytes weightTraffic{}; // reading the weights once a pass, and in decode the cache
    Seconds memoryTime{};

    Seconds time() const { return std::max(computeTime, memoryTime); }
};

StepFloor stepFloor(const Scenario& scenario, const Estimate& result);

bool isPossible(const Scenario& scenario, MeasuredRate rate);

} // namespace ridgepoint
