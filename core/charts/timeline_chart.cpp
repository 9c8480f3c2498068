#include "core/charts/timeline_chart.h"

#include "core/charts/edited_chart.h"
#include "core/explain/names.h"
#include "core/explain/timeline.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr EnumArray<Lane, Phrase> laneLabels{
    {Phrase("charts", "Cores"), Phrase("charts", "Memory bus"), Phrase("charts", "Links")}};
constexpr EnumArray<Lane, Limit> laneLimits{{Limit::Compute, Limit::Bandwidth, Limit::Link}};

struct SlotName {
    std::string full;
    std::string label;
    std::string brief;
};

std::string briefLabel(Group group) {
    switch (group) {
    case Group::Adapters: return "LoRA";
    case Group::Elementwise: return Phrase("charts", "Norms…").text();
    case Group::Communication: return Phrase("charts", "Link").text();
    case Group::Idle: return Phrase("charts", "Idle").text();
    default: return groupLabel(group);
    }
}

SlotName operationName(const Operation& operation) {
    const std::string label = operation.kind->label.text();
    const EnumArray<Phase, Phrase> phases{{{},
                                           Phrase("charts", "{0}, recomputed"),
                                           Phrase("charts", "{0}, input gradient"),
                                           Phrase("charts", "{0}, weight gradient"),
                                           Phrase("charts", "{0}, backward"),
                                           {},
                                           {},
                                           {}}};
    const Phrase& phase = phases[operation.phase];
    const bool isPlain = phase.text().empty() || operation.stage > StageKind::Passes;
    const std::string full = isPlain ? label : phase.with(label);
    return {full, full, briefLabel(operation.kind->group)};
}

SlotName slotName(const Slot& slot, Job job) {
    const Stretch& stretch = *slot.stretch;
    if (stretch.operation != nullptr) {
        return operationName(*stretch.operation);
    }
    const bool isBackward = stretch.kind == Stretch::Kind::BackwardLayers;
    const bool isPasses = stretch.kind == Stretch::Kind::Passes;
    std::string name = groupLabel(stageOf(stretch.stage));
    if (stretch.stage == StageKind::Passes && (!isPasses || job == Job::Supervised)) {
        name = (isPasses     ? Phrase("charts", "Forward and backward")
                : isBackward ? Phrase("charts", "Backward")
                             : Phrase("charts", "Forward"))
                   .text();
    }
    if (slot.repeat) {
        const std::string number = formatExact(isBackward ? stretch.count - *slot.repeat : *slot.repeat + 1);
        return {(isPasses ? Phrase("charts", "{0}, pass {1}") : Phrase("charts", "{0}, layer {1}")).with(name, number),
                (isPasses ? Phrase("charts", "Pass {0}") : Phrase("charts", "Layer {0}")).with(number), number};
    }
    const Phrase all = isPasses ? Phrase("charts", "{0}, {1} passes") : Phrase("charts", "{0}, {1} layers");
    const std::string full = stretch.count > 1 ? all.with(name, formatExact(stretch.count)) : name;
    return {full, full, name};
}

std::optional<Group> slotGroup(const Stretch& stretch, Job job) {
    if (stretch.operation != nullptr) {
        return groupOf(*stretch.operation);
    }
    const Group stage = stageOf(stretch.stage);
    return job == Job::Supervised ? std::nullopt : std::optional(stage);
}

std::string describeSlot(const ShownScenario& shown, const Slot& slot, const std::string& name) {
    const auto busy = [&slot](Lane lane) {
        return slot.busyShare(lane) > 0 || lane != Lane::Links
                   ? Phrase("charts", "{0}: busy {1}")
                         .with(laneLabels[lane].text(), formatShare(std::min(1.0, slot.busyShare(lane))))
                   : "";
    };
    return hoverLines({dotted(shown.label, name), Phrase("charts", "Time: {0}").with(formatDuration(slot.seconds)),
                       busy(Lane::Cores), busy(Lane::MemoryBus), busy(Lane::Links),
                       slot.stretch->parts.empty() ? "" : Phrase("charts", "Double-click to zoom in.").text()});
}

