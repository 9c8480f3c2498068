#include "core/charts/roofline_chart.h"

#include "core/base/mapped.h"
#include "core/charts/roofs.h"
#include "core/charts/shown_scenarios.h"
#include "core/explain/names.h"
#include "core/presets/hardware_presets.h"
#include "core/text/format.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

/// With more scenarios than this, only the leading one and the baseline show their operations, and roofs that no
/// work runs under are left out.
constexpr std::size_t fewScenarios = 3;

Chart emptyRoofline() {
    Chart chart{.title = Phrase("charts", "Roofline of one training step").text()};
    chart.panels.push_back({.x = {Phrase("charts", "Arithmetic intensity (FLOP/byte)").text(), AxisScale::Log},
                            .y = {Phrase("charts", "Speed per device (TFLOP/s)").text(), AxisScale::Log}});
    return chart;
}

/// Ends at quarters of a decade, so that the axes stand still while a slider moves the dots.
AxisRange roundedOutwards(double low, double high) {
    return {std::pow(10.0, std::floor(4 * std::log10(low)) / 4), std::pow(10.0, std::ceil(4 * std::log10(high)) / 4)};
}

/// Shows every dot and ridge, with room for their labels.
void fitAxes(Panel& panel) {
    ChartPoint low{1, INFINITY};
    ChartPoint high{0, 0};
    for (const Dot& dot : panel.dots) {
        low = {std::min(low.x, dot.at.x), std::min(low.y, dot.at.y)};
        high = {std::max(high.x, dot.at.x), std::max(high.y, dot.at.y)};
    }
    for (const Line& line : panel.lines) {
        const ChartPoint top = line.points.back();
        high.y = std::max(high.y, top.y);
        if (line.points.front().y < top.y) {
            low.y = std::min(low.y, top.y / top.x); // the slope at one FLOP per byte
        }
    }
    panel.x.range = roundedOutwards(low.x / 1.5, high.x * 7);
    panel.y.range = roundedOutwards(low.y / 1.6, high.y * 1.8);
}

/// Each dot is held against the ridge of the format that it runs in.
std::string describeSide(const ShownScenario& shown, const WorkTotal& work) {
    if (!work.group) { // its parts stand on both sides
        return Phrase("charts", "The average of all operations").text();
    }
    const Roof roof = ratedRoof(*shown.scenario, work.precision);
    const Phrase side = work.bound == Limit::Bandwidth ? Phrase("charts", "Memory-bound: left of the {0} ridge, {1}")
                        : work.bound == Limit::Compute ? Phrase("charts", "Compute-bound: right of the {0} ridge, {1}")
                                                       : Phrase("charts", "Limited by overhead, not by the roofline");
    return side.with(precisionLabel(roof.precision), formatNumber(roof.ridge().value));
}

std::string describeWork(const ShownScenario& shown, const WorkTotal& work) {
    const FlopRate peak = ratedRoof(*shown.scenario, work.precision).compute;
    const std::string time = formatDuration(work.seconds);
    return hoverLines({dotted(shown.label, groupLabel(work.group)),
                       work.group ? Phrase("charts", "Time: {0}, {1} of the step")
                                        .with(time, formatShare(work.seconds / shown.result->stepTime))
                                  : Phrase("charts", "Time: {0}").with(time),
                       Phrase("charts", "Intensity: {0}").with(formatIntensity(work.intensity())),
                       Phrase("charts", "Speed: {0}, {1} of the peak")
                           .with(formatRate(work.rate()), formatPercent(work.rate() / peak)),
                       describeSide(shown, work),
                       Phrase("charts", "Waits on memory: {0} of its time").with(formatPercent(work.waitingShare()))});
}

Dot dotOf(const ShownScenario& shown, const WorkTotal& work, const RooflineOptions& options) {
    return {.at = rooflinePoint(work.intensity(), work.rate()),
            .ink = shown.ink,
            .selected = options.interactive && shown.leading && options.selectedGroup == work.group,
            .hover = describeWork(shown, work),
            .tag = shown.tag(work.group)};
}

void addStepDot(Panel& panel, const ShownScenario& shown, bool crowded, const RooflineOptions& options) {
    if (const WorkTotal step = stepTotal(*shown.result); step.hasDot()) {
        Dot& dot = panel.dots.emplace_back(dotOf(shown, step, options));
        dot.style = DotStyle::Ringed;
        dot.emphasis = shown.leading || !crowded ? Emphasis::Strong : Emphasis::Normal;
        dot.fineLabel = dot.emphasis != Emphasis::Strong;
        dot.size = shown.leading ? 0.75 : 0.62;
        dot.label = shown.label;
        if (!shown.result->memory.fits) {
            dot.labelNote = Phrase("charts", "(does not fit)").text();
            dot.hover = hoverLines({dot.hover, Phrase("charts", "Does not fit").text()});
        }
    }
}

void addOperationDots(Panel& panel, const ShownScenario& shown, const RooflineOptions& options) {
    std::vector<WorkTotal> totals = mainTotals(*shown.result);
    std::ranges::stable_sort(totals, std::greater{}, &WorkTotal::seconds); // the first get the best places for labels
    for (const WorkTotal& work : totals) {
        if (!work.hasDot()) {
            continue;
        }
        const double share = work.seconds / shown.result->stepTime;
        Dot& dot = panel.dots.emplace_back(dotOf(shown, work, options));
        dot.size = std::sqrt(0.16 + 3.2 * share); // its area grows with its time
        dot.emphasis = shown.leading ? Emphasis::Normal : Emphasis::Faint;
        dot.label = shown.leading ? groupLabel(work.group) + ' ' + formatShare(share) : "";
        dot.fineLabel = share < 0.1;
    }
}

