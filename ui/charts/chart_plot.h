#pragma once

#include "ui/charts/chart_layout.h"

#include <functional>
#include <memory>

class QCPPainter;

// These two hide QCustomPlot's header, which is slow to compile.
namespace ridgepoint {

class Marks;

/// A painter at work on a widget, an image, a page or an SVG, on which charts can be drawn.
class ChartCanvas {
public:
    /// An SVG wants the names of the series: see svg_groups.h.
    explicit ChartCanvas(QPaintDevice& device, QStringList* seriesNames = nullptr);
    ~ChartCanvas();
    ChartCanvas(const ChartCanvas&) = delete;
    ChartCanvas& operator=(const ChartCanvas&) = delete;

    QPainter& painter() const;

private:
    friend class ChartPlot;
    std::unique_ptr<QCPPainter> m_painter;
    QStringList* m_seriesNames;
};

/// Draws a Chart with QCustomPlot, in a window and on paper alike.
class ChartPlot {
public:
    ChartPlot();
    ~ChartPlot();
    ChartPlot(const ChartPlot&) = delete;
    ChartPlot& operator=(const ChartPlot&) = delete;

    /// With its background, at the origin of the canvas's painter. `addOverlay` may add marks on top.
    void draw(ChartCanvas& canvas, const Chart& chart, const ChartLayout& layout,
              const std::function<void(Marks&)>& addOverlay = {});

private:
    class Plot;
    std::unique_ptr<Plot> m_plot;
};

} // namespace ridgepoint
