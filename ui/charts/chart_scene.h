#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// A chart on screen with the user's zoom, laid out when that is first needed.
class ChartScene {
public:
    explicit ChartScene(ChartStyle style);

    /// Keeps the zoom for as long as the axes keep their titles and scales.
    void setChart(Chart chart);
    void setStyle(const ChartStyle& style);
    void setSize(QSizeF size);
    const Chart& chart() const { return m_chart; }
    const ChartLayout& layout() const;

    bool isZoomed() const { return !m_zoom.empty(); }
    void resetZoom();
    void zoom(std::size_t panel, QPointF aroundPixel, double magnification);
    void pan(std::size_t panel, QPointF byPixels);
    /// Pans a zoomed panel until the point is in sight.
    void reveal(std::size_t panel, ChartPoint point);

    /// Keeps a panel's axes still whatever its marks do, as while one is dragged. Unset lets them go.
    void hold(std::optional<std::size_t> panel);

private:
    Chart m_chart;
    ChartStyle m_style;
    QSizeF m_size;
    Zoom m_zoom;
    Zoom m_held;
    mutable std::optional<ChartLayout> m_layout;
};

} // namespace ridgepoint
