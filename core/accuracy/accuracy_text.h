#pragma once

#include "core/accuracy/accuracy.h"

// The error against the published runs, in words and tables, for `validate` and the window alike.
namespace ridgepoint {

/// The headline errors, and how they were measured.
std::vector<std::string> accuracySummary(const Accuracy& accuracy);

using TableRow = std::vector<std::string>;

/// The run and four figures, then its device and its source.
TableRow runHeadings();
TableRow runRow(const RunScore& score);

struct RunTable {
    std::vector<std::string> summary;
    std::vector<RunScore> runs;
    TableRow headings;
    std::vector<TableRow> rows; // one per run, with the four figures of runRow()
};

RunTable allRunsTable(const Accuracy& accuracy);

/// The published runs nearest to a job, with what sets each apart from it.
RunTable nearestRunsTable(const Accuracy& accuracy, const Scenario& scenario);

TableRow sourceHeadings();
TableRow sourceRow(const ScoreRow& source);

/// With the constants fitted without the run's source. The run must have a rate.
double predictedRate(const RunScore& score);

/// "+4.2%"
std::string describeError(std::optional<double> error);

} // namespace ridgepoint
