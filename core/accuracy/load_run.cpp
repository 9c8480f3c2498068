#include "core/accuracy/load_run.h"

#include "core/workspace/workspace_edits.h"

#include <algorithm>

namespace ridgepoint {

void loadPublishedRun(Workspace& workspace, const PublishedRun& run) {
    if (std::ranges::count(publishedRuns(), workspace.selected(), &PublishedRun::scenario) > 0) {
        workspace.selected() = run.scenario;
    } else {
        addScenario(workspace, run.scenario);
    }
}

} // namespace ridgepoint
