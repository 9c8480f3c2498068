#pragma once

#include "core/schema/setting.h"
#include "core/workspace/workspace.h"

// Scenarios that run one job on different machines take a change to that job together.
namespace ridgepoint {

bool describesJob(const Setting& setting);

/// A workspace that compares jobs would lose its point if an edit reached them all.
bool hasOneJob(const Workspace& workspace);

} // namespace ridgepoint
