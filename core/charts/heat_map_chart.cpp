#include "core/charts/axis_span.h"
#include "core/charts/contour.h"
#include "core/charts/sweep_axes.h"
#include "core/charts/sweep_chart.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::vector<double> positionsOf(const SweepAxis& axis) {
    std::vector<double> positions(axis.size());
    for (std::size_t index = 0; index < positions.size(); ++index) {
        positions[index] = axis.position(index);
    }
    return positions;
}

CellGrid cellsOf(const HeatMap& map) {
    CellGrid cells{.xs = positionsOf(map.x), .ys = positionsOf(map.y)};
    for (const SweepPoint& point : map.points) {
        cells.values.push_back(plottedValue(*map.result, point));
        cells.hatched.push_back(point.consistent && !point.fits ? 1 : 0);
    }
    cells.colours = valueAxis(*map.result, cells.values);
    cells.colours.range.reset(); // so that the colours spread over the values that occur
    return cells;
}

/// The grid on which the border is traced. Between categories or a few values nothing can be interpolated, so each
/// of their cells is sampled many times, and the border follows the cell's edge.
struct Sampling {
    Sampling(const SweepAxis& axis, const std::vector<double>& centres, AxisScale axisScale)
        : edges(cellEdges(centres, axisScale)), scale(axisScale) {
        constexpr std::size_t smoothFrom = 16;
        constexpr std::size_t fineSamples = 256;
        const bool smooth = axis.isNumeric() && axis.size() >= smoothFrom;
        perCell = smooth ? 1 : std::max<std::size_t>(1, fineSamples / axis.size());
    }

    std::size_t count() const { return perCell * (edges.size() - 1); }

    /// On the axis, for a sample's number, which need not be whole.
    double placeOf(double sample) const {
        const double inCells = (sample + 0.5) / static_cast<double>(perCell);
        const auto cell = static_cast<std::size_t>(inCells);
        return AxisSpan{{edges[cell], edges[cell + 1]}, scale}.valueAt(inCells - static_cast<double>(cell));
    }

    std::vector<double> edges;
    AxisScale scale;
    std::size_t perCell = 1;
};

void addBorder(Panel& panel, const HeatMap& map) {
    const Sampling across(map.x, panel.cells->xs, panel.x.scale);
    const Sampling up(map.y, panel.cells->ys, panel.y.scale);
    const auto lead = [&](std::size_t column, std::size_t row) {
        const SweepPoint& point = map.at(column / across.perCell, row / up.perCell);
        return point.consistent ? point.bandwidthLead : NAN;
    };
    for (std::vector<ChartPoint>& curve : zeroContours(across.count(), up.count(), lead)) {
        for (ChartPoint& point : curve) {
            point = {across.placeOf(point.x), up.placeOf(point.y)};
        }
        panel.lines.push_back({.points = std::move(curve)});
    }
}

/// Names the points for which `belongs` holds, at the one nearest to their middle.
void addCaption(Panel& panel, const HeatMap& map, const Phrase& caption, bool (*belongs)(const SweepPoint&)) {
    std::vector<ChartPoint> members;
    ChartPoint sum;
    for (std::size_t row = 0; row < map.y.size(); ++row) {
        for (std::size_t column = 0; column < map.x.size(); ++column) {
            if (const SweepPoint& point = map.at(column, row); point.consistent && belongs(point)) {
                members.push_back({static_cast<double>(column), static_cast<double>(row)});
                sum = {sum.x + members.back().x, sum.y + members.back().y};
            }
        }
    }
    constexpr std::size_t smallestPart = 50; // a fiftieth of the map has no room for a caption
    if (members.size() * smallestPart < map.points.size()) {
        return;
    }
    const auto count = static_cast<double>(members.size());
    const ChartPoint middle = std::ranges::min(
        members, {}, [&](ChartPoint at) { return std::abs(at.x - sum.x / count) + std::abs(at.y - sum.y / count); });
    const ChartPoint at{map.x.position(static_cast<std::size_t>(middle.x)),
                        map.y.position(static_cast<std::size_t>(middle.y))};
    panel.dots.push_back({.at = at, .size = 0, .label = caption.text()});
}

} // namespace

Chart heatMapChart(const HeatMap& map) {
    Panel panel{.x = settingAxis(map.x), .y = settingAxis(map.y), .cells = cellsOf(map)};
    addBorder(panel, map);
    addRules(panel, map.xMarks, false);
    addRules(panel, map.yMarks, true);
    addCaption(panel, map, Phrase("charts", "memory-bound"),
               [](const SweepPoint& point) { return point.bound == Limit::Bandwidth; });
    addCaption(panel, map, Phrase("charts", "compute-bound"),
               [](const SweepPoint& point) { return point.bound == Limit::Compute; });
    addCaption(panel, map, Phrase("charts", "does not fit"), [](const SweepPoint& point) { return !point.fits; });
    if (map.ownX && map.ownY) {
        panel.dots.push_back({.at = {*map.ownX, *map.ownY}, .style = DotStyle::Ringed, .size = 0.5});
    }

    Chart chart{.title = Phrase("charts", "{0} by {1} and {2}")
                             .with(map.result->label.text(), inSentence(map.x.setting().label),
                                   inSentence(map.y.setting().label))};
    if (map.ownX && map.ownY) {
        chart.legend.push_back({Phrase("charts", "{0} as it is set").with(map.label), {}, Swatch::RingedMarker});
    }
    if (!panel.lines.empty()) {
        chart.legend.push_back({Phrase("charts", "Border of memory-bound and compute-bound").text(), {}, Swatch::Line});
    }
    if (std::ranges::count(panel.cells->hatched, 1) > 0) {
        chart.legend.push_back({Phrase("charts", "Does not fit").text(), {InkKind::Muted}, Swatch::Hatch});
    }
    chart.panels.push_back(std::move(panel));
    return chart;
}

} // namespace ridgepoint
