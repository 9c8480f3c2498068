#include "ui/theme/program_icon.h"

#include <QPainter>
#include <QSvgRenderer>

namespace ridgepoint {

QIcon programIcon() {
    // QIcon reads SVG only through a plugin, which some systems package apart.
    QSvgRenderer drawing(QStringLiteral(":/icons/ridgepoint.svg"));
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace ridgepoint
