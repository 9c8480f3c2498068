#include "core/charts/sweep_chart.h"

#include "core/charts/sweep_axes.h"
#include "core/text/characters.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// The stretch that fits, solid, and the one that does not, dashed. Both have a point for each value of the axis.
void addLines(Panel& panel, const LineSweep& sweep, std::size_t series) {
    const SweepLine& source = sweep.lines[series];
    const std::vector<SweepPoint>& points = source.points;
    // A few smooth lines are told apart by their names, and markers on them would look like notes.
    const bool plain = sweep.lines.size() <= 3 && sweep.axis.range() && points.size() > 24;
    Line fitting{.ink = scenarioInk(source.colour),
                 .markers = !plain,
                 .tag = {static_cast<int>(series)},
                 .name = {.text = source.label}};
    Line tooLarge = fitting;
    tooLarge.style = LineStyle::Dashed;
    // Nothing lies between two devices or two precisions.
    const bool joined = sweep.axis.isNumeric();
    fitting.isJoined = tooLarge.isJoined = joined;
    const auto overflows = [&](std::size_t index) {
        return index < points.size() && points[index].consistent && !points[index].fits;
    };
    for (std::size_t index = 0; index < points.size(); ++index) {
        const double x = sweep.axis.position(index);
        const double y = plottedValue(*sweep.result, points[index]);
        const bool joinsOverflow =
            overflows(index) || (joined && (overflows(index + 1) || (index > 0 && overflows(index - 1))));
        fitting.points.push_back({x, points[index].fits ? y : NAN});
        tooLarge.points.push_back({x, joinsOverflow ? y : NAN});
    }
    const auto isDrawn = [](const Line& line) {
        return std::ranges::any_of(line.points, [](ChartPoint point) { return std::isfinite(point.y); });
    };
    const auto last = std::find_if(points.rbegin(), points.rend(),
                                   [](const SweepPoint& point) { return std::isfinite(point.value); });
    (last != points.rend() && last->fits ? fitting : tooLarge).endLabel = joined ? source.label : "";
    // The solid line is last, so that its markers cover those of the points that both have.
    for (Line* line : {&tooLarge, &fitting}) {
        if (isDrawn(*line)) {
            panel.lines.push_back(std::move(*line));
        }
    }
}

void addNotes(Panel& panel, const LineSweep& sweep, const SweepLine& line) {
    const Ink ink = scenarioInk(line.colour);
    for (const SweepNote& note : line.notes) {
        panel.dots.push_back(
            {.at = {sweep.axis.position(note.index), plottedValue(*sweep.result, line.points[note.index])},
             .ink = ink,
             .style = line.points[note.index].fits ? DotStyle::Filled : DotStyle::Hollow,
             .size = 0.8,
             .label = note.text,
             .fineLabel = true,
             .name = {.text = line.label + ' ' + note.text}});
    }
    if (line.ownPosition && std::isfinite(line.ownPoint.value)) {
        panel.dots.push_back({.at = {*line.ownPosition, plottedValue(*sweep.result, line.ownPoint)},
                              .ink = ink,
                              .style = DotStyle::Ringed,
                              .size = 0.5});
    }
}

/// A linear axis starts at zero, so that it does not make a small change look large.
Axis lineValueAxis(const LineSweep& sweep) {
    std::vector<double> values;
    double highest = 0;
    for (const SweepLine& line : sweep.lines) {
        for (const SweepPoint& point : line.points) {
            values.push_back(plottedValue(*sweep.result, point));
            highest = std::fmax(highest, values.back());
        }
    }
    Axis axis = valueAxis(*sweep.result, values);
    if (axis.scale == AxisScale::Linear && !axis.range) {
        axis.range = AxisRange{0, 1.12 * highest};
    }
    return axis;
}

/// As scenarios do that differ only in what the sweep replaces.
bool repeatsAnEarlierLine(const LineSweep& sweep, const SweepLine& line) {
    return std::any_of(sweep.lines.data(), &line, [&line](const SweepLine& earlier) {
        return std::ranges::equal(earlier.points, line.points, {}, &SweepPoint::value, &SweepPoint::value);
    });
}

Chart lineChart(const LineSweep& sweep) {
    constexpr std::size_t longestWholeName = 14; // a longer one may be cut short beside its line
    Chart chart{
        .title =
            Phrase("charts", "{0} by {1}").with(sweep.result->label.text(), inSentence(sweep.axis.setting().label))};
    Panel panel{.x = settingAxis(sweep.axis), .y = lineValueAxis(sweep)};
    addRules(panel, sweep.marks, false);
    for (std::size_t series = 0; series < sweep.lines.size(); ++series) {
        const SweepLine& line = sweep.lines[series];
        const bool ofHardware = sweep.axis.setting().key == "hardware";
        if (ofHardware && repeatsAnEarlierLine(sweep, line)) {
            continue;
        }
        addLines(panel, sweep, series);
        addNotes(panel, sweep, line);
        if (ofHardware) { // whose own hardware it does not run on
            chart.legend.push_back({Phrase("charts", "The job of {0}").with(line.label), scenarioInk(line.colour)});
        } else if (displayWidth(line.label) > longestWholeName || !sweep.axis.isNumeric()) {
            chart.legend.push_back({line.label, scenarioInk(line.colour), Swatch::Marker, true});
        }
    }
    if (std::ranges::count(panel.dots, DotStyle::Ringed, &Dot::style) > 0) {
        chart.legend.push_back({Phrase("charts", "As it is set").text(), {InkKind::Muted}, Swatch::RingedMarker});
    }
    if (std::ranges::count(panel.lines, LineStyle::Dashed, &Line::style) > 0) {
        chart.legend.push_back({Phrase("charts", "Does not fit").text(),
                                {InkKind::Muted},
                                sweep.axis.isNumeric() ? Swatch::DashedLine : Swatch::HollowMarker});
    }
    chart.panels.push_back(std::move(panel));
    return chart;
}

} // namespace

Chart sweepChart(const Sweep& sweep) {
    const auto* lines = std::get_if<LineSweep>(&sweep);
    return lines != nullptr ? lineChart(*lines) : heatMapChart(std::get<HeatMap>(sweep));
}

std::string describeSweepHit(const Sweep& sweep, const ChartHit& hit) {
    if (const auto* map = std::get_if<HeatMap>(&sweep)) {
        const bool onCell = hit.kind == MarkKind::Cell && hit.point < map->points.size();
        return onCell ? describePoint(*map, hit.point % map->x.size(), hit.point / map->x.size()) : "";
    }
    const auto& lines = std::get<LineSweep>(sweep);
    const auto series = static_cast<std::size_t>(hit.tag.series);
    const bool onLine = hit.kind == MarkKind::LinePoint && series < lines.lines.size() && hit.point < lines.axis.size();
    return onLine ? describePoint(lines, lines.lines[series], hit.point) : "";
}

} // namespace ridgepoint
