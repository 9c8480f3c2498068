#include "core/charts/flow_chart.h"

#include "core/charts/edited_chart.h"
#include "core/explain/flow.h"
#include "core/explain/names.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

Ink cargoInk(Cargo cargo) {
    return {InkKind::Cargo, static_cast<int>(cargo)};
}

std::string busyText(double share) {
    return Phrase("charts", "busy {0}").with(formatShare(share));
}

/// One bar per cargo, end to end, as long as `length` together.
std::vector<Bar> cargoBars(const FlowLink& link, double length, const std::string& heading, MarkTag tag) {
    std::vector<Bar> bars;
    for (const Cargo cargo : allCargo) {
        if (const Bytes bytes = link.cargo[cargo]; bytes > Bytes{}) {
            const double start = bars.empty() ? 0 : bars.back().to;
            const std::string size = formatTraffic(bytes);
            const double share = bytes / link.bytes();
            const bool isAll = size == formatTraffic(link.bytes()); // which its row says
            bars.push_back({start, start + length * share, cargoInk(cargo),
                            isAll ? cargoLabel(cargo) : cargoLabel(cargo) + ' ' + size, isAll ? "" : size,
                            hoverLines({dotted(heading, cargoLabel(cargo)),
                                        Phrase("charts", "{0}, {1} of these bytes").with(size, formatShare(share))}),
                            tag});
        }
    }
    return bars;
}

MachinePart partOf(Route route, bool isUnified) {
    if (route == Route::MemoryBus || route == Route::HostLink) {
        return route == Route::MemoryBus ? MachinePart::Bus : MachinePart::HostLink;
    }
    return !isUnified && (route == Route::Cpu || route == Route::Ssd) ? MachinePart::BehindHost : MachinePart::Link;
}

BarRow pipeRow(const ShownScenario& shown, const Flow& flow, const FlowLink& link, std::optional<Group> group) {
    constexpr EnumArray<Route, Phrase> farEnds{{Phrase(), Phrase("charts", "Host"), Phrase("charts", "CPU"),
                                                Phrase("charts", "SSD"), Phrase("charts", "Peers"),
                                                Phrase("charts", "Nodes")}};
    const std::string heading = dotted(shown.label, routeLabel(link.route));
    const double share = flow.shareOf(link.busy);
    const bool isUsed = link.bytes() > Bytes{};
    const std::string bytes = isUsed ? formatTraffic(link.bytes()) : Phrase("charts", "unused").text();
    const bool isWorthAShare = isUsed && (link.route == Route::MemoryBus || share >= 0.005);
    const ByteRate average = link.bytes() / std::max(flow.seconds, link.busy);
    const bool hasNearPeers = std::ranges::count(flow.links, Route::Peers, &FlowLink::route) > 0;
    return {
        .label = farEnds[link.route == Route::Network && !hasNearPeers ? Route::Peers : link.route].text(),
        .bars = cargoBars(link, share, heading, shown.tag(group)),
        .note = dotted(bytes, isWorthAShare ? busyText(share) : ""),
        .hover = hoverLines(
            {heading, Phrase("charts", "Bandwidth: {0}").with(formatRate(link.bandwidth)),
             isUsed ? Phrase("charts", "Carries {0}, on average {1}").with(bytes, formatRate(average)) : bytes,
             isUsed
                 ? Phrase("charts", "Busy for {0} of {1}").with(formatDuration(link.busy), formatDuration(flow.seconds))
                 : ""}),
        .tag = shown.tag(group),
        .machine = {partOf(link.route, shown.scenario->hardware.unifiedMemory), formatRate(link.bandwidth),
                    share >= 0.1 ? busyText(share) : bytes, link.bandwidth.value}};
}

