#pragma once

#include "core/accuracy/published_runs.h"
#include "core/workspace/workspace.h"

namespace ridgepoint {

/// Adds the run and selects it. It takes the place of a selected run that is still as it was loaded, so that browsing
/// the runs does not fill the workspace. Throws InputError when the workspace is full.
void loadPublishedRun(Workspace& workspace, const PublishedRun& run);

} // namespace ridgepoint
