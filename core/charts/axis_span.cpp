#include "core/charts/axis_span.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ridgepoint {
namespace {

/// Where a value lies on a scale on which equal steps are equally long.
double placeOf(double value, AxisScale scale) {
    return scale == AxisScale::Log ? std::log10(value) : value;
}

double valueOf(double place, AxisScale scale) {
    return scale == AxisScale::Log ? std::pow(10.0, place) : place;
}

/// The lowest and highest of the values that an axis can show.
class Extent {
public:
    explicit Extent(AxisScale scale) : m_scale(scale) {}

    void include(double value) {
        if (std::isfinite(placeOf(value, m_scale))) {
            m_range = {std::min(m_range.low, value), std::max(m_range.high, value)};
        }
    }

    AxisSpan span() const {
        if (m_range.low > m_range.high) {
            return {m_scale == AxisScale::Log ? AxisRange{1, 10} : AxisRange{0, 1}, m_scale};
        }
        constexpr double indistinct = 1e-9;
        if (m_range.high - m_range.low > indistinct * std::abs(m_range.high)) {
            return {m_range, m_scale};
        }
        const double margin = std::abs(m_range.low) / 2;
        return {margin == 0 ? AxisRange{0, 1} : AxisRange{m_range.low - margin, m_range.low + margin}, m_scale};
    }

private:
    AxisScale m_scale;
    AxisRange m_range{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
};

AxisSpan fitAxis(const Panel& panel, const Axis& axis, double ChartPoint::*coordinate) {
    if (!axis.categories.empty()) {
        return {{-0.5, static_cast<double>(axis.categories.size()) - 0.5}, AxisScale::Linear};
    }
    Extent extent(axis.scale);
    for (const Dot& dot : panel.dots) {
        extent.include(dot.at.*coordinate);
    }
    if (axis.range) {
        extent.include(axis.range->low);
        extent.include(axis.range->high);
    } else {
        for (const Line& line : panel.lines) {
            for (const ChartPoint& point : line.points) {
                extent.include(point.*coordinate);
            }
        }
    }
    constexpr double margin = 0.05;
    const AxisSpan tight = extent.span();
    const bool keepLow = axis.range ? tight.range.low == axis.range->low : tight.range.low == 0;
    const bool keepHigh = axis.range && tight.range.high == axis.range->high;
    return tight.between(keepLow ? 0 : -margin, keepHigh ? 1 : 1 + margin);
}

AxisSpan fitCells(const std::vector<double>& centres, AxisScale scale) {
    const std::vector<double> edges = cellEdges(centres, scale);
    return {{edges.front(), edges.back()}, scale};
}

PanelSpans fitRows(const Panel& panel) {
    Extent extent(AxisScale::Linear);
    extent.include(0);
    extent.include(panel.x.range.value_or(AxisRange{0, 0}).high);
    for (const BarRow& row : panel.rows) {
        extent.include(rowEnd(row));
    }
    // The first row is on top.
    return {extent.span(), {{static_cast<double>(panel.rows.size()) - 0.5, -0.5}}};
}

PanelSpans fitMarks(const Panel& panel) {
    if (!panel.rows.empty()) {
        return fitRows(panel);
    }
    if (panel.cells) {
        return {fitCells(panel.cells->xs, panel.x.scale), fitCells(panel.cells->ys, panel.y.scale)};
    }
    return {fitAxis(panel, panel.x, &ChartPoint::x), fitAxis(panel, panel.y, &ChartPoint::y)};
}

} // namespace

double AxisSpan::shareOf(double value) const {
    if (scale == AxisScale::Log) {
        return std::log(value / range.low) / std::log(range.high / range.low);
    }
    return (value - range.low) / (range.high - range.low);
}

double AxisSpan::valueAt(double share) const {
    if (share == 0 || share == 1) {
        return share == 0 ? range.low : range.high;
    }
    return valueOf(std::lerp(placeOf(range.low, scale), placeOf(range.high, scale), share), scale);
}

AxisSpan AxisSpan::between(double lowShare, double highShare) const {
    return {{valueAt(lowShare), valueAt(highShare)}, scale};
}

PanelSpans fittedSpans(const Panel& panel) {
    PanelSpans spans = fitMarks(panel);
    spans.x.range = panel.x.fixed.value_or(spans.x.range);
    spans.y.range = panel.y.fixed.value_or(spans.y.range);
    return spans;
}

std::size_t endOfSharedScale(const Chart& chart, std::size_t panel) {
    do {
        ++panel;
    } while (panel < chart.panels.size() && chart.panels[panel].sharesScale);
    return panel;
}

AxisSpan colourSpan(const CellGrid& cells) {
    if (cells.colours.range) {
        return {*cells.colours.range, cells.colours.scale};
    }
    Extent extent(cells.colours.scale);
    for (const double value : cells.values) {
        extent.include(value);
    }
    return extent.span();
}

std::vector<double> cellEdges(const std::vector<double>& centres, AxisScale scale) {
    if (centres.size() < 2) {
        const double centre = centres.empty() ? 0 : placeOf(centres.front(), scale);
        return {valueOf(centre - 0.5, scale), valueOf(centre + 0.5, scale)};
    }
    const auto between = [&](std::size_t first, double share) {
        return AxisSpan{{centres[first], centres[first + 1]}, scale}.valueAt(share);
    };
    std::vector<double> edges{between(0, -0.5)};
    for (std::size_t index = 0; index + 1 < centres.size(); ++index) {
        edges.push_back(between(index, 0.5));
    }
    edges.push_back(between(centres.size() - 2, 1.5));
    return edges;
}

double rowEnd(const BarRow& row) {
    double end = std::max(row.capacity.value_or(0), row.whisker ? row.whisker->high : 0);
    for (const Bar& bar : row.bars) {
        end = std::max(end, bar.to);
    }
    return end;
}

AxisSpan zoomed(const AxisSpan& span, double aroundShare, double magnification, const AxisSpan& fitted) {
    constexpr double shortest = 1e-6; // one layer of one token, in a long generation
    constexpr double longest = 3;
    const double length = fitted.shareOf(span.range.high) - fitted.shareOf(span.range.low);
    const double factor = std::clamp(length / magnification, shortest, longest) / length;
    return span.between(aroundShare * (1 - factor), aroundShare + (1 - aroundShare) * factor);
}

AxisSpan panned(const AxisSpan& span, double byShare, const AxisSpan& fitted) {
    constexpr double staysInSight = 0.2;
    const double furthestDown = std::min(0.0, span.shareOf(fitted.range.low) - 1 + staysInSight);
    const double furthestUp = std::max(0.0, span.shareOf(fitted.range.high) - staysInSight);
    const double shift = std::clamp(byShare, furthestDown, furthestUp);
    return span.between(shift, 1 + shift);
}

} // namespace ridgepoint
