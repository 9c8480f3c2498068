#include "core/accuracy/accuracy_text.h"

#include "core/presets/hardware_presets.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

namespace ridgepoint {
namespace {

constexpr const char* notMeasured = "–";

std::string percent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string medianOf(const ErrorSummary& summary) {
    return summary.runs > 0 ? percent(summary.median) : notMeasured;
}

} // namespace

std::vector<std::string> accuracySummary(const Accuracy& accuracy) {
    const Scores& fitted = accuracy.overall.fitted;
    const Scores& leftOut = accuracy.overall.leftOut;
    const Constants& constants = fittedConstants();
    return {
        Phrase("Accuracy", "On sources left out of the fit, speed is off by a median of {0}, and by under {1} in nine "
                           "runs of ten. Memory is off by a median of {2}.")
            .with(percent(leftOut.speed.median), percent(leftOut.speed.p90), percent(leftOut.memory.median)),
        Phrase("Accuracy", "There are {0} published runs from {1} sources. Each is predicted with constants fitted to "
                           "the other sources alone. With all in the fit, which flatters, the three figures are {2}, "
                           "{3} and {4}.")
            .with(accuracy.runs.size(), accuracy.bySource.size(), percent(fitted.speed.median),
                  percent(fitted.speed.p90), percent(fitted.memory.median)),
        Phrase("Accuracy", "The range beside each training time, from {0} shorter to {1} longer, holds at least 80% of "
                           "these runs. The results belong to their authors. Each run's settings are model-labelled: "
                           "a language model read them from its scripts.")
            .with(formatPercent(1 - constants.rangeLow), formatPercent(constants.rangeHigh - 1)),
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
