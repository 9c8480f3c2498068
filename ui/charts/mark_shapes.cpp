#include "ui/charts/mark_shapes.h"

#include "ui/charts/geometry.h"

#include <QPainter>
#include <QPixmapCache>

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

double dotRadius(const ChartStyle& style, const Dot& dot) {
    const double radius = dot.size * style.em / 2;
    return dot.style == DotStyle::Ringed ? 1.3 * radius + 0.2 * style.em : 1.15 * radius;
}

void paintDot(QPainter& painter, const ChartStyle& style, const Dot& dot, QPointF centre) {
    const QColor colour = style.colour(dot.ink, dot.emphasis);
    const QColor background = style.colours.background();
    const double radius = dotRadius(style, dot);
    if (dot.selected) {
        QColor glow = colour;
        glow.setAlphaF(0.28F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawEllipse(centre, radius + 0.4 * style.em, radius + 0.4 * style.em);
    }
    if (dot.style == DotStyle::Ringed) {
        painter.setPen(QPen(colour, 0.12 * style.em));
        painter.setBrush(background);
        painter.drawEllipse(centre, radius, radius);
    }
    // A rim in the background's colour keeps dots apart where they overlap.
    const bool hollow = dot.style == DotStyle::Hollow;
    painter.setPen(hollow ? QPen(colour, 0.11 * style.em) : QPen(background, style.hairline()));
    painter.setBrush(hollow ? background : colour);
    drawMarker(painter, dot.ink, centre, dot.size * style.em + (hollow ? -0.05 * style.em : style.hairline()));
}

void paintArrow(QPainter& painter, const ChartStyle& style, const QLineF& line, Ink ink, Emphasis emphasis) {
    const double headLength = style.em * (emphasis == Emphasis::Faint ? 0.45 : 0.6);
    const QPointF back = (line.p1() - line.p2()) / line.length() * headLength;
    const QPointF side = 0.38 * QPointF(back.y(), -back.x());
    const QColor colour = style.colour(ink, emphasis);
    painter.setPen(QPen(colour, style.hairline(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line.p1(), line.p2() + back);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const std::array head{line.p2(), line.p2() + back + side, line.p2() + back - side};
    painter.drawConvexPolygon(head.data(), head.size());
}

void paintWhisker(QPainter& painter, const ChartStyle& style, const QLineF& line) {
    const QPointF cap(0, 0.25 * style.em);
    painter.setPen(QPen(style.colours.text(), 1.2 * style.hairline(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLines({line, {line.p1() - cap, line.p1() + cap}, {line.p2() - cap, line.p2() + cap}});
}

void paintCapacity(QPainter& painter, const ChartStyle& style, const QRectF& box) {
    painter.fillRect(box, style.colours.tint(style.colours.text(), 0.08));
    paintCapacityEnd(painter, style, box);
}

void paintCapacityEnd(QPainter& painter, const ChartStyle& style, const QRectF& box) {
    const double width = 2 * style.hairline();
    painter.fillRect(QRectF(box.right() - width / 2, box.top(), width, box.height()), style.colours.text());
}

void paintHatch(QPainter& painter, const ChartStyle& style, const QRectF& box, Ink ink) {
    painter.setPen(QPen(style.colours.of(ink), style.hairline(), Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawLines(hatching(box, 0.5 * style.em));
    painter.drawRect(box);
}

QIcon scenarioIcon(int colour, const QPalette& palette) {
    // Qt caches a scaled copy of each pixmap that it paints, so a new one on every call would fill that cache.
    const QString key = QString("scenarioIcon%1%2").arg(colour).arg(scenarioColour(colour, palette).name());
    if (QPixmap known; QPixmapCache::find(key, &known)) {
        return {known};
    }
    constexpr int side = 64;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(scenarioColour(colour, palette));
    drawMarker(painter, scenarioInk(colour), QPointF(side / 2.0, side / 2.0), side * 0.66);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return {pixmap};
}

} // namespace ridgepoint
