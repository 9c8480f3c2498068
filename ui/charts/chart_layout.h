#pragma once

#include "core/charts/axis_ticks.h"
#include "ui/charts/chart_surround.h"

#include <map>

namespace ridgepoint {

/// Where one panel is drawn, and what its axes show.
struct PanelFrame {
    QRectF area; // inside the axes
    QRectF cell; // with its title, ticks and row labels
    PanelSpans spans;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    bool slantedTicks = false;
    bool showsRowLabels = false;

    QPointF toPixel(ChartPoint point) const;
    ChartPoint toData(QPointF pixel) const;
    /// The strip of one row of bars, with its label.
    QRectF rowStrip(std::size_t row) const;
};

/// The spans that the user chose, by panel.
using Zoom = std::map<std::size_t, PanelSpans>;

struct ChartLayout {
    ChartStyle style; // in smaller type than was asked for, if the chart would not fit otherwise
    QSizeF size;
    ChartSurround surround;
    std::vector<PanelFrame> frames;
};

inline constexpr double tickSlantDegrees = 40;

ChartLayout layOutChart(const Chart& chart, const ChartStyle& style, QSizeF size, const Zoom& zoom = {});

/// The height at which the chart looks best at this width: what its rows need, or else the one wanted if that is
/// enough.
double naturalChartHeight(const Chart& chart, const ChartStyle& style, QSizeF wanted);

} // namespace ridgepoint
