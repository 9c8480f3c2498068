#include "ui/window/application.h"

#include <QGuiApplication>
#include <QSettings>

namespace ridgepoint {

void describeApplication() {
    QGuiApplication::setOrganizationName("ridgepoint");
    QGuiApplication::setApplicationName("ridgepoint");
    QGuiApplication::setApplicationVersion(RIDGEPOINT_VERSION);
    QGuiApplication::setDesktopFileName("ridgepoint");
    QSettings::setDefaultFormat(QSettings::IniFormat);
}

} // namespace ridgepoint
