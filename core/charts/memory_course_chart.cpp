#include "core/charts/memory_course_chart.h"

#include "core/charts/edited_chart.h"
#include "core/charts/memory_parts.h"
#include "core/explain/memory_course.h"
#include "core/explain/names.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Course = std::vector<MemoryAtTime>;

std::string peakText(Moment moment, Bytes size) {
    constexpr EnumArray<Moment, Phrase> texts{
        {Phrase("charts", "Peak: {0}, in the prefill"), Phrase("charts", "Peak: {0}, at the last token"),
         Phrase("charts", "Peak: {0}, at the start"), Phrase("charts", "Peak: {0}, at the loss"),
         Phrase("charts", "Peak: {0}, early in backward"), Phrase("charts", "Peak: {0}, late in backward"),
         Phrase("charts", "Peak: {0}, in the update")}};
    return texts[moment].with(formatMemory(size));
}

/// The slack lies on top all the while, so that the stack reaches what the job needs.
void addBands(Panel& panel, const ShownScenario& shown, const Course& course) {
    std::vector<ChartPoint> edge;
    for (const MemoryAtTime& point : course) {
        edge.push_back({point.time / shown.result->stepTime, 0});
    }
    std::vector<ShownPart> parts = partsOf(shown.result->memory, {shown});
    // What stays lies below what comes and goes, and so keeps a level top.
    std::ranges::stable_partition(parts, [](const ShownPart& one) {
        return one.part == MemoryPart::Weights || one.part == MemoryPart::Optimizer;
    });
    for (const ShownPart& part : parts) {
        Band band{.lower = edge, .ink = part.ink, .label = part.label, .tag = shown.tag()};
        Bytes most{};
        for (std::size_t index = 0; index < course.size(); ++index) {
            const Bytes size = part.part ? course[index].parts[*part.part] : part.size;
            edge[index].y += size / gibibyte;
            most = std::max(most, size);
        }
        if (most > Bytes{}) {
            band.upper = edge;
            band.name = {.text = dotted(shown.label, part.label)};
            band.hover = hoverLines({band.name.text, Phrase("charts", "At the peak: {0}").with(formatMemory(part.size)),
                                     Phrase("charts", "At most: {0}").with(formatMemory(most))});
            panel.bands.push_back(std::move(band));
        }
    }
}

Dot peakDot(const ShownScenario& shown, const Course& course) {
    const MemoryPlan& memory = shown.result->memory;
    const MemoryAtTime peak = std::ranges::max(course, {}, &MemoryAtTime::total);
    const std::string text = peakText(peak.moment, peak.total());
    return {.at = {peak.time / shown.result->stepTime, peak.total() / gibibyte},
            .emphasis = Emphasis::Strong,
            .size = 0.6,
            .label = text,
            .hover = hoverLines(
                {shown.label, text,
                 Phrase("charts", "Needed, with the allocator's slack: {0}").with(formatMemory(memory.reserved))}),
            .tag = shown.tag(),
            .name = shown.name("peak", Phrase("charts", "Peak").text())};
}

void addCapacities(Panel& panel, const std::vector<ShownScenario>& alike) {
    for (const ShownScenario& one : alike) {
        const MemoryPlan& memory = one.result->memory;
        const double at = memory.capacity / gibibyte;
        const auto hasIt = [at](const ShownScenario& other) { return other.result->memory.capacity / gibibyte == at; };
        if (&*std::ranges::find_if(alike, hasIt) != &one) {
            continue;
        }
        const bool isOwn = std::ranges::count_if(alike, hasIt) == 1;
        const bool over = memory.reserved > memory.capacity;
        const Phrase text = over ? Phrase("charts", "{0} usable: {1} too little") : Phrase("charts", "{0} usable");
        panel.rules.push_back(
            {.at = at,
             .horizontal = true,
             .ink = over    ? Ink{InkKind::Alert}
                    : isOwn ? one.ink
                            : Ink{},
             .label = dotted(isOwn && alike.size() > 1 ? one.label : "",
                             text.with(formatMemory(memory.capacity), formatMemory(memory.reserved - memory.capacity))),
             .emphasis = Emphasis::Normal,
             .name = one.name("capacity", Phrase("charts", "Usable capacity").text())});
    }
}

