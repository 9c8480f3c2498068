#include "ui/window/application.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSettings>
#include <QSvgRenderer>

namespace ridgepoint {

void describeApplication() {
    QGuiApplication::setOrganizationName("ridgepoint");
    QGuiApplication::setApplicationName("ridgepoint");
    QGuiApplication::setApplicationVersion(RIDGEPOINT_VERSION);
    QGuiApplication::setDesktopFileName("ridgepoint");
    QSettings::setDefaultFormat(QSettings::IniFormat);
}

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
