#include "ui/charts/paint_plot.h"

#include "ui/charts/end_labels.h"
#include "ui/charts/mark_labels.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <QPainter>

#include <algorithm>

namespace ridgepoint {
namespace {

void strokeRuns(QPainter& painter, const std::vector<QPolygonF>& runs, const QPen& pen) {
    painter.setPen(pen);
    for (const QPolygonF& run : runs) {
        if (run.size() == 2) {
            painter.drawLine(run[0], run[1]); // far faster than a polyline
        } else {
            painter.drawPolyline(run);
        }
    }
}

/// On a heat map a line gets a casing, so that it shows on every colour.
void paintRuns(QPainter& painter, const std::vector<QPolygonF>& runs, const QPen& pen, const Panel& panel,
               const ChartStyle& style) {
    if (panel.cells) {
        const double width = pen.widthF() + 2 * style.hairline();
        strokeRuns(painter, runs, QPen(style.colours.background(), width, Qt::SolidLine, Qt::FlatCap));
    }
    strokeRuns(painter, runs, pen);
}

/// Every point of a short line. On a long one they are spread out, and staggered against those of other inks.
void paintLineMarkers(QPainter& painter, const Line& line, const PanelFrame& frame, const ChartStyle& style) {
    constexpr std::size_t fewPoints = 24;
    const bool few = line.points.size() <= fewPoints;
    const std::size_t stride = few ? 1 : line.points.size() / 4;
    const Dot marker{.ink = line.ink,
                     .style = line.style == LineStyle::Dashed ? DotStyle::Hollow : DotStyle::Filled,
                     .size = few ? 0.62 : 0.46};
    const std::size_t first = stride * (1 + 3 * static_cast<std::size_t>(line.ink.index) % 8) / 9;
    for (std::size_t index = first; index < line.points.size(); index += stride) {
        if (const auto centre = visiblePoint(line.points[index], frame)) {
            paintDot(painter, style, marker, *centre);
        }
    }
}

/// Faint dots lie under strong ones, and large under small.
void paintDots(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    std::vector<const Dot*> dots;
    dots.reserve(panel.dots.size());
    for (const Dot& dot : panel.dots) {
        dots.push_back(&dot);
    }
    std::ranges::stable_sort(dots, {}, [](const Dot* dot) { return std::pair(dot->emphasis, -dot->size); });
    for (const Dot* dot : dots) {
        if (const auto centre = visiblePoint(dot->at, frame); centre && dot->size > 0) {
            paintDot(painter, style, *dot, *centre);
        }
    }
}

} // namespace

void paintPanelTitle(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    const QString title = lineOfText(panel.title);
    // It stands over the axes, and moves over the row labels when it is too long for that.
    const double left = std::clamp(frame.cell.right() - style.bold.width(title), frame.cell.left(), frame.area.left());
    style.bold.draw(painter, style.bold.elided(title, frame.cell.right() - left),
                    {left, frame.area.top() - 0.9 * style.em}, style.colours.text());
}

void paintRegions(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const Region& region : panel.regions) {
        painter.setBrush(style.colours.wash(region.ink));
        painter.drawPolygon(visibleOutline(region, frame));
    }
    painter.restore();
}

void paintPlot(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (const Rule& rule : panel.rules) {
        if (const auto line = visibleRule(rule, frame)) {
            QPen pen = style.pen(rule.ink, Emphasis::Faint, LineStyle::Dashed);
            pen.setColor(style.colours.of(rule.ink));
            paintRuns(painter, {QPolygonF({line->p1(), line->p2()})}, pen, panel, style);
        }
    }
    for (const Emphasis layer : {Emphasis::Faint, Emphasis::Normal, Emphasis::Strong}) {
        for (const Line& line : panel.lines) {
            if (line.emphasis == layer) {
                paintRuns(painter, visibleRuns(line, frame), style.pen(line.ink, layer, line.style), panel, style);
            }
        }
    }
    for (const Line& line : panel.lines) {
        if (line.markers) {
            paintLineMarkers(painter, line, frame, style);
        }
    }
    for (const Arrow& arrow : panel.arrows) {
        if (const auto line = visibleArrow(arrow, panel, frame, style)) {
            paintArrow(painter, style, *line, arrow.ink, arrow.emphasis);
        }
    }
    paintDots(painter, panel, frame, style);
    paintLabels(painter, panel, frame, style);
    paintEndLabels(painter, panel, frame, style);
}

} // namespace ridgepoint
