#include "ui/charts/mark_shapes.h"

#include "ui/charts/geometry.h"
#include "ui/charts/marker.h"

#include <QPainter>

#include <array>

namespace ridgepoint {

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

} // namespace ridgepoint
