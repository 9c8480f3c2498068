#include "ui/charts/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

/// How far inside each of the area's four sides a point lies; negative outside.
std::array<double, 4> depths(QPointF point, const QRectF& area) {
    return {point.x() - area.left(), area.right() - point.x(), point.y() - area.top(), area.bottom() - point.y()};
}

void appendCoveredRuns(QList<QLineF>& strokes, const QLineF& line, const std::function<bool(QPointF)>& covers) {
    const int steps = std::max(1, static_cast<int>(line.length() / 2));
    int runStart = -1;
    for (int step = 0; step <= steps; ++step) {
        const bool covered = step < steps && covers(line.pointAt((step + 0.5) / steps));
        if (covered && runStart < 0) {
            runStart = step;
        } else if (!covered && runStart >= 0) {
            strokes << QLineF(line.pointAt(1.0 * runStart / steps), line.pointAt(1.0 * step / steps));
            runStart = -1;
        }
    }
}

} // namespace

std::optional<QLineF> clipped(const QLineF& line, const QRectF& area) {
    if (!isFinite(line.p1()) || !isFinite(line.p2())) {
        return std::nullopt;
    }
    constexpr double slack = 1e-6; // keeps a line that runs along a side
    const auto from = depths(line.p1(), area);
    const auto to = depths(line.p2(), area);
    double enters = 0;
    double leaves = 1;
    for (std::size_t side = 0; side < from.size(); ++side) {
        if (from[side] < -slack && to[side] < -slack) {
            return std::nullopt;
        }
        if (from[side] < -slack) {
            enters = std::max(enters, from[side] / (from[side] - to[side]));
        } else if (to[side] < -slack) {
            leaves = std::min(leaves, from[side] / (from[side] - to[side]));
        }
    }
    return enters > leaves ? std::nullopt : std::optional(QLineF(line.pointAt(enters), line.pointAt(leaves)));
}

std::vector<QPolygonF> clippedRuns(const QPolygonF& points, const QRectF& area) {
    std::vector<QPolygonF> runs;
    for (qsizetype index = 1; index < points.size(); ++index) {
        if (const auto piece = clipped({points[index - 1], points[index]}, area)) {
            if (runs.empty() || (runs.back().last() - piece->p1()).manhattanLength() > 0.01) {
                runs.emplace_back() << piece->p1();
            }
            QPolygonF& run = runs.back();
            // Steps of less than a pixel add only time.
            if (run.size() > 1 && (run.last() - run[run.size() - 2]).manhattanLength() < 1) {
                run.removeLast();
            }
            run << piece->p2();
        }
    }
    return runs;
}

QPolygonF clippedPolygon(QPolygonF polygon, const QRectF& area) {
    for (std::size_t side = 0; side < 4; ++side) {
        QPolygonF inside;
        for (qsizetype index = 0; index < polygon.size(); ++index) {
            const QLineF edge(polygon[index], polygon[(index + 1) % polygon.size()]);
            const double from = depths(edge.p1(), area)[side];
            const double to = depths(edge.p2(), area)[side];
            if (from >= 0) {
                inside << edge.p1();
            }
            if ((from >= 0) != (to >= 0)) {
                inside << edge.pointAt(from / (from - to));
            }
        }
        polygon = inside;
    }
    return polygon;
}

QList<QLineF> hatching(const QRectF& area, double spacing, const std::function<bool(QPointF)>& covers) {
    QList<QLineF> strokes;
    for (int index = 0; index * spacing < area.width() + area.height(); ++index) {
        const QPointF top(area.left() + (index + 0.5) * spacing, area.top());
        const auto stroke = clipped({top, top + QPointF(-area.height(), area.height())}, area);
        if (stroke && covers) {
            appendCoveredRuns(strokes, *stroke, covers);
        } else if (stroke) {
            strokes << *stroke;
        }
    }
    return strokes;
}

std::optional<QPointF> roomInBand(const QPolygonF& outline, QSizeF size) {
    constexpr int tries = 16;
    const QRectF bounds = outline.boundingRect();
    std::optional<QPointF> best;
    double mostSpare = 0;
    for (int step = 0; step <= tries && bounds.width() > size.width() && bounds.height() > size.height(); ++step) {
        const double offCentre = ((step + 1) >> 1) * (step % 2 == 0 ? 1.0 : -1.0) / tries; // from the middle outwards
        const double x = bounds.center().x() + offCentre * (bounds.width() - size.width());
        double top = bounds.top();
        double bottom = bounds.bottom();
        for (const double across : {-0.49, -0.25, 0.0, 0.25, 0.49}) {
            const QRectF slice =
                clippedPolygon(outline, {x + across * size.width() - 0.25, bounds.top(), 0.5, bounds.height()})
                    .boundingRect();
            top = std::max(top, slice.top());
            bottom = std::min(bottom, slice.bottom());
        }
        if (const double spare = bottom - top - size.height(); spare > mostSpare + (best ? 1 : 0)) {
            mostSpare = spare;
            best = QPointF(x, (top + bottom) / 2);
        }
    }
    return best;
}

QRectF movedInside(QRectF box, const QRectF& area) {
    box.moveTo(std::max(area.left(), std::min(box.left(), area.right() - box.width())),
               std::max(area.top(), std::min(box.top(), area.bottom() - box.height())));
    return box;
}

bool isFinite(QPointF point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF direction = line.p2() - line.p1();
    const double squaredLength = QPointF::dotProduct(direction, direction);
    const double along = squaredLength > 0 ? QPointF::dotProduct(point - line.p1(), direction) / squaredLength : 0;
    return lengthOf(point - line.pointAt(std::clamp(along, 0.0, 1.0)));
}

} // namespace ridgepoint
