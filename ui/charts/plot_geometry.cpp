#include "ui/charts/plot_geometry.h"

#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"

#include <algorithm>

namespace ridgepoint {
namespace {

double clearanceAt(ChartPoint point, const Panel& panel, const ChartStyle& style) {
    double radius = 0;
    for (const Dot& dot : panel.dots) {
        radius = dot.at == point ? std::max(radius, dotRadius(style, dot)) : radius;
    }
    return radius + 0.12 * style.em;
}

} // namespace

QPolygonF pixelsOf(const std::vector<ChartPoint>& points, const PanelFrame& frame) {
    QPolygonF pixels;
    pixels.reserve(static_cast<qsizetype>(points.size()));
    for (const ChartPoint& point : points) {
        pixels << frame.toPixel(point);
    }
    return pixels;
}

std::vector<QPolygonF> visibleRuns(const Line& line, const PanelFrame& frame) {
    return clippedRuns(pixelsOf(line.points, frame), frame.area);
}

QPolygonF visibleOutline(const Region& region, const PanelFrame& frame) {
    return clippedPolygon(pixelsOf(region.outline, frame), frame.area);
}

std::optional<QLineF> visibleRule(const Rule& rule, const PanelFrame& frame) {
    const QPointF at = frame.toPixel({rule.at, rule.at});
    const QRectF& area = frame.area;
    return clipped(rule.horizontal ? QLineF(area.left(), at.y(), area.right(), at.y())
                                   : QLineF(at.x(), area.bottom(), at.x(), area.top()),
                   area);
}

std::optional<QLineF> visibleArrow(const Arrow& arrow, const Panel& panel, const PanelFrame& frame,
                                   const ChartStyle& style) {
    const QLineF whole(frame.toPixel(arrow.from), frame.toPixel(arrow.to));
    const double start = clearanceAt(arrow.from, panel, style);
    const double end = whole.length() - clearanceAt(arrow.to, panel, style);
    const double shortest = 0.6 * style.em;
    if (end - start < shortest) {
        return std::nullopt;
    }
    const auto visible =
        clipped({whole.pointAt(start / whole.length()), whole.pointAt(end / whole.length())}, frame.area);
    return visible && visible->length() >= shortest ? visible : std::nullopt;
}

std::optional<QPointF> visiblePoint(ChartPoint point, const PanelFrame& frame) {
    const QPointF pixel = frame.toPixel(point);
    const bool inside = isFinite(pixel) && frame.area.adjusted(-0.5, -0.5, 0.5, 0.5).contains(pixel);
    return inside ? std::optional(pixel) : std::nullopt;
}

} // namespace ridgepoint
