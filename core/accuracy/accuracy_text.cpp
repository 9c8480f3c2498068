#include "core/accuracy/accuracy_text.h"

#include "core/base/mapped.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr const char* notMeasured = "–";

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string medianOf(const ErrorSummary& summary) {
    return summary.runs > 0 ? percent(summary.median) : notMeasured;
}

/// What tells it from the runs of the same model and method, with a comma before it.
std::string particularsOf(const PublishedRun& run) {
    const Scenario& job = run.scenario;
    if (!trains(job)) {
        return ", " + fmt::format("{} × ({} + {})", job.generation.batch,
                                  job.generation.context + job.generation.prompt, job.generation.output);
    }
    return job.training.checkpointing == Checkpointing::None ? "" : ", " + Phrase("Accuracy", "checkpointing").text();
}

} // namespace

std::vector<std::string> accuracySummary(const Accuracy& accuracy) {
    const Scores& fitted = accuracy.training().fitted;
    const Scores& leftOut = accuracy.training().leftOut;
    const auto longer = [](Evidence evidence) { return formatPercent(rangeFactors(RunKind::Training)[evidence] - 1); };
    const auto median = [&accuracy](RunKind kind) { return percent(accuracy.byKind[kind].leftOut.speed.median); };
    return {
        Phrase("Accuracy", "On sources left out of the fit, the speed of supervised training is off by a median of "
                           "{0}, and by under {1} in nine runs of ten. Its memory is off by a median of {2}. The "
                           "medians are {3} for generation, {4} for prefill alone, and {5} for DPO and GRPO.")
            .with(percent(leftOut.speed.median), percent(leftOut.speed.p90), percent(leftOut.memory.median),
                  median(RunKind::Generation), median(RunKind::Prefill), median(RunKind::Rl)),
        Phrase("Accuracy",
               "There are {0} measurements from {1} sources. Each is predicted with constants fitted to the other "
               "sources alone. With all in the fit, which flatters, the first three figures are {2}, {3} and {4}.")
            .with(accuracy.runs.size(), accuracy.bySource.size(), percent(fitted.speed.median),
                  percent(fitted.speed.p90), percent(fitted.memory.median)),
        Phrase("Accuracy",
               "The range beside a supervised run's time holds {0} of these runs. It allows {1} more time where "
               "published runs back a job, {2} near them, and {3} far from them. The results belong to "
               "their authors. Each run's settings are model-labelled: a language model read them from its "
               "scripts.")
            .with(formatPercent(shareInRange(accuracy, RunKind::Training)), longer(Evidence::Measured),
                  longer(Evidence::Near), longer(Evidence::Extrapolated)),
    };
}

TableRow runHeadings() {
    return {Phrase("Accuracy", "Run").text(),          Phrase("Accuracy", "Measured").text(),
            Phrase("Accuracy", "Predicted").text(),    Phrase("Accuracy", "Speed error").text(),
            Phrase("Accuracy", "Memory error").text(), Phrase("Accuracy", "Device").text(),
            Phrase("Accuracy", "Source").text()};
}

TableRow runRow(const RunScore& score) {
    const PublishedRun& run = *score.run;
    return {run.id,
            run.rate ? formatThroughput(*run.rate, run.countsTokens) : notMeasured,
            run.rate ? formatThroughput(predictedRate(score), run.countsTokens) : notMeasured,
            describeError(score.leftOut.speed),
            describeError(score.leftOut.memory),
            deviceLabel(run.scenario.hardware),
            run.source};
}

RunTable allRunsTable(const Accuracy& accuracy) {
    return {accuracySummary(accuracy), accuracy.runs, runHeadings(), mapped(accuracy.runs, runRow)};
}

RunTable nearestRunsTable(const Accuracy& accuracy, const Scenario& scenario) {
    constexpr std::size_t shown = 8;
    const Evidence evidence = backingOf(scenario).evidence;
    const double factor = rangeFactor(evidence, estimate(scenario));
    const Phrase lead = rlJobs.has(scenario.job)
                            ? Phrase("Accuracy", "There are few published runs of DPO and GRPO. An estimate is within "
                                                 "a factor of {2} of the real time in four cases of five.")
                            : Phrase("Accuracy", "These published runs are the most like your job. {0}, an estimate is "
                                                 "within {1} of the real time in four cases of five.");
    RunTable table{
        {lead.with(evidenceLabel(evidence, scenario.job), formatPercent(factor - 1), formatNumber(factor, 2)),
         Phrase("Accuracy", "No prediction here was tuned to its own source. The results belong to their authors. The "
                            "settings are model-labelled: a language model read them from the scripts.")
             .text()},
        {},
        runHeadings(),
        {}};
    table.headings.back() = Phrase("Accuracy", "Differs in").text();
    for (const Neighbour& neighbour : nearestRuns(scenario, shown)) {
        const Scenario& job = neighbour.run->scenario;
        table.runs.push_back(*std::ranges::find(accuracy.runs, neighbour.run, &RunScore::run));
        TableRow& row = table.rows.emplace_back(runRow(table.runs.back()));
        row.front() = fmt::format("{}, {}{} · {}", modelLabel(job.model), methodLabel(job),
                                  particularsOf(*neighbour.run), neighbour.run->software);
        row.back() = describeDifferences(neighbour);
    }
    return table;
}

TableRow sourceHeadings() {
    return {Phrase("Accuracy", "Source").text(), Phrase("Accuracy", "Speed, left out").text(),
            Phrase("Accuracy", "Speed, fitted").text(), Phrase("Accuracy", "Memory, left out").text(),
            Phrase("Accuracy", "Memory, fitted").text()};
}

TableRow sourceRow(const ScoreRow& source) {
    return {source.name, medianOf(source.leftOut.speed), medianOf(source.fitted.speed), medianOf(source.leftOut.memory),
            medianOf(source.fitted.memory)};
}

double predictedRate(const RunScore& score) {
    return score.run->rate.value() * (1 + score.leftOut.speed.value());
}

std::string describeError(std::optional<double> error) {
    return error ? fmt::format("{:+.1f}%", 100 * *error) : notMeasured;
}

} // namespace ridgepoint
