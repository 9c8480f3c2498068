#pragma once

#include "core/accuracy/constants_file.h"
#include "core/accuracy/published_runs.h"

namespace ridgepoint {

/// Predicted over measured, less one: +0.05 is 5% too fast, or 5% too much memory. Unset where nothing was measured.
struct RunErrors {
    std::optional<double> speed;
    std::optional<double> memory;
    bool fits = false; // every published run did
};

RunErrors runErrors(const PublishedRun& run, const Constants& constants);

struct RunScore {
    const PublishedRun* run;
    RunErrors fitted;
    RunErrors leftOut; // with constants fitted without the run's source
    Evidence evidence; // that the other sources give
};

/// Of the errors' sizes.
struct ErrorSummary {
    std::size_t runs = 0;
    double median = 0;
    double p90 = 0;
};

struct Scores {
    ErrorSummary speed;
    ErrorSummary memory;
    std::size_t saidNotToFit = 0;
};

/// Of one source, one device, or one kind of run.
struct ScoreRow {
    std::string name;
    Scores fitted;
    Scores leftOut;
};

struct Accuracy {
    std::vector<RunScore> runs;
    EnumArray<RunKind, ScoreRow> byKind;
    std::vector<ScoreRow> bySource;
    std::vector<ScoreRow> byDevice; // of supervised training, named by preset id

    const ScoreRow& training() const { return byKind[RunKind::Training]; }
};

/// By default with the constants that are compiled in.
Accuracy measureAccuracy(const Constants& fitted = fittedConstants(),
                         const LeftOutConstants& leftOut = leftOutConstants());

/// The share of the left-out speeds that lie within their range.
double shareInRange(const Accuracy& accuracy, RunKind kind);

/// The object of `validate --json`; docs/accuracy.md lists its keys.
std::string writeAccuracy(const Accuracy& accuracy);

} // namespace ridgepoint
