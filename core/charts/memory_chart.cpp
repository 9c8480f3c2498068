#include "core/charts/memory_chart.h"

#include "core/charts/edited_chart.h"
#include "core/charts/memory_parts.h"
#include "core/explain/names.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

void holdAgainst(BarRow& row, Bytes needed, Bytes capacity) {
    const bool over = needed > capacity;
    row.capacity = capacity / gibibyte;
    row.note = over ? Phrase("charts", "{0} too much").with(formatMemory(needed - capacity))
                    : Phrase("charts", "{0} of {1}").with(formatMemory(needed), formatMemory(capacity));
    row.noteInk = {over ? InkKind::Alert : InkKind::Text};
    row.hover = hoverLines({row.label, Phrase("charts", "Needed: {0}").with(formatMemory(needed)),
                            Phrase("charts", "Usable: {0}").with(formatMemory(capacity)),
                            over ? row.note : Phrase("charts", "Free: {0}").with(formatMemory(capacity - needed))});
}

/// The step fits, but the checkpoint may not while it is being loaded.
BarRow loadingRow(const ShownScenario& shown) {
    const MemoryPlan& memory = shown.result->memory;
    BarRow row{.label = Phrase("charts", "while loading").text(), .tag = shown.tag()};
    row.bars.push_back({0, memory.loading / gibibyte, {InkKind::MemoryPart, static_cast<int>(MemoryPart::Weights)}});
    holdAgainst(row, memory.loading, memory.capacity);
    row.note = Phrase("charts", "may run out").text();
    return row;
}

Panel devicePanel(const std::vector<ShownScenario>& shown) {
    Panel panel{.title = Phrase("charts", "Peak memory per device").text(),
                .x = {.ticks = TickStyle::Gibibytes},
                .key = "peak"};
    for (const ShownScenario& one : shown) {
        const MemoryPlan& memory = one.result->memory;
        BarRow& row = panel.rows.emplace_back(one.row(shown.size() > 1));
        for (const ShownPart& part : partsOf(memory, shown)) {
            const double start = row.bars.empty() ? 0 : row.bars.back().to;
            const std::string size = formatMemory(part.size);
            if (part.size.value > 0) {
                row.bars.push_back({start, start + part.size / gibibyte, part.ink, part.label + ' ' + size, size,
                                    describePart(one, part), one.tag()});
            }
        }
        holdAgainst(row, memory.reserved, memory.capacity);
        if (memory.fits && memory.loading > memory.capacity) {
            panel.rows.push_back(loadingRow(one));
        }
    }
    return panel;
}

Panel offloadPanel(const std::vector<ShownScenario>& shown) {
    Panel panel{.title = Phrase("charts", "Offloaded per device").text(),
                .x = {.ticks = TickStyle::Gibibytes},
                .key = "offloaded"};
    for (const ShownScenario& one : shown) {
        const MemoryPlan& memory = one.result->memory;
        if (memory.host.value <= 0) {
            continue;
        }
        const bool toSsd = one.scenario->training.offloadTo == OffloadTarget::Nvme;
        BarRow& row = panel.rows.emplace_back(one.row(false));
        row.bars.push_back({0, memory.host / gibibyte, one.ink,
                            (toSsd ? Phrase("charts", "SSD") : Phrase("charts", "Host memory")).text()});
        row.note = formatMemory(memory.host);
        if (memory.hostCapacity) {
            holdAgainst(row, memory.host, *memory.hostCapacity);
        }
    }
    return panel;
}

Panel partsPanel(const std::vector<ShownScenario>& alike, const std::vector<ShownScenario>& all) {
    const ShownScenario shown = standingFor(alike);
    const MemoryPlan& memory = shown.result->memory;
    const std::string needed =
        dotted(Phrase("charts", "{0} needed").with(formatMemory(memory.reserved)), peakStageLabel(*shown.result));
    Panel panel{
        .title = dotted(needed, shown.label), .x = {.ticks = TickStyle::Gibibytes}, .key = shown.name("parts", {}).key};
    for (const ShownPart& part : partsOf(memory, all)) {
        const bool present = part.size.value > 0;
        panel.rows.push_back(
            {.label = part.label,
             .bars = present ? std::vector<Bar>{{0, part.size / gibibyte, part.ink}} : std::vector<Bar>{},
             .note = present ? dotted(formatMemory(part.size), formatShare(part.size / memory.reserved)) : "–",
             .hover = describePart(shown, part),
             .tag = shown.tag()});
    }
    return panel;
}

bool overflows(const Panel& panel) {
    return std::ranges::any_of(panel.rows, [](const BarRow& row) { return row.noteInk.kind == InkKind::Alert; });
}

} // namespace

Chart memoryChart(const Workspace& workspace, std::span<const Estimate> estimates) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    Chart chart{.title = Phrase("charts", "Memory against capacity").text()};
    Chooser chooser(workspace.view.charts[Tab::Memory], chart);
    std::vector<Panel> totals{devicePanel(shown), offloadPanel(shown)};
    std::erase_if(totals, [](const Panel& panel) { return panel.rows.empty(); });
    chart.panels = chooser.chosenOf(std::move(totals));
    const std::vector<ShownScenario> detailed = chooser.panelsOf(shown, "parts", Phrase("charts", "By part").text());
    std::vector<Panel> parts;
    for (const std::vector<ShownScenario>& alike : groupedByMemory(detailed)) {
        parts.push_back(partsPanel(alike, detailed));
        parts.back().sharesScale = parts.size() > 1;
    }
    addInPairs(chart, std::move(parts));
    for (const ShownPart& part : partsOf({}, shown)) {
        chart.legend.push_back({part.label, part.ink, Swatch::Box});
    }
    if (std::ranges::count(chart.panels, "peak", &Panel::key) > 0) {
        chart.legend.push_back({Phrase("charts", "Usable capacity").text(), {}, Swatch::Outline});
    }
    if (std::ranges::any_of(chart.panels, overflows)) {
        chart.legend.push_back({Phrase("charts", "Does not fit").text(), {InkKind::Alert}, Swatch::Hatch});
    }
    return chart;
}

} // namespace ridgepoint
