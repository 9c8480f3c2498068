#pragma once

#include "core/charts/chart.h"

namespace ridgepoint {

/// The stretch of an axis that is shown. A share is a place along it: 0 at its low end, 1 at its high end.
struct AxisSpan {
    AxisRange range{};
    AxisScale scale = AxisScale::Linear;

    /// Not finite for a value that the axis cannot show.
    double shareOf(double value) const;
    double valueAt(double share) const;
    AxisSpan between(double lowShare, double highShare) const;

    bool operator==(const AxisSpan&) const = default;
};

struct PanelSpans {
    AxisSpan x{};
    AxisSpan y{};

    bool operator==(const PanelSpans&) const = default;
};

/// What a panel shows before any zoom.
PanelSpans fittedSpans(const Panel& panel);

/// One past the last of the panels that share their scale with this one.
std::size_t endOfSharedScale(const Chart& chart, std::size_t panel);

/// The span of a heat map's colours.
AxisSpan colourSpan(const CellGrid& cells);

/// The borders of the cells with these centres: one more than there are cells.
std::vector<double> cellEdges(const std::vector<double>& centres, AxisScale scale);

/// Where the bars, the whisker or the capacity of a row end, whichever is last.
double rowEnd(const BarRow& row);

/// Magnifies around a share. It stops far inside `fitted`, and at a few times its length.
AxisSpan zoomed(const AxisSpan& span, double aroundShare, double magnification, const AxisSpan& fitted);

/// Moves by a share of the span. It stops before `fitted` is out of sight.
AxisSpan panned(const AxisSpan& span, double byShare, const AxisSpan& fitted);

} // namespace ridgepoint
