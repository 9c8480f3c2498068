#include "core/charts/check_chart.h"

#include "core/charts/roofline_chart.h"
#include "core/presets/hardware_presets.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

namespace ridgepoint {

Chart checkChart(const Scenario& scenario, int colour, const std::optional<RateCheck>& check) {
    constexpr double dotSize = 1;
    Scenario uncalibrated = scenario;
    uncalibrated.calibration.reset();
    const WorkTotal step = stepTotal(estimate(uncalibrated));
    const Ink ink = scenarioInk(colour);
    Chart chart =
        bareRooflineChart(ceilingRoof(scenario, leadingPrecision(scenario)), deviceLabel(scenario.hardware), ink);
    std::vector<Dot>& dots = chart.panels.front().dots;
    const std::string estimated = Phrase("Check", "Estimate").text();
    const FlopRate rate = check ? check->rate / check->speedRatio : step.rate(); // it may have judged the decode alone
    dots.push_back({.at = rooflinePoint(check ? check->intensity : step.intensity(), rate),
                    .ink = ink,
                    .style = DotStyle::Hollow,
                    .size = dotSize,
                    .label = estimated,
                    .hover = estimated + '\n' + formatRate(rate)});
    if (check) {
        const std::string measured = spellRate(check->measured);
        dots.push_back(
            {.at = rooflinePoint(check->intensity, check->rate),
             .ink = {check->verdict == RateVerdict::Impossible ? InkKind::Alert : InkKind::Text},
             .emphasis = Emphasis::Strong,
             .size = dotSize,
             .label = (check->shareOfBandwidth ? Phrase("Check", "{0}: {1} of the bandwidth")
                                               : Phrase("Check", "{0}: {1} of the peak"))
                          .with(measured, formatPercent(check->shareOfBandwidth.value_or(check->shareOfPeak))),
             .hover = measured + '\n' + formatRate(check->rate)});
    }
    return chart;
}

} // namespace ridgepoint
