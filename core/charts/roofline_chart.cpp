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

/// With more scenarios than this, the chart compares whole steps, and shows operations only when asked to.
constexpr std::size_t fewScenarios = 3;

Chart emptyRoofline() {
    Chart chart{.title = Phrase("charts", "Roofline of one training step").text()};
    chart.panels.push_back({.x = {Phrase("charts", "Arithmetic intensity (FLOP/byte)").text(), AxisScale::Log},
                            .y = {Phrase("charts", "Speed per device (TFLOP/s)").text(), AxisScale::Log},
                            .spreadsDots = true});
    return chart;
}

/// Ends at quarters of a decade, so that the axes stand still while a slider moves the dots.
AxisRange roundedOutwards(double low, double high) {
    return {std::pow(10.0, std::floor(4 * std::log10(low)) / 4), std::pow(10.0, std::ceil(4 * std::log10(high)) / 4)};
}

/// Shows every dot and ridge, with room for their labels, and the slopes down to `leastIntensity`.
void fitAxes(Panel& panel, double leastIntensity = 1) {
    ChartPoint low{leastIntensity, INFINITY};
    ChartPoint high{1, 0};
    for (const Dot& dot : panel.dots) {
        low = {std::min(low.x, dot.at.x), std::min(low.y, dot.at.y)};
        high = {std::max(high.x, dot.at.x), std::max(high.y, dot.at.y)};
    }
    for (const Line& line : panel.lines) {
        const ChartPoint top = line.points.back();
        high.y = std::max(high.y, top.y);
        low.y = std::min(low.y, line.points.front().y < top.y ? top.y / top.x * leastIntensity : top.y);
    }
    if (high.y == 0) { // the author has switched everything off
        low.y = high.y = 1;
    }
    panel.x.range = roundedOutwards(low.x / 1.5, high.x * 10);
    panel.y.range = roundedOutwards(low.y / 2.2, high.y * 1.8);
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

MarkName nameOf(const ShownScenario& shown, std::optional<Group> group) {
    return shown.name(group ? groupId(*group) : "step", groupLabel(group));
}

Dot dotOf(const ShownScenario& shown, const WorkTotal& work, const ChartState& state) {
    return {.at = rooflinePoint(work.intensity(), work.rate()),
            .ink = shown.ink,
            .selected = state.interactive && shown.leading && state.selectedGroup == work.group,
            .hover = describeWork(shown, work),
            .tag = shown.tag(work.group),
            .name = nameOf(shown, work.group)};
}

void addStepDot(Panel& panel, const ShownScenario& shown, bool crowded, const ChartState& state) {
    if (const WorkTotal step = stepTotal(*shown.result); step.hasDot()) {
        Dot& dot = panel.dots.emplace_back(dotOf(shown, step, state));
        dot.style = DotStyle::Ringed;
        dot.emphasis = shown.leading || !crowded ? Emphasis::Strong : Emphasis::Normal;
        dot.fineLabel = dot.emphasis != Emphasis::Strong;
        dot.size = shown.leading && !crowded ? 0.75 : 0.62;
        dot.label = shown.label;
        if (!shown.result->memory.fits) {
            dot.labelNote = Phrase("charts", "(does not fit)").text();
            dot.hover = hoverLines({dot.hover, Phrase("charts", "Does not fit").text()});
        }
    }
}

/// The longest first.
std::vector<WorkTotal> dottedWork(const Estimate& result) {
    std::vector<WorkTotal> totals = mainTotals(result);
    std::erase_if(totals, [](const WorkTotal& work) { return !work.hasDot(); });
    std::ranges::stable_sort(totals, std::greater{}, &WorkTotal::seconds);
    return totals;
}

/// The `most` longest that take a twentieth of the step or more. Stages are few, and a short prefill is the contrast to
/// a long decode.
EnumSet<Group> workThatMatters(const Estimate& result, std::size_t most) {
    constexpr double leastShare = 0.05;
    const std::vector<WorkTotal> totals = dottedWork(result);
    EnumSet<Group> groups;
    for (std::size_t rank = 0; rank < std::min(most, totals.size()); ++rank) {
        const Group group = totals[rank].group.value();
        groups.set(group,
                   totals[rank].seconds >= leastShare * result.stepTime || (isStage(group) && group != Group::Update));
    }
    return groups;
}

void addOperationDots(Panel& panel, const ShownScenario& shown, EnumSet<Group> matter, const ChartState& state,
                      Chooser& chooser) {
    for (const WorkTotal& work : dottedWork(*shown.result)) {
        if (!chooser.shows(ChoiceKind::Dot, nameOf(shown, work.group), matter.has(work.group.value()))) {
            continue;
        }
        const double share = work.seconds / shown.result->stepTime;
        Dot& dot = panel.dots.emplace_back(dotOf(shown, work, state));
        dot.size = std::sqrt(0.16 + 3.2 * share); // its area grows with its time
        dot.emphasis = shown.leading ? Emphasis::Normal : Emphasis::Faint;
        const bool wasAskedFor = chooser.isSwitchedOn(dot.name.key);
        dot.label = shown.leading || wasAskedFor ? groupLabel(work.group) + ' ' + formatShare(share) : "";
        dot.fineLabel = share < 0.1;
    }
}

/// The leading scenario's main operations, and the baseline's two counterparts that they moved from.
void addOperations(Panel& panel, const std::vector<ShownScenario>& leadingFirst, const ChartState& state,
                   Chooser& chooser) {
    const bool crowded = leadingFirst.size() > fewScenarios;
    const ShownScenario& leading = leadingFirst.front();
    for (const ShownScenario& one : leadingFirst) {
        if (crowded && !one.leading && !one.baseline) {
            continue;
        }
        const std::size_t ofLeading = leading.result->job == Job::Grpo ? 6 : 4; // all its stages but the update
        const std::size_t most = crowded ? 0 : one.leading ? ofLeading : one.baseline ? 2 : 0;
        EnumSet<Group> matter = workThatMatters(*leading.result, most);
        if (state.selectedGroup && (one.leading || one.baseline)) {
            matter.set(*state.selectedGroup);
        }
        addOperationDots(panel, one, matter, state, chooser);
    }
}

/// From the baseline's dots to their counterparts. Among many scenarios, only the leading one's have arrows.
void addMovesFromBaseline(Panel& panel, const std::vector<ShownScenario>& shown) {
    const auto baseline = std::ranges::find_if(shown, &ShownScenario::baseline);
    constexpr std::size_t mostMoves = 4;
    for (const ShownScenario& one : shown) {
        if (baseline == shown.end() || one.baseline || (shown.size() > mostMoves && !one.leading)) {
            continue;
        }
        for (const Dot& dot : panel.dots) {
            const std::optional<Group> group = groupOf(dot.tag);
            const auto origin = std::ranges::find(panel.dots, baseline->tag(group), &Dot::tag);
            constexpr double worthAnArrow = 0.55; // the size of a dot with a twentieth of its step
            const bool wanted = dot.tag.series == one.tag().series && (!group || one.leading || shown.size() == 2);
            if (wanted && origin != panel.dots.end() && origin->size > worthAnArrow) {
                panel.arrows.push_back({origin->at, dot.at, dot.ink, group ? Emphasis::Faint : Emphasis::Normal});
            }
        }
    }
}

EnumSet<Precision> precisionsInUse(const Estimate& result) {
    EnumSet<Precision> precisions;
    for (const WorkTotal& work : groupTotals(result)) {
        if (work.group == Group::Matmuls || work.group == Group::Attention || work.group == Group::Head) {
            precisions.set(work.precision);
        }
    }
    return precisions;
}

RoofStyle roofStyleOf(const ShownScenario& shown, const ChartState& state) {
    const Sharing& sharing = shown.scenario->sharing;
    const std::string device = deviceLabel(shown.scenario->hardware);
    return {sharing.compute < 1 || sharing.bandwidth < 1 ? Phrase("charts", "{0}, shared").with(device) : device,
            shown.ink, shown.leading ? Emphasis::Strong : Emphasis::Normal,
            state.interactive ? std::optional(shown.entry) : std::nullopt};
}

Roof roofOf(const ShownScenario& shown) {
    return ratedRoof(*shown.scenario, leadingPrecision(*shown.scenario));
}

/// Scenarios on one device share its roof. It is offered once, under the name of the first of them in the workspace.
void addOwnRoofs(Panel& panel, const std::vector<ShownScenario>& leadingFirst, const ChartState& state,
                 Chooser& chooser) {
    for (const ShownScenario& one : leadingFirst) {
        const Roof roof = roofOf(one);
        std::vector<ShownScenario> sharers;
        std::ranges::copy_if(leadingFirst, std::back_inserter(sharers), [&roof](const ShownScenario& other) {
            return roofOf(other).compute == roof.compute && roofOf(other).bandwidth == roof.bandwidth;
        });
        const MarkName name = std::ranges::min(sharers, {}, &ShownScenario::entry)
                                  .name("roof", std::string(precisionLabel(roof.precision)));
        if (sharers.front().entry != one.entry || !chooser.shows(ChoiceKind::Roof, name, true)) {
            continue;
        }
        RoofStyle style = roofStyleOf(one, state);
        style.key = name.key;
        style.crowded = leadingFirst.size() > fewScenarios && !one.leading;
        style.namesItsPeak = style.crowded && style.owner != roofStyleOf(leadingFirst.front(), state).owner;
        addRoof(panel, roof, style);
        if (one.leading) {
            addRegions(panel, roof);
        }
    }
}

std::vector<LegendEntry> legendOf(const std::vector<ShownScenario>& shown, const Panel& panel) {
    std::vector<LegendEntry> legend = mapped(shown, [](const ShownScenario& one) {
        return LegendEntry{one.label, one.ink, Swatch::Marker, true};
    });
    const Ink muted{InkKind::Muted};
    if (std::ranges::count(panel.dots, DotStyle::Ringed, &Dot::style) > 0) {
        legend.push_back({Phrase("charts", "Whole step").text(), muted, Swatch::RingedMarker});
    }
    if (std::ranges::count(panel.dots, DotStyle::Filled, &Dot::style) > 0) {
        legend.push_back({Phrase("charts", "Operation, with its % of the step's time").text(), muted, Swatch::Marker});
    }
    if (!panel.arrows.empty()) {
        legend.push_back({Phrase("charts", "Move from the baseline").text(), muted, Swatch::Arrow});
    }
    return legend;
}

} // namespace