/// From the baseline's dots to their counterparts: of the whole step for all, and of operations for `detailed`.
void addArrows(Panel& panel, const Estimate& baseline, int baselineSeries, std::optional<int> detailed) {
    constexpr double worthAnArrow = 0.05; // of the baseline's step
    for (const Dot& dot : panel.dots) {
        const std::optional<Group> group = groupOf(dot.tag);
        const bool wanted =
            dot.tag.series >= 0 && dot.tag.series != baselineSeries && (!group || dot.tag.series == detailed);
        const std::optional<WorkTotal> origin = wanted ? totalOf(baseline, group) : std::nullopt;
        if (origin && origin->hasDot() && origin->seconds > worthAnArrow * baseline.stepTime) {
            panel.arrows.push_back({rooflinePoint(origin->intensity(), origin->rate()), dot.at, dot.ink,
                                    group ? Emphasis::Faint : Emphasis::Normal});
        }
    }
}

void addMovesFromBaseline(Panel& panel, const std::vector<ShownScenario>& shown) {
    const auto baseline = std::ranges::find_if(shown, &ShownScenario::baseline);
    if (baseline == shown.end()) {
        return;
    }
    const auto other = std::ranges::find_if(
        shown, [&](const ShownScenario& one) { return !one.baseline && (one.leading || shown.size() == 2); });
    addArrows(panel, *baseline->result, baseline->tag().series,
              other == shown.end() ? std::nullopt : std::optional(other->tag().series));
}

EnumSet<Precision> precisionsToShow(const Estimate& result, bool all) {
    EnumSet<Precision> precisions;
    for (const Precision precision : allPrecisions) {
        precisions.set(precision, all);
    }
    for (const WorkTotal& work : groupTotals(result)) {
        if (work.group == Group::Matmuls || work.group == Group::Attention || work.group == Group::Head) {
            precisions.set(work.precision);
        }
    }
    return precisions;
}

RoofStyle roofStyleOf(const ShownScenario& shown, const RooflineOptions& options) {
    const Sharing& sharing = shown.scenario->sharing;
    const std::string device = deviceLabel(shown.scenario->hardware);
    return {sharing.compute < 1 || sharing.bandwidth < 1 ? Phrase("charts", "{0}, shared").with(device) : device,
            shown.ink, shown.leading ? Emphasis::Strong : Emphasis::Normal,
            options.interactive ? std::optional(shown.entry) : std::nullopt};
}

Roof roofOf(const ShownScenario& shown) {
    return ratedRoof(*shown.scenario, leadingPrecision(*shown.scenario));
}

std::vector<LegendEntry> legendOf(const std::vector<ShownScenario>& shown, const Panel& panel) {
    std::vector<LegendEntry> legend = mapped(shown, [](const ShownScenario& one) {
        return LegendEntry{one.label, one.ink, Swatch::Marker, true};
    });
    const Ink muted{InkKind::Muted};
    legend.push_back({Phrase("charts", "Whole step").text(), muted, Swatch::RingedMarker});
    legend.push_back({Phrase("charts", "Operation, sized by its time").text(), muted, Swatch::Marker});
    if (!panel.arrows.empty()) {
        legend.push_back({Phrase("charts", "Move from the baseline").text(), muted, Swatch::Arrow});
    }
    return legend;
}

} // namespace

Chart rooflineChart(const Workspace& workspace, std::span<const Estimate> estimates, const RooflineOptions& options) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    std::vector<ShownScenario> leadingFirst = shown;
    std::ranges::stable_partition(leadingFirst, &ShownScenario::leading);
    const ShownScenario& leading = leadingFirst.front();

    Chart chart = emptyRoofline();
    Panel& panel = chart.panels.front();
    if (!trains(*leading.scenario)) {
        chart.title = Phrase("charts", "Roofline of one batch, from its prompts to its last token").text();
    }
    addRegions(panel, roofOf(leading));
    const bool crowded = shown.size() > fewScenarios;
    for (const ShownScenario& one : leadingFirst) {
        addStepDot(panel, one, crowded, options);
    }
    for (const ShownScenario& one : leadingFirst) {
        RoofStyle style = roofStyleOf(one, options);
        style.crowded = crowded && !one.leading;
        addRoof(panel, roofOf(one), style);
    }
    for (const ShownScenario& one : leadingFirst) {
        if (one.leading || one.baseline || !crowded) {
            addOperationDots(panel, one, options);
        }
    }
    addOtherRoofs(panel, *leading.scenario, precisionsToShow(*leading.result, !crowded), roofStyleOf(leading, options));
    addMovesFromBaseline(panel, shown);
    fitAxes(panel);
    chart.legend = legendOf(shown, panel);
    return chart;
}

Chart bareRooflineChart(const Roof& roof, const std::string& deviceName, Ink ink) {
    Chart chart = emptyRoofline();
    chart.title = Phrase("charts", "Roofline of {0}").with(deviceName);
    Panel& panel = chart.panels.front();
    addRegions(panel, roof);
    addRoof(panel, roof, {deviceName, ink});
    fitAxes(panel);
    return chart;
}

ChartPoint rooflinePoint(Intensity intensity, FlopRate rate) {
    return {intensity.value, rate / teraflopPerSecond};
}

} // namespace ridgepoint
