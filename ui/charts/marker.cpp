#include "ui/charts/marker.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>

namespace ridgepoint {
namespace {

/// A regular polygon, or a star when the inner radius is given. Radii are relative to the circle's.
struct Shape {
    int corners;
    double radius;
    double turnDegrees;
    double innerRadius = 0;
};

constexpr std::array<Shape, 8> shapes{{
    {0, 1, 0},           // circle
    {4, 1.22, 45},       // square
    {3, 1.38, 0},        // triangle
    {4, 1.25, 0},        // diamond
    {3, 1.38, 180},      // triangle, point down
    {5, 1.42, 0, 0.68},  // star
    {3, 1.38, 90},       // triangle, point right
    {4, 1.45, 45, 0.62}, // cross
}};

QPolygonF outline(const Shape& shape, QPointF centre, double radius) {
    const bool star = shape.innerRadius > 0;
    const int vertices = star ? 2 * shape.corners : shape.corners;
    QPolygonF polygon;
    for (int vertex = 0; vertex < vertices; ++vertex) {
        const double angle = (shape.turnDegrees / 180 + 2.0 * vertex / vertices) * std::numbers::pi;
        const double reach = radius * (star && vertex % 2 == 1 ? shape.innerRadius : shape.radius);
        polygon << centre + reach * QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

} // namespace

void drawMarker(QPainter& painter, Ink ink, QPointF centre, double diameter) {
    const Shape& shape =
        shapes[ink.kind == InkKind::Scenario ? static_cast<std::size_t>(ink.index) % shapes.size() : 0];
    if (shape.corners == 0) {
        painter.drawEllipse(centre, diameter / 2, diameter / 2);
    } else {
        painter.drawPolygon(outline(shape, centre, diameter / 2));
    }
}

} // namespace ridgepoint