Chart rooflineChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    std::vector<ShownScenario> leadingFirst = shown;
    std::ranges::stable_partition(leadingFirst, &ShownScenario::leading);
    const ShownScenario& leading = leadingFirst.front();

    Chart chart = emptyRoofline();
    Panel& panel = chart.panels.front();
    if (!trains(*leading.scenario)) {
        chart.title = Phrase("charts", "Roofline of one batch, from its prompts to its last token").text();
    }
    Chooser chooser(workspace.view.charts[Tab::Roofline], chart);
    const bool crowded = shown.size() > fewScenarios;
    for (const ShownScenario& one : leadingFirst) {
        if (chooser.shows(ChoiceKind::Dot, nameOf(one, std::nullopt), true)) {
            addStepDot(panel, one, crowded, state);
        }
    }
    addOwnRoofs(panel, leadingFirst, state, chooser);
    addOperations(panel, leadingFirst, state, chooser);
    addOtherRoofs(panel, *leading.scenario, precisionsInUse(*leading.result), roofStyleOf(leading, state), chooser);
    addMovesFromBaseline(panel, shown);
    // Dots that lie close together get the room, and whole steps alone most of it.
    double leftmost = panel.dots.empty() ? 1 : INFINITY;
    for (const Dot& dot : panel.dots) {
        leftmost = std::min(leftmost, dot.at.x);
    }
    const bool hasOperations = std::ranges::count(panel.dots, DotStyle::Filled, &Dot::style) > 0;
    fitAxes(panel, crowded && !hasOperations ? leftmost / 3 : std::max(1.0, leftmost / 20));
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
