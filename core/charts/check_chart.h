#pragma once

#include "core/charts/chart.h"
#include "core/check/check.h"

namespace ridgepoint {

/// The scenario's roof, with a dot for its estimated step and one for the rate that was checked.
Chart checkChart(const Scenario& scenario, int colour, const std::optional<RateCheck>& check);

} // namespace ridgepoint