/// Short operations of one kind of work that follow each other share a bar, which has room for a name.
void addToWorkRow(BarRow& row, Bar bar, const ShownScenario& shown, double shortLength) {
    const auto isShort = [shortLength](const Bar& one) { return one.to - one.from < shortLength; };
    if (Bar* last = row.bars.empty() ? nullptr : &row.bars.back();
        last != nullptr && last->shortLabel == bar.shortLabel && last->tag == bar.tag && isShort(bar) &&
        (isShort(*last) || last->label == groupLabel(groupOf(bar.tag)))) {
        last->to = bar.to;
        last->label = groupLabel(groupOf(bar.tag));
        last->hover = hoverLines({dotted(shown.label, last->label),
                                  Phrase("charts", "Time: {0}").with(formatDuration({last->to - last->from}))});
        return;
    }
    if (bar.ink.kind == InkKind::Shade) {
        bar.ink.index = static_cast<int>(row.bars.size() % 2);
    }
    row.bars.push_back(std::move(bar));
}

/// The first row names the work, and marks what is selected.
std::vector<BarRow> lanesOf(const ShownScenario& shown, const std::vector<Slot>& slots, AxisRange sight,
                            const ChartState& state) {
    std::vector<BarRow> rows{{.label = Phrase("charts", "Work").text(), .tag = shown.tag()}};
    for (const Lane lane : allLanes) {
        rows.push_back({.label = laneLabels[lane].text(), .tag = shown.tag()});
    }
    for (const Slot& slot : slots) {
        const SlotName name = slotName(slot, shown.result->job);
        const std::optional<Group> group = slotGroup(*slot.stretch, shown.result->job);
        const bool isSelected = state.interactive && shown.leading && group && group == state.selectedGroup;
        Bar bar{.from = slot.start.value,
                .to = (slot.start + slot.seconds).value,
                .hover = describeSlot(shown, slot, name.full),
                .tag = shown.tag(group)};
        for (const Lane lane : allLanes) {
            bar.ink = limitInk(laneLimits[lane]);
            bar.level = slot.busyShare(lane);
            rows[1 + static_cast<std::size_t>(lane)].bars.push_back(bar);
        }
        bar.ink = isSelected ? shown.ink : Ink{InkKind::Shade};
        bar.level = 1;
        bar.label = name.label;
        bar.shortLabel = name.brief;
        constexpr double shortShare = 0.15;
        addToWorkRow(rows.front(), std::move(bar), shown,
                     slot.stretch->parts.empty() ? shortShare * (sight.high - sight.low) : 0);
    }
    return rows;
}

/// Each lane's note is its share of the time in sight.
Panel lanePanel(const ShownScenario& shown, const std::vector<Slot>& slots, AxisRange sight, const ChartState& state) {
    Panel panel{
        .x = {.ticks = TickStyle::Duration}, .rowStyle = RowStyle::Lanes, .rows = lanesOf(shown, slots, sight, state)};
    for (BarRow& row : std::span(panel.rows).subspan(1)) {
        double length = 0;
        double busy = 0;
        for (const Bar& bar : row.bars) {
            const double inSight = std::min(bar.to, sight.high) - std::max(bar.from, sight.low);
            length += inSight;
            busy += inSight * std::min(1.0, bar.level);
        }
        row.note =
            busy > 0 ? Phrase("charts", "busy {0}").with(formatShare(busy / length)) : Phrase("charts", "idle").text();
        row.note = row.bars.empty() ? "–" : row.note; // the step is over
        row.hover = hoverLines({dotted(shown.label, row.label), row.note});
    }
    return panel;
}

