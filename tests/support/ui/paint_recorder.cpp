#include "tests/support/ui/paint_recorder.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace ridgepoint::test {

int PaintRecorder::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
    case PdmHeight: return 100'000;
    case PdmDpiX:
    case PdmDpiY: return QImage(1, 1, QImage::Format_RGB32).logicalDpiX();
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 1;
    }
}

void PaintRecorder::drawPixmap(const QRectF& target, const QPixmap& /*pixmap*/, const QRectF& /*source*/) {
    shapes << painter()->transform().map(QPolygonF(target));
}

void PaintRecorder::drawPath(const QPainterPath& path) {
    shapes << path.toSubpathPolygons(painter()->transform());
}

void PaintRecorder::drawPolygon(const QPointF* points, int count, PolygonDrawMode /*mode*/) {
    shapes << painter()->transform().map(QPolygonF(QList<QPointF>(points, points + count)));
}

void PaintRecorder::drawTextItem(const QPointF& origin, const QTextItem& item) {
    // From the top of the capitals to most of the descenders, and a little narrow: pieces of one line touch.
    const double size = item.font().pixelSize();
    const QRectF box(origin + QPointF(0.1 * size, -0.75 * size), QSizeF(item.width() - 0.2 * size, 0.9 * size));
    texts << Text{item.text(), painter()->transform().map(QPolygonF(box))};
}

} // namespace ridgepoint::test
