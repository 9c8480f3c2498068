#pragma once

#include "core/charts/chart.h"
#include "core/explain/breakdown.h"
#include "core/workspace/workspace.h"

#include <span>

namespace ridgepoint {

/// The whole run and the limits of each visible scenario, and below them the step by stage or operation. Tags are as on
/// the roofline.
Chart timeChart(const Workspace& workspace, std::span<const Estimate> estimates,
                std::optional<Group> selectedGroup = {});

} // namespace ridgepoint
