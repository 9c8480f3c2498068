#pragma once

#include "core/charts/chart.h"
#include "core/cost/setup/roof.h"
#include "core/explain/breakdown.h"
#include "core/workspace/workspace.h"

#include <span>

namespace ridgepoint {

struct RooflineOptions {
    std::optional<Group> selectedGroup{};
    bool interactive = false; // marks the selected dot, and lets roofs be dragged
};

/// The visible scenarios, the selected one in full detail. `estimates` has one per entry. It has one panel, to which
/// a caller may add dots. A dot's tag holds the entry's index and its Group, or -1 for the whole step.
Chart rooflineChart(const Workspace& workspace, std::span<const Estimate> estimates,
                    const RooflineOptions& options = {});

/// One roof with its ridge point and regions, and no dots yet.
Chart bareRooflineChart(const Roof& roof, const std::string& deviceName, Ink ink);

/// Where work of this intensity and rate lies on either chart.
ChartPoint rooflinePoint(Intensity intensity, FlopRate rate);

} // namespace ridgepoint
