#include "core/sweep/sweep.h"

#include "core/base/parallel.h"
#include "core/explain/names.h"
#include "core/scenario/conflicts.h"
#include "core/sweep/sweep_baseline.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/workspace/every_device.h"

#include <algorithm>
#include <functional>

namespace ridgepoint {
namespace {

/// A chart has no use for more, and must hold them all.
constexpr std::size_t maxChartPoints = std::size_t{1024} * 1024;

constexpr std::size_t pointsPerTask = 512; // under a millisecond, so that cancelling is prompt

SweepPoint pointOf(const Scenario& scenario, const ScalarResult& wanted, const Estimate* baseline) {
    if (!isConsistent(scenario)) {
        return {};
    }
    const Estimate result = estimate(scenario);
    const double lead = result.timeShare[Limit::Bandwidth] - result.timeShare[Limit::Compute];
    return {resultValue(wanted, result, baseline).value_or(NAN), static_cast<float>(lead), result.bound, true,
            result.memory.fits};
}

bool trySet(Scenario& scenario, const Setting& setting, const SettingValue& value) {
    try {
        setting.set(scenario, value);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// The scenario as it is set, against the baseline as it is at that place of the axis.
SweepPoint ownPointOf(const Scenario& scenario, Scenario baseline, const SweepAxis& axis, const ScalarResult& wanted) {
    if (wanted.against == nullptr) {
        return pointOf(scenario, wanted, nullptr);
    }
    const Setting& setting = axis.setting();
    const bool moves = baselineFollows(setting) && setting.get(baseline) != setting.get(scenario);
    if ((moves && !trySet(baseline, setting, setting.get(scenario))) || !isConsistent(baseline)) {
        return {};
    }
    const Estimate reference = estimate(baseline);
    return pointOf(scenario, wanted, &reference);
}

/// What is plotted, and what it may be relative to.
struct Plotted {
    const ScalarResult& result;
    const Scenario& baseline;
};

/// Several lines of points along the first axis, each from a scenario of its own. A second axis has a value for each
/// line. `start` gives a line's scenario, if it has one. `slot` says where a point of a line goes.
void computeLines(std::size_t lines, std::span<const SweepAxis> axes, const Plotted& plotted, Progress& progress,
                  const std::function<std::optional<Scenario>(std::size_t line)>& start,
                  const std::function<SweepPoint&(std::size_t line, std::size_t index)>& slot) {
    const SweepAxis& axis = axes.front();
    const ScalarResult& wanted = plotted.result;
    std::vector<SettingValue> values;
    values.reserve(axis.size());
    for (std::size_t index = 0; index < axis.size(); ++index) {
        values.push_back(axis.value(index));
    }
    const std::size_t tasksPerLine = (values.size() + pointsPerTask - 1) / pointsPerTask;
    progress.total = lines * tasksPerLine;
    parallelFor(lines * tasksPerLine, [&](std::size_t task) {
        const std::size_t line = task / tasksPerLine;
        const std::size_t first = task % tasksPerLine * pointsPerTask;
        if (const std::optional<Scenario> base = progress.cancelled ? std::nullopt : start(line)) {
            Scenario scenario;
            SweepBaseline baseline(plotted.baseline, axes);
            for (std::size_t index = first; index < std::min(first + pointsPerTask, values.size()); ++index) {
                scenario = *base; // reuses the strings' storage
                if (trySet(scenario, axis.setting(), values[index])) {
                    const std::array indices{index, line};
                    slot(line, index) =
                        pointOf(scenario, wanted, wanted.against != nullptr ? baseline.at(indices) : nullptr);
                }
            }
        }
        ++progress.done;
    });
}

std::vector<AxisMark> landmarksOn(const SweepAxis& axis) {
    std::vector<AxisMark> marks;
    if (!axis.isNumeric() || !axis.setting().key.starts_with("hardware.")) {
        return marks;
    }
    Scenario scenario = defaultScenario();
    for (const Device& device : landmarkDevices()) {
        scenario.hardware = device;
        if (const std::optional<double> position = axis.positionOf(scenario)) {
            marks.push_back({*position, deviceLabel(device)});
        }
    }
    return marks;
}

/// The cells along a rule are the selected device with that one figure changed, not the device that is named.
std::vector<AxisMark> heatMapLandmarksOn(const SweepAxis& axis) {
    const Phrase text = axis.setting().key == "hardware.bandwidth_gb_s" ? Phrase("Sweep", "{0} bandwidth")
                                                                        : Phrase("Sweep", "as on {0}");
    std::vector<AxisMark> marks = landmarksOn(axis);
    for (AxisMark& mark : marks) {
        mark.label = text.with(mark.label);
    }
    return marks;
}

LineSweep lineSweep(const Workspace& workspace, const SweepAxis& axis, const ScalarResult& wanted, Progress& progress) {
    LineSweep sweep{axis, &wanted, {}, landmarksOn(axis)};
    const std::vector<std::string> labels = scenarioLabels(workspace);
    for (std::size_t index = 0; index < workspace.entries.size(); ++index) {
        if (const WorkspaceEntry& entry = workspace.entries[index]; entry.visible) {
            sweep.lines.push_back({index, labels[index], entry.colour, std::vector<SweepPoint>(axis.size()),
                                   std::vector<SweepNote>(), axis.positionOf(entry.scenario),
                                   ownPointOf(entry.scenario, workspace.baseline(), axis, wanted)});
        }
    }
    computeLines(
        sweep.lines.size(), std::span(&axis, 1), {wanted, workspace.baseline()}, progress,
        [&](std::size_t line) { return std::optional(workspace.entries[sweep.lines[line].entry].scenario); },
        [&](std::size_t line, std::size_t index) -> SweepPoint& { return sweep.lines[line].points[index]; });
    for (SweepLine& line : sweep.lines) {
        line.notes = sweepNotes(axis, wanted, line.points);
    }
    return sweep;
}

HeatMap heatMap(const Workspace& workspace, std::span<const SweepAxis> axes, const ScalarResult& wanted,
                Progress& progress) {
    const Scenario& base = workspace.selected();
    const SweepAxis& x = axes[0];
    const SweepAxis& y = axes[1];
    HeatMap map{.x = x,
                .y = y,
                .result = &wanted,
                .label = scenarioLabels(workspace)[workspace.view.selected],
                .points = std::vector<SweepPoint>(x.size() * y.size()),
                .xMarks = heatMapLandmarksOn(x),
                .yMarks = heatMapLandmarksOn(y),
                .ownX = x.positionOf(base),
                .ownY = y.positionOf(base)};

    // What is applied first is also what costs most to apply, such as sizing a model: that is done once a line.
    const bool linesAreRows = applicationOrder(axes).front() == 1;
    const SweepAxis& outer = linesAreRows ? y : x;
    const auto start = [&](std::size_t line) {
        Scenario scenario = base;
        return trySet(scenario, outer.setting(), outer.value(line)) ? std::optional(std::move(scenario)) : std::nullopt;
    };
    const auto slot = [&, columns = x.size()](std::size_t line, std::size_t index) -> SweepPoint& {
        return map.points[linesAreRows ? line * columns + index : index * columns + line];
    };
    computeLines(outer.size(), std::array{linesAreRows ? x : y, outer}, {wanted, workspace.baseline()}, progress, start,
                 slot);
    return map;
}

std::string fact(const std::string& label, const std::string& value) {
    return Phrase("Sweep", "{0}: {1}").with(label, value) + '\n';
}

std::string describeValue(const SweepAxis& axis, std::size_t index) {
    return fact(axis.setting().label.text(), axis.describe(index));
}

std::string describeResult(const ScalarResult& result, const SweepPoint& point) {
    if (!point.consistent) {
        return Phrase("Sweep", "These settings do not work together.").text();
    }
    const std::string value =
        std::isnan(point.value) ? Phrase("Sweep", "unknown").text() : formatResult(result.unit, point.value);
    const Phrase state =
        point.fits ? Phrase("Sweep", "Fits; limited by {0}") : Phrase("Sweep", "Does not fit; limited by {0}");
    return fact(result.label.text(), value) + state.with(limitLabel(point.bound));
}

} // namespace

Sweep computeSweep(const Workspace& workspace, Progress* progress, std::size_t mostPerAxis) {
    const SweepView& view = workspace.view.sweep;
    if (view.vary.empty() || view.vary.size() > 2) {
        throw InputError(Phrase("Sweep", "A sweep chart varies one setting or two, not {0}.").with(view.vary.size()));
    }
    const ScalarResult& wanted = findScalarResult(view.result, workspace.selected().job);
    std::vector<SweepAxis> axes = parseSweepAxes(view.vary);
    const std::size_t points = axes[0].size() * (axes.size() == 2 ? axes[1].size() : workspace.entries.size());
    if (points > maxChartPoints) {
        throw InputError(Phrase("Sweep", "This chart would have {0} points; at most {1} are allowed.")
                             .with(formatExact(static_cast<double>(points)), formatExact(maxChartPoints)));
    }
    for (SweepAxis& axis : axes) {
        axis = axis.forChart(mostPerAxis);
    }
    Progress unwatched;
    Progress& watched = progress != nullptr ? *progress : unwatched;
    if (axes.size() == 1) {
        return lineSweep(workspace, axes[0], wanted, watched);
    }
    return heatMap(workspace, axes, wanted, watched);
}

std::optional<Sweep> coarseHeatMap(const Workspace& workspace) {
    constexpr std::size_t coarseSide = 48;
    constexpr std::size_t cellsInAFrame = 10'000; // on two cores
    const std::vector<SweepAxis> axes = parseSweepAxes(workspace.view.sweep.vary);
    const bool isLarge = axes.size() == 2 && axes[0].size() * axes[1].size() > cellsInAFrame;
    return isLarge ? std::optional(computeSweep(workspace, nullptr, coarseSide)) : std::nullopt;
}

void adoptPoint(Workspace& workspace, const Sweep& sweep, std::size_t line, std::size_t point) {
    if (const auto* map = std::get_if<HeatMap>(&sweep)) {
        const std::array indices{point % map->x.size(), point / map->x.size()};
        workspace.selected() = scenarioAt(workspace.selected(), std::array{map->x, map->y}, indices);
        return;
    }
    const auto& lines = std::get<LineSweep>(sweep);
    const std::size_t entry = lines.lines.at(line).entry;
    Scenario& scenario = workspace.entries.at(entry).scenario;
    scenario = scenarioAt(scenario, std::array{lines.axis}, std::array{point});
    workspace.view.selected = entry;
}

std::string describePoint(const LineSweep& sweep, const SweepLine& line, std::size_t index) {
    return line.label + '\n' + describeValue(sweep.axis, index) + describeResult(*sweep.result, line.points.at(index));
}

std::string describePoint(const HeatMap& map, std::size_t column, std::size_t row) {
    return describeValue(map.x, column) + describeValue(map.y, row) + describeResult(*map.result, map.at(column, row));
}

} // namespace ridgepoint
