#include "ui/charts/plot_geometry.h"

#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"

#include <algorithm>

namespace ridgepoint {
namespace {

struct ArrowEnd {
    QPointF pixel;
    double clearance;
};

/// At the dot that stands for this point, wherever that is drawn.
ArrowEnd arrowEndAt(ChartPoint point, Ink ink, bool isOwn, const Panel& panel, const PanelFrame& frame,
                    const ChartStyle& style) {
    for (std::size_t index = 0; index < panel.dots.size(); ++index) {
        if (const Dot& dot = panel.dots[index]; dot.at == point && (dot.ink == ink) == isOwn) {
            return {frame.dots[index].value_or(frame.toPixel(point)), dotRadius(style, dot) + 0.12 * style.em};
        }
    }
    return {frame.toPixel(point), 0};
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
    return line.isJoined ? clippedRuns(pixelsOf(line.points, frame), frame.area) : std::vector<QPolygonF>();
}

QPolygonF visibleOutline(const Region& region, const PanelFrame& frame) {
    return clippedPolygon(pixelsOf(region.outline, frame), frame.area);
}

QPolygonF visibleOutline(const Band& band, const PanelFrame& frame) {
    QPolygonF back = pixelsOf(band.lower, frame);
    std::ranges::reverse(back);
    return clippedPolygon(pixelsOf(band.upper, frame) + back, frame.area);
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
    const auto [from, start] = arrowEndAt(arrow.from, arrow.ink, false, panel, frame, style);
    const auto [to, clearance] = arrowEndAt(arrow.to, arrow.ink, true, panel, frame, style);
    const QLineF whole(from, to);
    const double end = whole.length() - clearance;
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
