#pragma once

#include "core/charts/chart.h"
#include "core/workspace/workspace.h"

namespace ridgepoint {

/// One roof, that of the selected scenario's device, and the sandbox's dot. Its axes suit any size and precision.
Chart sandboxChart(const Workspace& workspace);

} // namespace ridgepoint
