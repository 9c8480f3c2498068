#pragma once

#include "ui/charts/chart_layout.h"

#include <memory>

class QCPPainter;

// These two hide QCustomPlot's header, which is slow to compile.
namespace ridgepoint {

/// A painter at work on a widget, an image, a page or an SVG, on which charts can be drawn.
class ChartCanvas {
public:
    explicit ChartCanvas(QPaintDevice& device);
    ~ChartCanvas();
    ChartCanvas(const ChartCanvas&) = delete;
    ChartCanvas& operator=(const ChartCanvas&) = delete;

    QPainter& painter() const;

private:
    friend class ChartPlot;
    std::unique_ptr<QCPPainter> m_painter;
};

/// Draws a Chart with QCustomPlot, in a window and on paper alike. The library supplies the axes, grids and layers.
/// The marks are drawn here, cut to their panel: its own graphs take a second to paint when zoomed in.
class ChartPlot {
public:
    ChartPlot();
    ~ChartPlot();
    ChartPlot(const ChartPlot&) = delete;
    ChartPlot& operator=(const ChartPlot&) = delete;

    /// With its background, at the origin of the canvas's painter.
    void draw(ChartCanvas& canvas, const Chart& chart, const ChartLayout& layout);

private:
    class Plot;
    std::unique_ptr<Plot> m_plot;
};

} // namespace ridgepoint
