#include "ui/theme/glyphs.h"

#include <QPainter>

namespace ridgepoint {

void drawChevron(QPainter& painter, QPointF centre, double width, bool pointsUp) {
    const double drop = (pointsUp ? -width : width) / 4;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(painter.pen().color(), width / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.drawPolyline(QPolygonF{{-width / 2, -drop}, {0, drop}, {width / 2, -drop}});
    painter.restore();
}

} // namespace ridgepoint
