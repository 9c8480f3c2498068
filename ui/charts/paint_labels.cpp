#include "ui/charts/paint_labels.h"

#include "ui/charts/mark_labels.h"
#include "ui/charts/plot_geometry.h"

#include <QPainter>

namespace ridgepoint {
namespace {

QColor groundAt(QPointF pixel, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (const Region& region : panel.regions) {
        if (visibleOutline(region, frame).containsPoint(pixel, Qt::OddEvenFill)) {
            return style.colours.wash(region.ink);
        }
    }
    return style.colours.background();
}

} // namespace

void paintLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    const QTransform upright = painter.transform();
    for (const auto& [text, place] : placeMarkLabels(panel, frame, style)) {
        if (place.leader) {
            painter.setPen(style.pen(text.ink, Emphasis::Faint));
            painter.drawLine(*place.leader);
        }
        const TurnedBox& box = place.box;
        const QPointF along = box.direction;
        painter.setTransform({along.x(), along.y(), -along.y(), along.x(), box.centre.x(), box.centre.y()}, true);
        if (place.crossesLine || panel.cells) {
            QColor plate = groundAt(box.centre, panel, frame, style);
            plate.setAlphaF(0.86F);
            painter.fillRect(QRectF(QPointF(-box.size.width(), -box.size.height()) / 2, box.size), plate);
        }
        text.typeface->draw(painter, text.text, {}, style.colours.forText(text.ink), Qt::AlignHCenter);
        painter.setTransform(upright);
    }
}

} // namespace ridgepoint
