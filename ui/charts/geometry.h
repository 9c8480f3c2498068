#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

// Marks are cut to their panel here, and not by the painter: Qt's SVG generator ignores clipping, and its raster
// engine takes seconds over a wide line that runs far outside the window.
namespace ridgepoint {

std::optional<QLineF> clipped(const QLineF& line, const QRectF& area);

/// The stretches of a polyline inside the area. Points that are not finite break it.
std::vector<QPolygonF> clippedRuns(const QPolygonF& points, const QRectF& area);

QPolygonF clippedPolygon(QPolygonF polygon, const QRectF& area);

/// Diagonal strokes over those parts of the area where `covers` holds.
QList<QLineF> hatching(const QRectF& area, double spacing, const std::function<bool(QPointF)>& covers = {});

bool isFinite(QPointF point);
double lengthOf(QPointF vector);
double distanceTo(const QLineF& line, QPointF point);

} // namespace ridgepoint
