#include "ui/charts/pointing.h"

#include "core/charts/chart_hits.h"
#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/paint_cells.h"
#include "ui/charts/paint_rows.h"
#include "ui/charts/plot_geometry.h"

#include <QPainter>

#include <cmath>

namespace ridgepoint {
namespace {

/// Keeps the nearest of the marks that are offered within their reach.
struct Nearest {
    std::optional<ChartHit> hit;
    double distance = INFINITY;

    void offer(const ChartHit& candidate, double candidateDistance, double reach) {
        if (candidateDistance <= reach && candidateDistance <= distance) {
            hit = candidate;
            distance = candidateDistance;
        }
    }
};

std::optional<ChartHit> dotAt(const Panel& panel, const PanelFrame& frame, const ChartStyle& style, QPointF pixel) {
    Nearest nearest;
    for (std::size_t index = 0; index < panel.dots.size(); ++index) {
        const Dot& dot = panel.dots[index];
        if (const auto centre = visiblePoint(dot.at, frame); centre && isLive(dot)) {
            nearest.offer({MarkKind::Dot, dot.tag, 0, index}, lengthOf(pixel - *centre),
                          dotRadius(style, dot) + 0.35 * style.em);
        }
    }
    return nearest.hit;
}

/// Of no length where the line ends or has a gap.
QLineF halfTowards(const QPolygonF& points, qsizetype point, qsizetype neighbour) {
    const bool joined = neighbour >= 0 && neighbour < points.size() && isFinite(points[neighbour]);
    return {points[point], joined ? (points[point] + points[neighbour]) / 2 : points[point]};
}

std::optional<ChartHit> lineAt(const Panel& panel, const PanelFrame& frame, const ChartStyle& style, QPointF pixel) {
    Nearest nearest;
    for (std::size_t index = 0; index < panel.lines.size(); ++index) {
        const Line& line = panel.lines[index];
        const bool byPoint = hasLivePoints(line);
        const QPolygonF points = byPoint || !line.hover.empty() ? pixelsOf(line.points, frame) : QPolygonF();
        // Of lines that lie on each other, such as the slopes of one device, the strongest is meant.
        const double handicap = line.emphasis == Emphasis::Strong ? 0 : 0.5;
        for (qsizetype point = 0; point < points.size(); ++point) {
            // Each point owns the half of the line towards either neighbour.
            for (const qsizetype neighbour : {point - 1, point + 1}) {
                const QLineF half = halfTowards(points, point, neighbour);
                const ChartHit hit{byPoint ? MarkKind::LinePoint : MarkKind::Line, line.tag, 0, index,
                                   byPoint ? static_cast<std::size_t>(point) : 0};
                nearest.offer(hit, distanceTo(half, pixel) + handicap, style.em * (byPoint ? 2 : 0.5));
            }
        }
    }
    return nearest.hit;
}

std::optional<ChartHit> rowAt(const Panel& panel, const PanelFrame& frame, const ChartStyle& style, QPointF pixel) {
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        if (!frame.rowStrip(index).contains(pixel)) {
            continue;
        }
        const BarRow& row = panel.rows[index];
        for (std::size_t part = 0; part < row.bars.size(); ++part) {
            const Bar& bar = row.bars[part];
            if (!bar.hover.empty() && barBox(frame, style, index, bar.from, bar.to).contains(pixel)) {
                return ChartHit{MarkKind::Bar, bar.tag, 0, index, part};
            }
        }
        return ChartHit{MarkKind::Row, row.tag, 0, index};
    }
    return std::nullopt;
}

std::optional<ChartHit> markAt(const Panel& panel, const PanelFrame& frame, const ChartStyle& style, QPointF pixel) {
    if (!panel.rows.empty()) {
        return rowAt(panel, frame, style, pixel);
    }
    if (!frame.area.contains(pixel)) {
        return std::nullopt;
    }
    if (const auto dot = dotAt(panel, frame, style, pixel)) {
        return dot;
    }
    if (const auto cell = panel.cells ? cellAt(*panel.cells, frame, pixel) : std::nullopt) {
        return ChartHit{.kind = MarkKind::Cell, .point = *cell};
    }
    return lineAt(panel, frame, style, pixel);
}

void paintRing(QPainter& painter, const ChartStyle& style, const std::optional<QPointF>& centre, double radius) {
    if (centre) {
        painter.setPen(QPen(style.colours.background(), 3.5 * style.hairline()));
        painter.drawEllipse(*centre, radius, radius);
        painter.setPen(QPen(style.colours.text(), 1.5 * style.hairline()));
        painter.drawEllipse(*centre, radius, radius);
    }
}

} // namespace

std::optional<ChartHit> hitTest(const Chart& chart, const ChartLayout& layout, QPointF pixel) {
    for (std::size_t index = 0; index < layout.frames.size(); ++index) {
        if (auto hit = markAt(chart.panels[index], layout.frames[index], layout.style, pixel)) {
            hit->panel = index;
            return hit;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> plotAt(const Chart& chart, const ChartLayout& layout, QPointF pixel) {
    for (std::size_t index = 0; index < layout.frames.size(); ++index) {
        if (chart.panels[index].rows.empty() && layout.frames[index].cell.contains(pixel)) {
            return index;
        }
    }
    return std::nullopt;
}

void paintHighlight(QPainter& painter, const Chart& chart, const ChartLayout& layout, const ChartHit& hit) {
    const Panel& panel = chart.panels[hit.panel];
    const PanelFrame& frame = layout.frames[hit.panel];
    const ChartStyle& style = layout.style;
    const auto centre = visiblePoint(markPosition(chart, hit), frame);
    painter.setBrush(Qt::NoBrush);
    switch (hit.kind) {
    case MarkKind::Dot:
        return paintRing(painter, style, centre, dotRadius(style, panel.dots[hit.mark]) + 0.25 * style.em);
    case MarkKind::LinePoint:
    case MarkKind::Cell: return paintRing(painter, style, centre, 0.4 * style.em);
    case MarkKind::Line:
        painter.setPen(QPen(style.colours.of(panel.lines[hit.mark].ink), 0.33 * style.em, Qt::SolidLine, Qt::FlatCap));
        for (const QPolygonF& run : visibleRuns(panel.lines[hit.mark], frame)) {
            painter.drawPolyline(run);
        }
        return;
    case MarkKind::Bar: {
        const Bar& bar = panel.rows[hit.mark].bars[hit.point];
        painter.setPen(QPen(style.colours.text(), 2 * style.hairline(), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        return painter.drawRect(barBox(frame, style, hit.mark, bar.from, bar.to));
    }
    case MarkKind::Row:
        painter.setPen(QPen(style.colours.axis(), style.hairline()));
        return painter.drawRoundedRect(frame.rowStrip(hit.mark), 0.2 * style.em, 0.2 * style.em);
    }
}

} // namespace ridgepoint