void addOnOneScale(Chart& chart, std::vector<Panel> panels, Seconds longest) {
    for (std::size_t index = 0; index < panels.size(); ++index) {
        panels[index].x.range = {0, longest.value};
        panels[index].sharesScale = index > 0;
        chart.panels.push_back(std::move(panels[index]));
    }
}

void addWholeSteps(Chart& chart, const std::vector<ShownScenario>& shown, std::optional<AxisRange> zoom,
                   const ChartState& state) {
    Seconds longest{};
    for (const ShownScenario& one : shown) {
        longest = std::max(longest, one.result->stepTime);
    }
    const AxisRange sight = zoom && zoom->low < longest.value ? *zoom : AxisRange{0, longest.value};
    std::vector<Panel> panels;
    for (const ShownScenario& one : shown) {
        const Stretch step = timelineOf(*one.result);
        Panel& panel = panels.emplace_back(lanePanel(one, slotsBetween(step, {sight.low}, {sight.high}), sight, state));
        const Seconds inSight = std::min(Seconds{sight.high}, one.result->stepTime) - Seconds{std::max(0.0, sight.low)};
        const bool isPart = inSight > Seconds{} && inSight < one.result->stepTime * 0.999;
        const Phrase title = isPart ? Phrase("charts", "{1} of a step of {0}") : Phrase("charts", "A step of {0}");
        panel.title =
            dotted(title.with(formatDuration(one.result->stepTime), isPart ? formatDuration(inSight) : ""),
                   one.result->memory.fits ? one.label : Phrase("charts", "{0} (does not fit)").with(one.label));
        panel.key = one.name("step", {}).key;
    }
    addOnOneScale(chart, std::move(panels), longest);
}

void addLayers(Chart& chart, const std::vector<ShownScenario>& shown, const ChartState& state) {
    Seconds longest{};
    std::vector<Panel> panels;
    for (const ShownScenario& one : shown) {
        const Stretch step = timelineOf(*one.result);
        const std::vector<Slot> slots = slotsOfALayer(step);
        const Seconds length = slots.back().start + slots.back().seconds;
        const Operation& first = *slots.front().stretch->operation;
        const Phrase title = first.stage == StageKind::Passes ? Phrase("charts", "One layer, forward and backward: {0}")
                                                              : Phrase("charts", "{1}, one layer of one pass: {0}");
        Panel& panel = panels.emplace_back(lanePanel(one, slots, {0, length.value}, state));
        panel.title = dotted(title.with(formatDuration(length), groupLabel(stageOf(first.stage))), one.label);
        panel.takesRanges = false;
        panel.key = one.name("layer", {}).key;
        longest = std::max(longest, length);
    }
    addOnOneScale(chart, std::move(panels), longest);
}

} // namespace

Chart timelineChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    const ChartEdits& edits = workspace.view.charts[Tab::Timeline];
    Chart chart{.title = Phrase("charts", "Timeline of one step").text()};
    Chooser chooser(edits, chart);
    const std::vector<ShownScenario> whole = chooser.panelsOf(shown, "step", groupLabel(std::nullopt), 3);
    addWholeSteps(chart, whole, state.zoom ? state.zoom : edits.ranges.x, state);
    std::vector<ShownScenario> layered;
    std::ranges::copy_if(shown, std::back_inserter(layered), [&chooser](const ShownScenario& one) {
        return chooser.shows(ChoiceKind::Panel, one.name("layer", Phrase("charts", "One layer").text()), one.leading);
    });
    addLayers(chart, layered, state);
    chart.legend = {{Phrase("charts", "Filled: the share of the time for which a lane is busy").text(),
                     {InkKind::Muted},
                     Swatch::Box},
                    {Phrase("charts", "Idle").text(), {}, Swatch::Tray}};
    noteMissingScenarios(chart, whole.empty() ? layered.size() : whole.size(), shown.size(), state);
    return chart;
}

} // namespace ridgepoint
