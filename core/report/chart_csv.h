#pragma once

#include "core/charts/shown_scenarios.h"
#include "core/compare/payback.h"
#include "core/sweep/sweep.h"

// The data of each chart, in base units and never translated. docs/export.md lists the columns.
namespace ridgepoint {

std::string rooflineCsv(const std::vector<ShownScenario>& shown);
std::string timeCsv(const std::vector<ShownScenario>& shown);
std::string memoryCsv(const std::vector<ShownScenario>& shown);
std::string flowCsv(const std::vector<ShownScenario>& shown, std::optional<Group> operation);
std::string timelineCsv(const std::vector<ShownScenario>& shown);
std::string memoryCourseCsv(const std::vector<ShownScenario>& shown);
std::string sweepChartCsv(const Sweep& sweep);
std::string sandboxCsv(const Workspace& workspace);
std::string paybackCsv(const Payback& payback);
std::string compareCsv(const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint
