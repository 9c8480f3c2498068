#include "core/charts/accuracy_chart.h"

#include "core/accuracy/accuracy_text.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

namespace ridgepoint {
namespace {

constexpr Ink oneDeviceInk = scenarioInk(0);
constexpr Ink clusterInk = scenarioInk(1);
constexpr Ink otherJobInk = scenarioInk(2);

Dot runDot(const RunScore& score, std::size_t index, bool selected) {
    const PublishedRun& run = *score.run;
    const double devices = run.scenario.cluster.devices;
    const std::string values =
        Phrase("Accuracy", "Measured {0}, predicted {1} ({2})")
            .with(formatThroughput(*run.rate, run.countsTokens),
                  formatThroughput(predictedRate(score), run.countsTokens), describeError(score.leftOut.speed));
    return {.at = {*run.rate / devices, predictedRate(score) / devices},
            .ink = run.kind != RunKind::Training ? otherJobInk
                   : devices == 1                ? oneDeviceInk
                                                 : clusterInk,
            .size = 0.55,
            .selected = selected,
            .hover = run.id + '\n' + values + '\n' + run.software,
            .tag = {0, static_cast<int>(index)}};
}

Line diagonal(double factor, LineStyle style) {
    constexpr double low = 1;
    constexpr double high = 1e8;
    return {.points = {{low, low * factor}, {high, high * factor}},
            .ink = {InkKind::Muted},
            .style = style,
            .emphasis = Emphasis::Faint};
}

} // namespace

Chart accuracyChart(const Accuracy& accuracy, std::optional<std::size_t> selectedRun) {
    const AxisRange usual{100, 1e5}; // widened for the dots
    Panel panel{.x = {Phrase("Accuracy", "Measured, per device (tokens/s or samples/s)").text(), AxisScale::Log,
                      TickStyle::Number, usual},
                .y = {Phrase("Accuracy", "Predicted").text(), AxisScale::Log, TickStyle::Number, usual}};
    panel.lines = {diagonal(1, LineStyle::Solid),
                   diagonal(1 / rangeFactors(RunKind::Training)[Evidence::Near], LineStyle::Dashed),
                   diagonal(rangeFactors(RunKind::Training)[Evidence::Near], LineStyle::Dashed)};
    for (std::size_t index = 0; index < accuracy.runs.size(); ++index) {
        if (accuracy.runs[index].run->rate) {
            panel.dots.push_back(runDot(accuracy.runs[index], index, index == selectedRun));
        }
    }
    return {.title = Phrase("Accuracy", "Predicted against measured").text(),
            .panels = {panel},
            .legend = {{Phrase("Accuracy", "One device").text(), oneDeviceInk},
                       {Phrase("Accuracy", "Several devices").text(), clusterInk},
                       {Phrase("Accuracy", "Generation, DPO and GRPO").text(), otherJobInk},
                       {Phrase("Accuracy", "Range near published runs").text(), {InkKind::Muted}, Swatch::DashedLine}}};
}

} // namespace ridgepoint