/// Where each part of the step starts, as far as it has room for its name.
void addPhases(Panel& panel, const Estimate& result, const Course& course) {
    const auto timeOf = [&](Moment moment) {
        const auto point = std::ranges::find(course, moment, &MemoryAtTime::moment);
        return point == course.end() ? 1 : point->time / result.stepTime;
    };
    const auto lastOf = [&](Moment moment) {
        return std::ranges::find(course.rbegin(), course.rend(), moment, &MemoryAtTime::moment)->time / result.stepTime;
    };
    std::vector<std::pair<double, std::string>> starts;
    if (result.generation) {
        starts = {{0, groupLabel(Group::Prefill)}, {lastOf(Moment::FirstToken), groupLabel(Group::Decode)}};
    }
    if (result.job == Job::Supervised && result.repeats[StageKind::Passes] == 1) {
        starts = {{0, Phrase("charts", "Forward").text()}, {timeOf(Moment::Loss), Phrase("charts", "Backward").text()}};
    } else if (result.job != Job::Generation) {
        const double passes = result.repeats[StageKind::Passes];
        starts.emplace_back(timeOf(Moment::Start), Phrase("charts", "Scoring").text());
        const auto first = std::ranges::find(course, Moment::Start, &MemoryAtTime::moment);
        starts.emplace_back(std::next(first)->time / result.stepTime,
                            passes == 1 ? Phrase("charts", "Forward and backward").text()
                                        : Phrase("charts", "{0} passes").with(formatExact(passes)));
    }
    starts.emplace_back(timeOf(Moment::Update), groupLabel(Group::Update));
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const double end = index + 1 < starts.size() ? starts[index + 1].first : 1;
        if (end > starts[index].first) {
            panel.phases.push_back({{starts[index].first, end}, starts[index].second});
        }
    }
}

/// In GiB. A capacity far above what is needed is only named, or the curve would lie flat.
double topOfAxis(const std::vector<ShownScenario>& shown) {
    constexpr double furthestCapacity = 2.5;
    Bytes needed{};
    for (const ShownScenario& one : shown) {
        needed = std::max(needed, one.result->memory.reserved);
    }
    Bytes top = needed * 1.3; // with room for the peak's name
    for (const ShownScenario& one : shown) {
        const Bytes capacity = one.result->memory.capacity;
        top = capacity < needed * furthestCapacity ? std::max(top, capacity * 1.15) : top;
    }
    return top / gibibyte;
}

Panel coursePanel(const std::vector<ShownScenario>& alike) {
    const ShownScenario shown = standingFor(alike);
    const Course course = memoryCourseOf(*shown.scenario, *shown.result);
    const std::string needed = Phrase("charts", "{0} with slack").with(formatMemory(shown.result->memory.reserved));
    const Phrase along =
        alike.size() > 1 ? Phrase("charts", "Share of the step on {1}") : Phrase("charts", "Share of a step of {0}");
    const std::string& timed = std::ranges::find(alike, shown.entry, &ShownScenario::entry)->label;
    Panel panel{.title = dotted(needed, shown.label),
                .x = {.title = along.with(formatDuration(shown.result->stepTime), timed),
                      .ticks = TickStyle::Percent,
                      .range = AxisRange{0, 1}},
                .y = {.ticks = TickStyle::Gibibytes},
                .key = shown.name("course", {}).key};
    addBands(panel, shown, course);
    addCapacities(panel, alike);
    addPhases(panel, *shown.result, course);
    panel.dots.push_back(peakDot(shown, course));
    return panel;
}

} // namespace

Chart memoryCourseChart(const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state) {
    const std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    Chart chart{.title = Phrase("charts", "Memory over one step").text()};
    Chooser chooser(workspace.view.charts[Tab::MemoryTimeline], chart);
    const std::vector<ShownScenario> detailed = chooser.panelsOf(shown, "course", {}, 4);
    const double highest = topOfAxis(detailed);
    std::vector<Panel> panels;
    for (const std::vector<ShownScenario>& alike : groupedByMemory(detailed)) {
        panels.emplace_back(coursePanel(alike)).y.range = {0, highest};
    }
    addInPairs(chart, std::move(panels));
    for (const ShownPart& part : partsOf({}, detailed)) {
        chart.legend.push_back({part.label, part.ink, Swatch::Box});
    }
    noteMissingScenarios(chart, detailed.size(), shown.size(), state);
    return chart;
}

} // namespace ridgepoint
