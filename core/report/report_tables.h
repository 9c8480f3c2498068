#pragma once

#include "core/advice/advice.h"
#include "core/charts/shown_scenarios.h"
#include "core/compare/comparison.h"
#include "core/report/report.h"
#include "core/text/phrase.h"

namespace ridgepoint {

/// A column per scenario, in as many tables as the width of a page needs.
void addComparisonTables(Report& report, const Comparison& comparison, const std::vector<ComparisonRow>& rows,
                         const Phrase& corner);

ReportTable verdictTable(const std::vector<ShownScenario>& shown);
ReportTable adviceTable(const AdviceList& advice);
ReportTable rangeTable(const std::vector<ShownScenario>& shown);

/// What the scenarios share of their job, cluster and sharing.
ReportTable settingsTable(const std::vector<ShownScenario>& shown);
ReportTable modelTable(const std::vector<ShownScenario>& shown);
ReportTable deviceTable(const Device& device);

} // namespace ridgepoint
