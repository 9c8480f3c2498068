#pragma once

#include "core/workspace/workspace.h"

#include <vector>

namespace ridgepoint {

/// Runs whose errors are alike. Generation is its decode, or all of it.
enum class RunKind { Training, Generation, Prefill, Rl };

std::string_view runKindId(RunKind kind);

/// A run that someone else measured. Its scenario is model-labelled from their scripts. A run of generation with two
/// rates is two of these.
struct PublishedRun {
    std::string id;
    std::string source; // runs of one source share their software and its quirks
    std::string software;
    std::string url;
    Scenario scenario;
    RunKind kind = RunKind::Training;
    bool repeatsScenario = false; // of the one before it

    std::optional<double> rate; // tokens/s or samples/s, over all devices
    bool countsTokens = false;
    bool decodeOnly = false;
    std::optional<double> peakBytes; // per device
    bool peakIsReserved = false;     // so allocator slack is included
};

/// resources/data/runs.json
const std::vector<PublishedRun>& publishedRuns();

/// Adds the run and selects it. It takes the place of a selected run that is still as it was loaded, so that browsing
/// the runs does not fill the workspace. Throws InputError when the workspace is full.
void loadPublishedRun(Workspace& workspace, const PublishedRun& run);

} // namespace ridgepoint
