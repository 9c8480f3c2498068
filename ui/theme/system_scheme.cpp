#include "ui/theme/system_scheme.h"

#include "ui/theme/theme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>

namespace ridgepoint {
namespace {

constexpr auto portal = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto appearance = "org.freedesktop.appearance";
constexpr auto colourScheme = "color-scheme";
constexpr unsigned noPreference = 0;
constexpr unsigned preferDark = 1;
constexpr int patienceMs = 150; // a portal that hangs must not hold up the start

} // namespace

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent), m_darkPalette(isDark(QGuiApplication::palette())), m_dark(m_darkPalette) {
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") || QGuiApplication::platformName() == "offscreen") {
        return;
    }
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, portalSettings, "SettingChanged", this,
                SLOT(onPortalSetting(QString, QString, QDBusVariant)));

    QDBusMessage request = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    request << appearance << colourScheme;
    const QDBusMessage reply = bus.call(request, QDBus::Block, patienceMs);
    if (reply.type() == QDBusMessage::ReplyMessage) {
        // Read() wraps its value twice.
        const QVariant inner = reply.arguments().value(0).value<QDBusVariant>().variant();
        onPortalSetting(appearance, colourScheme, inner.value<QDBusVariant>());
    }
}

void SystemScheme::onPortalSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearance && key == colourScheme) {
        const unsigned scheme = value.variant().toUInt();
        m_dark = scheme == noPreference ? m_darkPalette : scheme == preferDark;
        emit changed(m_dark);
    }
}

} // namespace ridgepoint
