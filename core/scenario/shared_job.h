#pragma once

#include "core/scenario/setting.h"
#include "core/scenario/workspace.h"

// Scenarios that run one job on different machines take a change to that job together.
namespace ridgepoint {

bool describesJob(const Setting& setting);

/// A workspace that compares jobs would lose its point if an edit reached them all.
bool hasOneJob(const Workspace& workspace);

} // namespace ridgepoint
