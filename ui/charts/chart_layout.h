#pragma once

#include "ui/charts/chart_surround.h"
#include "ui/charts/panel_frame.h"

#include <map>

namespace ridgepoint {

/// The spans that the user chose, by panel.
using Zoom = std::map<std::size_t, PanelSpans>;

struct ChartLayout {
    ChartStyle style; // in smaller type than was asked for, if the chart would not fit otherwise
    QSizeF size;
    ChartSurround surround;
    std::vector<PanelFrame> frames;
};

ChartLayout layOutChart(const Chart& chart, const ChartStyle& style, QSizeF size, const Zoom& zoom = {});

/// In ems. In less, the type gets smaller.
double leastChartWidth(const Chart& chart);

/// The height at which the chart looks best at this width: what its rows need, or else the one wanted if that is
/// enough.
double naturalChartHeight(const Chart& chart, const ChartStyle& style, QSizeF wanted);

} // namespace ridgepoint