BarRow memoryRow(const ShownScenario& shown, std::optional<Group> group) {
    const MemoryPlan& memory = shown.result->memory;
    const bool isUnified = shown.scenario->hardware.unifiedMemory;
    const std::string label = (isUnified ? Phrase("charts", "Unified memory") : Phrase("charts", "Memory")).text();
    return {.label = label,
            .note = memory.fits ? formatMemory(memory.capacity) : Phrase("charts", "too small").text(),
            .noteInk = {memory.fits ? InkKind::Muted : InkKind::Alert},
            .hover = hoverLines({dotted(shown.label, label),
                                 Phrase("charts", "Needed: {0}").with(formatMemory(memory.reserved)),
                                 Phrase("charts", "Usable: {0}").with(formatMemory(memory.capacity)),
                                 isUnified ? Phrase("charts", "The CPU and the GPU share this one pool.").text() : ""}),
            .tag = shown.tag(group),
            .machine = {MachinePart::Memory}};
}

BarRow coresRow(const ShownScenario& shown, const Flow& flow, std::optional<Group> group) {
    const std::string label = Phrase("charts", "Cores").text();
    return {.label = label,
            .bars = {{0, flow.shareOf(flow.coresBusy), limitInk(Limit::Compute)}},
            .note = busyText(flow.shareOf(flow.coresBusy)),
            .hover = hoverLines({dotted(shown.label, label),
                                 Phrase("charts", "Peak: {0}").with(formatRate(shown.result->peak)),
                                 Phrase("charts", "Busy for {0} of {1}")
                                     .with(formatDuration(flow.coresBusy), formatDuration(flow.seconds))}),
            .tag = shown.tag(group),
            .machine = {MachinePart::Cores, label}};
}

Panel machinePanel(const ShownScenario& shown, std::optional<Group> group) {
    const Flow flow = flowOf(*shown.scenario, *shown.result, group);
    const std::string time = formatDuration(flow.seconds);
    const Phrase part =
        flow.seconds > Seconds{} ? Phrase("charts", "{0}: {1} of a step") : Phrase("charts", "{0}: none in this job");
    Panel panel{.title = dotted(shown.label, group ? part.with(groupLabel(group), time)
                                                   : Phrase("charts", "A step of {0}").with(time)),
                .x = {.range = AxisRange{0, 1}},
                .takesRanges = false,
                .rowStyle = RowStyle::Machine,
                .key = shown.name("machine", {}).key};
    for (const FlowLink& link : flow.links) {
        panel.rows.push_back(pipeRow(shown, flow, link, group));
    }
    panel.rows.push_back(memoryRow(shown, group));
    panel.rows.push_back(coresRow(shown, flow, group));
    return panel;
}

BarRow busRow(BarRow row, const FlowLink& bus, const std::string& heading) {
    row.bars = cargoBars(bus, bus.bytes().value, heading, row.tag);
    row.note = bus.bytes() > Bytes{} ? formatTraffic(bus.bytes()) : "–";
    row.hover = hoverLines({heading, Phrase("charts", "Across the memory bus: {0}").with(row.note)});
    return row;
}

/// The whole step, the few kinds of work that move the most, and the rest.
Panel busByOperation(const ShownScenario& shown, std::optional<Group> selected) {
    constexpr std::size_t mostRows = 5;
    std::vector<WorkTotal> totals = groupTotals(*shown.result);
    std::erase_if(totals, [](const WorkTotal& work) { return work.busBytes == Bytes{}; });
    std::ranges::stable_sort(totals, std::greater{}, &WorkTotal::busBytes);
    Panel panel{.title = dotted(Phrase("charts", "Across the memory bus in a step").text(), shown.label),
                .x = {.ticks = TickStyle::Traffic},
                .key = "operations"};
    const auto busOf = [&shown](std::optional<Group> group) {
        return flowOf(*shown.scenario, *shown.result, group).links.front();
    };
    const auto addRow = [&](const std::string& label, const FlowLink& bus, std::optional<Group> group,
                            bool isSelected) {
        panel.rows.push_back(
            busRow({.label = label, .selected = isSelected, .tag = shown.tag(group)}, bus, dotted(shown.label, label)));
    };
    addRow(groupLabel(std::nullopt), busOf(std::nullopt), std::nullopt, !selected);
    FlowLink rest;
    for (std::size_t rank = 0; rank < totals.size(); ++rank) {
        const std::optional<Group> group = totals[rank].group;
        if (const FlowLink bus = busOf(group); rank < mostRows || group == selected || totals.size() == mostRows + 1) {
            addRow(groupLabel(group), bus, group, group == selected);
        } else {
            std::ranges::transform(rest.cargo.values, bus.cargo.values, rest.cargo.values.begin(), std::plus());
        }
    }
    if (rest.bytes() > Bytes{}) {
        addRow(Phrase("charts", "All else").text(), rest, std::nullopt, false);
    }
    return panel;
}

