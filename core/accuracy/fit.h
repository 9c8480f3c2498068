#pragma once

#include "core/accuracy/constants_file.h"
#include "core/accuracy/published_runs.h"

namespace ridgepoint {

/// The constants that best explain `runs`, within their bounds. It starts from the priors, and is deterministic.
/// Supervised runs set the trainers' constants, and then the other runs set the engines'.
Constants fitConstants(const std::vector<PublishedRun>& runs);

struct Fit {
    Constants constants;
    LeftOutConstants leftOut;
    Ranges ranges{}; // from the left-out errors
};

/// Fits all published runs, and then all but each source in turn.
Fit fitPublishedRuns();

} // namespace ridgepoint
