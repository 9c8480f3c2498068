#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

// Marks are cut to their panel before QCustomPlot gets them: Qt's SVG generator ignores clipping, and a wide graph that
// runs far outside the window takes a second to paint.
namespace ridgepoint {

std::optional<QLineF> clipped(const QLineF& line, const QRectF& area);

/// The stretches of a polyline inside the area. Points that are not finite break it.
std::vector<QPolygonF> clippedRuns(const QPolygonF& points, const QRectF& area);

QPolygonF clippedPolygon(QPolygonF polygon, const QRectF& area);

/// Diagonal strokes over those parts of the area where `covers` holds.
QList<QLineF> hatching(const QRectF& area, double spacing, const std::function<bool(QPointF)>& covers = {});

/// The middle of the stretch where a band is thickest under a label of this size, if it is thick enough.
std::optional<QPointF> roomInBand(const QPolygonF& outline, QSizeF size);

/// As little as it takes.
QRectF movedInside(QRectF box, const QRectF& area);

bool isFinite(QPointF point);
double lengthOf(QPointF vector);
double distanceTo(const QLineF& line, QPointF point);

} // namespace ridgepoint
