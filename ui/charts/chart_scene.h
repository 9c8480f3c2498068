#pragma once

#include "ui/charts/label_grabs.h"

namespace ridgepoint {

/// A chart on screen with the user's zoom, laid out when that is first needed.
class ChartScene {
public:
    explicit ChartScene(ChartStyle style);

    /// Keeps the zoom for as long as the axes keep their titles, scales and fixed ranges.
    void setChart(Chart chart);
    void setStyle(const ChartStyle& style);
    void setSize(QSizeF size);
    const Chart& chart() const { return m_chart; }
    const ChartLayout& layout() const;
    void moveLabel(const LabelGrab& grab, QPointF pixel);

    bool isZoomed() const { return !m_zoom.empty(); }
    /// Of the first zoomed panel that takes ranges.
    AxisRanges zoomedRanges() const;
    void resetZoom();
    void zoom(std::size_t panel, QPointF aroundPixel, double magnification);
    void pan(std::size_t panel, QPointF byPixels);
    /// Along x alone.
    void zoomTo(std::size_t panel, AxisRange range);
    /// Pans a zoomed panel until the point is in sight.
    void reveal(std::size_t panel, ChartPoint point);

    /// Keeps a panel's axes still whatever its marks do, as while one is dragged. Unset lets them go.
    void hold(std::optional<std::size_t> panel);

private:
    /// Lanes zoom along x alone, and with all that share their scale.
    void setZoom(std::size_t panel, PanelSpans spans);

    Chart m_chart;
    ChartStyle m_style;
    QSizeF m_size;
    Zoom m_zoom;
    Zoom m_held;
    mutable std::optional<ChartLayout> m_layout;
};

} // namespace ridgepoint
