#pragma once

#include "core/cost/estimate.h"

namespace ridgepoint {

struct MemoryAtTime {
    Seconds time{};
    Moment moment = Moment::Start;
    MemoryParts parts;

    Bytes total() const;
};

/// The live memory of one device through a step. It runs straight between these points, whose times never fall, and
/// the fullest of which is the estimate's peak. Many passes, and those of a pipeline, are drawn as their envelope.
std::vector<MemoryAtTime> memoryCourseOf(const Scenario& scenario, const Estimate& result);

} // namespace ridgepoint