Panel busByScenario(const std::vector<ShownScenario>& shown, std::optional<Group> selected) {
    Panel panel{.title = dotted(Phrase("charts", "Across the memory bus in a step").text(),
                                selected ? groupLabel(selected) : ""),
                .x = {.ticks = TickStyle::Traffic},
                .key = "scenarios"};
    for (const ShownScenario& one : shown) {
        const Flow flow = flowOf(*one.scenario, *one.result, selected);
        const FlowLink& bus = flow.links.front();
        BarRow named = one.row(true);
        named.tag = one.tag(selected);
        BarRow& row = panel.rows.emplace_back(busRow(std::move(named), bus, dotted(one.label, groupLabel(selected))));
        row.note = dotted(row.note, busyText(flow.shareOf(bus.busy)));
    }
    return panel;
}

/// All pipes of all machines are to one scale. A slow bus stays thin when it stands alone, and widens with a slider.
void scalePipes(Chart& chart) {
    double widest = (2000 * gigabytePerSecond).value;
    for (const Panel& panel : chart.panels) {
        for (const BarRow& row : panel.rows) {
            widest = std::max(widest, row.machine.bandwidth);
        }
    }
    for (Panel& panel : chart.panels) {
        panel.y.range = {0, widest};
    }
}

bool carries(const Panel& panel, Ink ink) {
    return std::ranges::any_of(panel.rows,
                               [ink](const BarRow& row) { return std::ranges::count(row.bars, ink, &Bar::ink) > 0; });
}

} // namespace

Chart flowChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    Chart chart{.title = Phrase("charts", "Where the bytes move").text()};
    Chooser chooser(workspace.view.charts[Tab::Flow], chart);
    for (const ShownScenario& one : chooser.panelsOf(shown, "machine", Phrase("charts", "Machine").text(), 3)) {
        chart.panels.push_back(machinePanel(one, state.selectedGroup));
    }
    scalePipes(chart);
    const bool hasMore = shown.size() > 2;
    if (chooser.shows(ChoiceKind::Panel, {"scenarios", Phrase("charts", "Bytes by scenario").text()}, hasMore)) {
        chart.panels.push_back(busByScenario(shown, state.selectedGroup));
    }
    if (chooser.shows(ChoiceKind::Panel, {"operations", Phrase("charts", "Bytes by operation").text()}, !hasMore)) {
        chart.panels.push_back(
            busByOperation(*std::ranges::find_if(shown, &ShownScenario::leading), state.selectedGroup));
    }
    for (const Cargo cargo : allCargo) {
        if (std::ranges::any_of(chart.panels,
                                [cargo](const Panel& panel) { return carries(panel, cargoInk(cargo)); })) {
            chart.legend.push_back({cargoLabel(cargo), cargoInk(cargo), Swatch::Box});
        }
    }
    chart.legend.push_back(
        {Phrase("charts", "Pipe: as wide as its bandwidth, filled while it is busy").text(), {}, Swatch::Pipe});
    return chart;
}

} // namespace ridgepoint
