#include "core/report/slider_page.h"

#include "core/base/mapped.h"
#include "core/charts/axis_span.h"
#include "core/report/report_summary.h"
#include "core/scenario/conflicts.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/workspace/workspace_edits.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

Workspace workspaceAt(Workspace workspace, const SweepAxis& axis, std::size_t index) {
    const Scenario before = workspace.selected();
    const bool spreads = hasOneJob(workspace);
    workspace.selected() = scenarioAt(before, {&axis, 1}, {&index, 1});
    if (spreads) {
        spreadJobChanges(workspace, workspace.view.selected, before);
    }
    for (const WorkspaceEntry& entry : workspace.entries) {
        requireConsistent(entry.scenario);
    }
    return workspace;
}

void widen(std::optional<AxisRange>& whole, AxisRange part) {
    whole = whole ? AxisRange{std::min(whole->low, part.low), std::max(whole->high, part.high)} : part;
}

struct Reach {
    AxisRanges ranges;
    std::optional<AxisRange> colours;
};

/// Panels of one key and scale have one range in all frames.
using Reaches = std::map<std::tuple<std::string, AxisScale, AxisScale>, Reach>;

Reach& reachOf(Reaches& reaches, const Panel& panel) {
    return reaches[{panel.key, panel.x.scale, panel.cells ? panel.cells->colours.scale : panel.y.scale}];
}

void holdAxesStill(std::vector<SliderFrame>& frames) {
    std::vector<Panel*> panels;
    for (SliderFrame& frame : frames) {
        for (Panel& panel : frame.chart ? std::span(frame.chart->panels) : std::span<Panel>()) {
            panels.push_back(&panel);
        }
    }
    Reaches reaches;
    for (const Panel* panel : panels) {
        Reach& reach = reachOf(reaches, *panel);
        const PanelSpans spans = fittedSpans(*panel);
        widen(reach.ranges.x, spans.x.range);
        widen(reach.ranges.y, panel->rows.empty() ? spans.y.range : panel->y.range.value_or(AxisRange()));
        if (panel->cells) {
            widen(reach.colours, colourSpan(*panel->cells).range);
        }
    }
    for (Panel* panel : panels) {
        const Reach& reach = reachOf(reaches, *panel);
        if (panel->cells) {
            panel->cells->colours.range = reach.colours;
        } else if (panel->rows.empty()) {
            panel->x.fixed = reach.ranges.x;
            panel->y.fixed = reach.ranges.y;
        } else {
            constexpr double roomForNotes = 1.4; // or the longest bar of all would stretch its own axis
            const bool hasNotes = panel->rowStyle == RowStyle::Bars && !panel->rows.front().note.empty();
            panel->x.range = {0, reach.ranges.x.value().high * (hasNotes ? roomForNotes : 1)};
            panel->y.range = reach.ranges.y;
        }
    }
}

std::size_t nearestFrame(const SweepAxis& axis, const Scenario& scenario) {
    const double own = axis.positionOf(scenario).value_or(axis.position(0));
    std::size_t nearest = 0;
    for (std::size_t index = 1; index < axis.size(); ++index) {
        nearest = std::abs(axis.position(index) - own) < std::abs(axis.position(nearest) - own) ? index : nearest;
    }
    return nearest;
}

} // namespace

SweepAxis sliderAxis(std::string_view slider) {
    const SweepAxis asked(slider);
    if (asked.size() > mostSliderValues) {
        throw InputError(Phrase("export", "A slider takes at most {0} values, and {1} are given.")
                             .with(mostSliderValues, formatExact(static_cast<double>(asked.size()))));
    }
    return asked.forChart();
}

std::string withFewerValues(const std::string& vary) {
    constexpr std::size_t usualValues = 25;
    const SweepAxis axis(vary);
    std::optional<SweepRange> range = axis.range();
    if (!range || range->count <= usualValues) {
        return vary;
    }
    range->count = usualValues;
    return spellSweepRange(axis.setting(), *range);
}

SliderPage sliderPage(const Figure& figure, std::string_view slider) {
    const SweepAxis axis = sliderAxis(slider);
    const Workspace& own = figure.workspace();
    SliderPage page{.first = nearestFrame(axis, own.selected())};
    bool reachesOthers = own.entries.size() == 1;
    for (std::size_t index = 0; index < axis.size(); ++index) {
        SliderFrame& frame = page.frames.emplace_back(SliderFrame{axis.describe(index), std::nullopt});
        try {
            const Workspace workspace = workspaceAt(own, axis, index);
            const std::size_t other = (own.view.selected + 1) % own.entries.size();
            reachesOthers |= workspace.entries[other] != own.entries[other];
            const Figure atValue = figure.with(workspace);
            frame.chart = atValue.chart();
            page.title = frame.chart->title;
            frame.verdicts = verdictCards(shownScenarios(workspace, atValue.estimates()));
        } catch (const InputError& error) {
            frame.problem = error.what();
        }
    }
    if (std::ranges::none_of(page.frames, [](const SliderFrame& frame) { return frame.chart.has_value(); })) {
        throw InputError(page.frames.front().problem);
    }
    page.setting = dotted(reachesOthers ? "" : scenarioLabels(own)[own.view.selected], axis.setting().label.text());
    holdAxesStill(page.frames);
    return page;
}

} // namespace ridgepoint
