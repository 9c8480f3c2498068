#include "core/charts/time_chart.h"

#include "core/accuracy/evidence.h"
#include "core/base/mapped.h"
#include "core/charts/edited_chart.h"
#include "core/explain/names.h"
#include "core/text/format.h"

#include <algorithm>
#include <map>
#include <set>

namespace ridgepoint {
namespace {

Panel runPanel(const std::vector<ShownScenario>& shown) {
    Panel panel{.title = Phrase("charts", "Whole run").text(),
                .x = {.ticks = TickStyle::Duration},
                .takesRanges = false,
                .key = "run"};
    for (const ShownScenario& one : shown) {
        const Estimate& result = *one.result;
        const std::string time = formatDuration(result.trainingTime);
        const TimeRange range = likelyRange(*one.scenario, result);
        BarRow& row = panel.rows.emplace_back(one.row(shown.size() > 1));
        row.bars.push_back({0, result.trainingTime.value, one.ink});
        row.whisker = {range.low.value, range.high.value};
        row.note = result.memory.fits ? time : Phrase("charts", "{0} (does not fit)").with(time);
        row.noteInk = {result.memory.fits ? InkKind::Text : InkKind::Alert};
        row.hover = hoverLines(
            {one.label, Phrase("charts", "Time: {0}").with(row.note),
             Phrase("charts", "Likely range: {0}").with(formatDurationRange(range.low, range.high)),
             Phrase("charts", "{0} steps of {1}").with(formatCount(result.steps), formatDuration(result.stepTime))});
    }
    return panel;
}

/// One bar per limit, end to end, in multiples of `unit`.
std::vector<Bar> limitBars(const ShownScenario& shown, const WorkTotal& work, Seconds unit) {
    std::vector<Bar> bars;
    double start = 0;
    for (const Limit limit : allLimits) {
        const Seconds time = work.byLimit[limit];
        if (time.value > 0) {
            const std::string share = formatShare(time / shown.result->stepTime);
            bars.push_back({.from = start,
                            .to = start + time / unit,
                            .ink = limitInk(limit),
                            .label = work.group ? "" : limitLabel(limit) + ' ' + share,
                            .shortLabel = work.group ? "" : share,
                            .hover = hoverLines(
                                {dotted(shown.label, groupLabel(work.group)),
                                 Phrase("charts", "Limit: {0}").with(limitLabel(limit)),
                                 Phrase("charts", "Time: {0}, {1} of the step").with(formatDuration(time), share)}),
                            .tag = shown.tag(work.group)});
            start = bars.back().to;
        }
    }
    return bars;
}

Panel limitPanel(const std::vector<ShownScenario>& shown) {
    Panel panel{.title = Phrase("charts", "What limits a step").text(),
                .x = {.ticks = TickStyle::Percent, .range = AxisRange{0, 1}},
                .takesRanges = false,
                .key = "limits"};
    for (const ShownScenario& one : shown) {
        const WorkTotal step = stepTotal(*one.result);
        panel.rows.emplace_back(one.row(shown.size() > 1)).bars = limitBars(one, step, step.seconds);
    }
    return panel;
}

/// Every stage of these scenarios, in the order in which they run.
std::vector<Group> stagesOf(const std::vector<ShownScenario>& shown) {
    std::set<Group> stages;
    for (const ShownScenario& one : shown) {
        std::ranges::transform(stageTotals(*one.result), std::inserter(stages, stages.end()),
                               [](const WorkTotal& work) { return work.group.value(); });
    }
    return {stages.begin(), stages.end()};
}

/// Every kind of work that takes more than `leastShare` of the time in these scenarios, the longest first.
std::vector<Group> groupsByTime(const std::vector<ShownScenario>& shown, double leastShare = 0) {
    std::map<Group, double> shares;
    for (const ShownScenario& one : shown) {
        for (const WorkTotal& work : groupTotals(*one.result)) {
            shares[*work.group] += work.seconds / one.result->stepTime;
        }
    }
    std::erase_if(shares, [leastShare](const auto& share) { return share.second < leastShare; });
    std::vector<Group> groups = mapped(shares, [](const auto& share) { return share.first; });
    std::ranges::stable_sort(groups, std::greater{}, [&shares](Group group) { return shares.at(group); });
    return groups;
}

void fillOperationRow(BarRow& row, const ShownScenario& shown, const WorkTotal& work) {
    const std::string time = formatDuration(work.seconds);
    const std::string share = formatShare(work.seconds / shown.result->stepTime);
    row.bars = limitBars(shown, work, Seconds{1});
    row.note = dotted(time, share);
    row.noteInk = {InkKind::Text};
    row.hover =
        hoverLines({dotted(shown.label, row.label), Phrase("charts", "Time: {0}, {1} of the step").with(time, share),
                    Phrase("charts", "Main limit: {0}").with(limitLabel(largestLimit(work.byLimit)))});
}

Panel operationPanel(const ShownScenario& shown, const std::vector<Group>& groups, std::optional<Group> selected) {
    Panel panel{.title =
                    dotted(Phrase("charts", "A step of {0}").with(formatDuration(shown.result->stepTime)), shown.label),
                .x = {.ticks = TickStyle::Duration}};
    for (const Group group : groups) {
        BarRow& row = panel.rows.emplace_back(BarRow{.label = groupLabel(group),
                                                     .selected = shown.leading && selected == group,
                                                     .note = "–",
                                                     .noteInk = {InkKind::Muted},
                                                     .tag = shown.tag(group)});
        if (const std::optional<WorkTotal> work = totalOf(*shown.result, group)) {
            fillOperationRow(row, shown, *work);
        }
    }
    return panel;
}

/// On one scale. They share their rows, two side by side.
void addPanelRow(Chart& chart, const std::vector<ShownScenario>& shown, const std::vector<Group>& groups,
                 std::optional<Group> selected, const Phrase& title = {}) {
    std::vector<Panel> panels;
    for (const ShownScenario& one : shown) {
        Panel& panel = panels.emplace_back(operationPanel(one, groups, selected));
        panel.title = title.text().empty() ? panel.title : dotted(title.text(), one.label);
        panel.key = one.name(title.text().empty() ? "step" : "kinds", {}).key;
        panel.sharesScale = panels.size() > 1;
    }
    addInPairs(chart, std::move(panels));
}

/// By stage where a job has stages, and by kind of work as far as a small window has room beside those.
void addStepPanels(Chart& chart, const std::vector<ShownScenario>& shown, std::optional<Group> selected,
                   Chooser& chooser) {
    const std::vector<ShownScenario> detailed =
        chooser.panelsOf(shown, "step", Phrase("charts", "By operation").text());
    std::vector<ShownScenario> staged = detailed;
    std::erase_if(staged, [](const ShownScenario& one) { return one.result->job == Job::Supervised; });
    const std::vector<Group> stages = stagesOf(staged);
    constexpr std::ptrdiff_t mostRows = 11;
    constexpr std::ptrdiff_t fewestKinds = 3;
    const std::ptrdiff_t room = mostRows - std::ssize(shown) - std::ssize(stages);
    const bool allStaged = staged.size() == detailed.size();
    if (staged.empty() || (!allStaged && room < fewestKinds)) {
        addPanelRow(chart, detailed, groupsByTime(detailed), selected);
        return;
    }
    addPanelRow(chart, staged, stages, selected);
    const Phrase title = Phrase("charts", "Main kinds of work");
    if (chooser.shows(ChoiceKind::Panel, {"kinds", title.text()}, room >= fewestKinds)) {
        constexpr double worthARow = 0.01;
        std::vector<Group> largest = groupsByTime(detailed, worthARow);
        largest.resize(std::min(largest.size(), static_cast<std::size_t>(std::max(room, fewestKinds))));
        addPanelRow(chart, detailed, largest, selected, title);
    }
}

/// A range is meant for the whole run if its end is nearer to that, by ratio, than to a step.
void aimRange(Chart& chart, const std::optional<AxisRange>& range, const Estimate& result) {
    if (range && range->high * range->high > result.stepTime.value * result.trainingTime.value * 2) {
        for (Panel& panel : chart.panels) {
            panel.takesRanges = panel.key == "run";
        }
    }
}

std::vector<LegendEntry> legendOf(const std::vector<ShownScenario>& shown, const Chart& chart) {
    constexpr double visibleShare = 1e-4;
    std::vector<LegendEntry> legend;
    for (const Limit limit : allLimits) {
        if (std::ranges::any_of(
                shown, [limit](const ShownScenario& one) { return one.result->timeShare[limit] > visibleShare; })) {
            legend.push_back({limitLabel(limit), limitInk(limit), Swatch::Box});
        }
    }
    if (std::ranges::count(chart.panels, "run", &Panel::key) > 0) {
        legend.push_back({Phrase("charts", "likely range").text(), {}, Swatch::Whisker});
    }
    return legend;
}

} // namespace

Chart timeChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    Chart chart{.title = Phrase("charts", "Where the time goes").text()};
    Chooser chooser(workspace.view.charts[Tab::Time], chart);
    addInPairs(chart, chooser.chosenOf({runPanel(shown), limitPanel(shown)}));
    addStepPanels(chart, shown, state.selectedGroup, chooser);
    aimRange(chart, workspace.view.charts[Tab::Time].ranges.x, *shown.front().result);
    chart.legend = legendOf(shown, chart);
    return chart;
}

} // namespace ridgepoint
