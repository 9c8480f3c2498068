#pragma once

#include "core/accuracy/nearest_runs.h"
#include "core/cost/estimate.h"

namespace ridgepoint {

/// How close the nearest published runs are.
enum class Evidence { Measured, Near, Extrapolated };

/// What no published run covers at all, which makes an estimate extrapolated however near they are otherwise.
enum class Gap {
    CustomDevice,
    Device,
    OffloadingOnDevice,
    Fp4,
    Ssd,
    TwoOfFour,
    StandIn,
    Mamba,
    SpreadExperts,
    EagerOnDevice,
    UnusualCache,
    Rl
};

struct Backing {
    Evidence evidence;
    EnumSet<Gap> gaps;
    Neighbour nearest;
};

/// By the runs of all sources but `leftOut`.
Backing backingOf(const Scenario& scenario, std::string_view leftOut = {});

std::string_view evidenceId(Evidence evidence);
std::string evidenceLabel(Evidence evidence, Job job);

/// For each kind of evidence, the factor up and down that held 80% of the runs left out of the fit.
using RangeFactors = EnumArray<Evidence, double>;

struct TimeRange {
    Seconds low;
    Seconds high;
    Evidence evidence; // which sets its width
};

/// The factor up and down for this estimate. Generation's lies between those of prefill and decode, by their times.
double rangeFactor(Evidence evidence, const Estimate& result);

/// Of the run's time.
TimeRange likelyRange(const Scenario& scenario, const Estimate& result);

} // namespace ridgepoint
