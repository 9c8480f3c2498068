#include "ui/charts/hover_card.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// Below and to the right of the anchor, or on its other side where the bounds are in the way.
QRectF placeCard(QSizeF size, QPointF anchor, const QRectF& bounds, double gap) {
    QRectF card(anchor + QPointF(gap, gap), size);
    if (card.right() > bounds.right()) {
        card.moveLeft(std::max(bounds.left(), anchor.x() - gap - size.width()));
    }
    if (card.bottom() > bounds.bottom()) {
        card.moveTop(std::max(bounds.top(), anchor.y() - gap - size.height()));
    }
    return QRectF(card.toRect()).translated(0.5, 0.5);
}

} // namespace

void addHoverCard(Marks& marks, const ChartStyle& style, const QString& text, QPointF anchor, const QRectF& bounds) {
    const double padding = 0.6 * style.em;
    const double pitch = 1.35 * style.em;
    const auto typefaceOf = [&style](qsizetype line) -> const Typeface& {
        return line == 0 ? style.bold : style.regular;
    };
    QStringList lines = text.split('\n');
    double width = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        lines[index] = typefaceOf(index).elided(lines[index], bounds.width() - 3 * padding);
        width = std::max(width, typefaceOf(index).width(lines[index]));
    }
    const QSizeF size(width + 2 * padding, static_cast<double>(lines.size()) * pitch + 1.4 * padding);
    const QRectF card = placeCard(size, anchor, bounds.adjusted(2, 2, -2, -2), 1.1 * style.em);
    marks.box(card, style.colours.tint(style.colours.text(), 0.03), QPen(style.colours.axis(), style.hairline()));
    QPointF start = card.topLeft() + QPointF(padding, 0.7 * padding + pitch / 2);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        marks.text(typefaceOf(index), lines[index], start, style.colours.text());
        start.ry() += pitch;
    }
}

} // namespace ridgepoint
