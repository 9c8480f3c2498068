#pragma once

#include "core/accuracy/constants_file.h"
#include "core/accuracy/published_runs.h"

namespace ridgepoint {

/// The constants that best explain `runs`, within their bounds. It starts from the priors, and is deterministic.
Constants fitConstants(const std::vector<PublishedRun>& runs);

struct Fit {
    Constants constants;
    LeftOutConstants leftOut;
    RangeFactors range{}; // from the left-out errors
};

/// Fits all published runs, and then all but each source in turn.
Fit fitPublishedRuns();

} // namespace ridgepoint
