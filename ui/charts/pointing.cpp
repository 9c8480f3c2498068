#include "ui/charts/pointing.h"

#include "core/charts/chart_hits.h"
#include "ui/charts/cell_marks.h"
#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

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
        if (const auto& centre = frame.dots[index]; centre && isLive(dot)) {
            nearest.offer({MarkKind::Dot, dot.tag, 0, index}, lengthOf(pixel - *centre),
                          dotRadius(style, dot) + 0.35 * style.em);
        }
    }
    return nearest.hit;
}

/// Of no length where the line ends or has a gap.
QLineF halfTowards(const Line& line, const QPolygonF& points, qsizetype point, qsizetype neighbour) {
    const bool joined = line.isJoined && neighbour >= 0 && neighbour < points.size() && isFinite(points[neighbour]);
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
                const QLineF half = halfTowards(line, points, point, neighbour);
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
        if (!frame.rows[index].strip.contains(pixel)) {
            continue;
        }
        const BarRow& row = panel.rows[index];
        const double reach = std::max(0.0, 0.8 * style.em - frame.rows[index].track.height()) / 2; // of a thin pipe
        for (std::size_t part = 0; part < row.bars.size(); ++part) {
            const Bar& bar = row.bars[part];
            if (!bar.hover.empty() &&
                frame.barBox(index, bar.from, bar.to).adjusted(0, -reach, 0, reach).contains(pixel)) {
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
    for (std::size_t index = 0; index < panel.bands.size(); ++index) {
        if (visibleOutline(panel.bands[index], frame).containsPoint(pixel, Qt::OddEvenFill)) {
            return ChartHit{MarkKind::Band, panel.bands[index].tag, 0, index};
        }
    }
    return lineAt(panel, frame, style, pixel);
}

void addRing(Marks& marks, const ChartStyle& style, const PanelFrame& frame, QPointF centre, double radius) {
    if (isFinite(centre) && frame.area.adjusted(-1, -1, 1, 1).contains(centre)) {
        marks.circle(centre, radius, Qt::NoBrush, QPen(style.colours.background(), 3.5 * style.hairline()));
        marks.circle(centre, radius, Qt::NoBrush, QPen(style.colours.text(), 1.5 * style.hairline()));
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

std::optional<std::size_t> panelAt(const ChartLayout& layout, QPointF pixel) {
    for (std::size_t index = 0; index < layout.frames.size(); ++index) {
        if (layout.frames[index].cell.contains(pixel)) {
            return index;
        }
    }
    return std::nullopt;
}

QPointF pixelOf(const Chart& chart, const ChartLayout& layout, const ChartHit& hit) {
    const PanelFrame& frame = layout.frames[hit.panel];
    const ChartPoint point = markPosition(chart, hit);
    if (hit.kind == MarkKind::Bar || hit.kind == MarkKind::Row) {
        return frame.barBox(hit.mark, point.x, point.x).center();
    }
    return hit.kind == MarkKind::Dot ? frame.dots[hit.mark].value_or(frame.toPixel(point)) : frame.toPixel(point);
}

void addHighlight(Marks& marks, const Chart& chart, const ChartLayout& layout, const ChartHit& hit) {
    const Panel& panel = chart.panels[hit.panel];
    const PanelFrame& frame = layout.frames[hit.panel];
    const ChartStyle& style = layout.style;
    const QPointF centre = pixelOf(chart, layout, hit);
    const QPen outline(style.colours.text(), 2 * style.hairline(), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    switch (hit.kind) {
    case MarkKind::Dot:
        return addRing(marks, style, frame, centre, dotRadius(style, panel.dots[hit.mark]) + 0.25 * style.em);
    case MarkKind::LinePoint:
    case MarkKind::Cell: return addRing(marks, style, frame, centre, 0.4 * style.em);
    case MarkKind::Line:
        for (const QPolygonF& run : visibleRuns(panel.lines[hit.mark], frame)) {
            marks.curve(run,
                        QPen(style.colours.of(panel.lines[hit.mark].ink), 0.33 * style.em, Qt::SolidLine, Qt::FlatCap));
        }
        return;
    case MarkKind::Band: {
        const QPolygonF edge = visibleOutline(panel.bands[hit.mark], frame);
        return marks.curve(edge + edge.mid(0, 1), outline);
    }
    case MarkKind::Bar: {
        const Bar& bar = panel.rows[hit.mark].bars[hit.point];
        return marks.box(frame.barBox(hit.mark, bar.from, bar.to), Qt::NoBrush, outline);
    }
    case MarkKind::Row:
        return marks.box(frame.rows[hit.mark].strip, Qt::NoBrush, QPen(style.colours.axis(), style.hairline()));
    }
}

} // namespace ridgepoint
