#include "core/accuracy/accuracy.h"

#include "core/base/mapped.h"
#include "core/cost/estimate.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

/// The value that `share` of `values` lie below, or 0 if there are none.
double percentile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    std::ranges::sort(values);
    return values[std::min(values.size() - 1, static_cast<std::size_t>(share * values.size()))];
}

ErrorSummary summarize(const std::vector<double>& sizes) {
    return {sizes.size(), percentile(sizes, 0.5), percentile(sizes, 0.9)};
}

Scores score(const std::vector<RunScore>& runs, RunErrors RunScore::*which) {
    std::vector<double> speed;
    std::vector<double> memory;
    std::size_t saidNotToFit = 0;
    for (const RunScore& run : runs) {
        const RunErrors& errors = run.*which;
        if (errors.speed) {
            speed.push_back(std::abs(*errors.speed));
        }
        if (errors.memory) {
            memory.push_back(std::abs(*errors.memory));
        }
        saidNotToFit += errors.fits ? 0 : 1;
    }
    return {summarize(speed), summarize(memory), saidNotToFit};
}

ScoreRow scoreRow(const std::string& name, const std::vector<RunScore>& runs) {
    return {name, score(runs, &RunScore::fitted), score(runs, &RunScore::leftOut)};
}

template <typename NameOf>
std::vector<ScoreRow> scoreRows(const std::vector<RunScore>& runs, NameOf nameOf) {
    std::map<std::string, std::vector<RunScore>> byName;
    for (const RunScore& run : runs) {
        byName[nameOf(*run.run)].push_back(run);
    }
    return mapped(byName, [](const auto& named) { return scoreRow(named.first, named.second); });
}

std::vector<RunScore> ofKind(std::vector<RunScore> runs, RunKind kind) {
    std::erase_if(runs, [kind](const RunScore& run) { return run.run->kind != kind; });
    return runs;
}

double rateAsMeasured(const PublishedRun& run, const Estimate& result) {
    if (run.kind == RunKind::Prefill || run.decodeOnly) {
        return run.decodeOnly ? result.generation.value().decodeRate : result.generation.value().prefillRate;
    }
    return run.countsTokens ? result.tokensPerSecond.value() : result.samplesPerSecond;
}

} // namespace

RunErrors runErrors(const PublishedRun& run, const Constants& constants) {
    const Estimate result = estimate(run.scenario, constants);
    RunErrors errors;
    if (run.rate) {
        errors.speed = rateAsMeasured(run, result) / *run.rate - 1;
    }
    if (run.peakBytes) {
        errors.memory = (run.peakIsReserved ? result.memory.reserved : result.memory.peak).value / *run.peakBytes - 1;
    }
    errors.fits = result.memory.fits;
    return errors;
}

Accuracy measureAccuracy(const Constants& fitted, const LeftOutConstants& leftOut) {
    Accuracy accuracy;
    for (const PublishedRun& run : publishedRuns()) {
        accuracy.runs.push_back({&run, runErrors(run, fitted), runErrors(run, leftOut.at(run.source)),
                                 backingOf(run.scenario, run.source).evidence});
    }
    for (const RunKind kind : enumerators<RunKind>) {
        accuracy.byKind[kind] = scoreRow(std::string(runKindId(kind)), ofKind(accuracy.runs, kind));
    }
    accuracy.bySource = scoreRows(accuracy.runs, [](const PublishedRun& run) { return run.source; });
    accuracy.byDevice = scoreRows(ofKind(accuracy.runs, RunKind::Training),
                                  [](const PublishedRun& run) { return run.scenario.hardware.base; });
    return accuracy;
}

double shareInRange(const Accuracy& accuracy, RunKind kind) {
    const auto held = std::ranges::count_if(ofKind(accuracy.runs, kind), [kind](const RunScore& run) {
        return run.leftOut.speed &&
               std::abs(std::log1p(*run.leftOut.speed)) <= std::log(rangeFactors(kind)[run.evidence]);
    });
    return static_cast<double>(held) / accuracy.byKind[kind].leftOut.speed.runs;
}

} // namespace ridgepoint
