#include "core/workspace/shared_job.h"

#include <algorithm>

namespace ridgepoint {

bool describesJob(const Setting& setting) {
    return setting.section == Section::Model || setting.key.starts_with("training.");
}

bool hasOneJob(const Workspace& workspace) {
    const Scenario& first = workspace.entries.front().scenario;
    return std::ranges::all_of(workspace.entries, [&](const WorkspaceEntry& entry) {
        return entry.scenario.model == first.model && entry.scenario.training == first.training;
    });
}

} // namespace ridgepoint
