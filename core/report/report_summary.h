#pragma once

#include "core/charts/shown_scenarios.h"
#include "core/report/report.h"

namespace ridgepoint {

/// They name their jobs where those differ.
std::vector<ReportCard> verdictCards(const std::vector<ShownScenario>& shown);

/// With more scenarios than this, the summary has a table in place of their cards.
inline constexpr std::size_t mostSummaryCards = 2;

/// One page at which a reader can stop: the answer, a chart, what would help most, and how far to trust it.
void addSummary(Report& report, const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint
