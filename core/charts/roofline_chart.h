#pragma once

#include "core/charts/shown_scenarios.h"
#include "core/cost/setup/roof.h"

#include <span>

namespace ridgepoint {

/// The visible scenarios with the roofs that they use, and the operations that matter in the selected one.
/// `estimates` has one per entry. A dot's tag holds the entry's index and its Group, or -1 for the whole step.
Chart rooflineChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state = {});

/// One roof with its ridge point and regions, and no dots yet.
Chart bareRooflineChart(const Roof& roof, const std::string& deviceName, Ink ink);

/// Where work of this intensity and rate lies on either chart.
ChartPoint rooflinePoint(Intensity intensity, FlopRate rate);

} // namespace ridgepoint
