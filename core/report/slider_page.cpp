#include "core/report/slider_page.h"

#include "core/charts/axis_reach.h"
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

void holdAxesStill(std::vector<SliderFrame>& frames) {
    AxisReach reach;
    for (const SliderFrame& frame : frames) {
        if (frame.chart) {
            reach.include(*frame.chart);
        }
    }
    for (SliderFrame& frame : frames) {
        if (frame.chart) {
            reach.applyTo(*frame.chart);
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
