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

QPolygonF outline(const Shape& shape, double radius) {
    const bool star = shape.innerRadius > 0;
    const int vertices = star ? 2 * shape.corners : shape.corners;
    QPolygonF polygon;
    for (int vertex = 0; vertex < vertices; ++vertex) {
        const double angle = (shape.turnDegrees / 180 + 2.0 * vertex / vertices) * std::numbers::pi;
        const double reach = radius * (star && vertex % 2 == 1 ? shape.innerRadius : shape.radius);
        polygon << reach * QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

} // namespace

QPainterPath markerShape(Ink ink, double diameter) {
    const Shape& shape =
        shapes[ink.kind == InkKind::Scenario ? static_cast<std::size_t>(ink.index) % shapes.size() : 0];
    QPainterPath path;
    if (shape.corners == 0) {
        path.addEllipse(QPointF(), diameter / 2, diameter / 2);
    } else {
        path.addPolygon(outline(shape, diameter / 2));
        path.closeSubpath();
    }
    return path;
}

double dotRadius(const ChartStyle& style, const Dot& dot) {
    const double radius = dot.size * style.em / 2;
    return dot.style == DotStyle::Ringed ? 1.3 * radius + 0.2 * style.em : 1.15 * radius;
}

void addDots(Marks& marks, const ChartStyle& style, const Dot& dot, const QPolygonF& centres) {
    const QColor colour = style.colour(dot.ink, dot.emphasis);
    const QColor background = style.colours.background();
    const double radius = dotRadius(style, dot);
    if (dot.selected) {
        QColor glow = colour;
        glow.setAlphaF(0.28F);
        marks.markers(centres, markerShape({}, 2 * radius + 0.8 * style.em), glow, Qt::NoPen);
    }
    if (dot.style == DotStyle::Ringed) {
        marks.markers(centres, markerShape({}, 2 * radius), background, QPen(colour, 0.12 * style.em));
    }
    // A rim in the background's colour keeps dots apart where they overlap.
    const bool hollow = dot.style == DotStyle::Hollow;
    marks.markers(centres, markerShape(dot.ink, dot.size * style.em + (hollow ? -0.05 * style.em : style.hairline())),
                  hollow ? background : colour,
                  hollow ? QPen(colour, 0.11 * style.em) : QPen(background, style.hairline()));
}

void addArrow(Marks& marks, const ChartStyle& style, const QLineF& line, Ink ink, Emphasis emphasis) {
    marks.line(line, QPen(style.colour(ink, emphasis), style.hairline(), Qt::SolidLine, Qt::FlatCap), LineEnds::Arrow,
               style.em * (emphasis == Emphasis::Faint ? 0.38 : 0.5));
}

void addWhisker(Marks& marks, const ChartStyle& style, const QLineF& line) {
    marks.line(line, QPen(style.colours.text(), 1.2 * style.hairline(), Qt::SolidLine, Qt::FlatCap), LineEnds::Bars,
               0.5 * style.em);
}

void addCapacityEnd(Marks& marks, const ChartStyle& style, const QRectF& tray) {
    const double width = 2 * style.hairline();
    marks.box({tray.right() - width / 2, tray.top(), width, tray.height()}, style.colours.text());
}

void addEmptyPipe(Marks& marks, const ChartStyle& style, const QRectF& box) {
    marks.box(box.adjusted(0, -style.hairline(), 0, style.hairline()), style.colours.axis());
    marks.box(box, style.colours.tray());
}

void addHatch(Marks& marks, const ChartStyle& style, const QRectF& box, Ink ink) {
    const QPen pen(style.colours.of(ink), style.hairline(), Qt::SolidLine, Qt::FlatCap);
    marks.strokes(hatching(box, 0.5 * style.em), pen);
    marks.box(box, Qt::NoBrush, pen);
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
    painter.fillPath(markerShape(scenarioInk(colour), side * 0.66).translated(side / 2.0, side / 2.0),
                     scenarioColour(colour, palette));
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return {pixmap};
}

} // namespace ridgepoint
