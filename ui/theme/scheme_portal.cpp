#include "ui/theme/system_scheme.h"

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

/// D-Bus calls only named slots.
class PortalListener : public QObject {
    Q_OBJECT

public:
    explicit PortalListener(SystemScheme& scheme) : QObject(&scheme), m_scheme(scheme) {}

    Q_SLOT void onSetting(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == appearance && key == colourScheme) {
            const unsigned choice = value.variant().toUInt();
            m_scheme.setPreference(choice == noPreference ? std::nullopt : std::optional(choice == preferDark));
        }
    }

private:
    SystemScheme& m_scheme;
};

void followDesktop(SystemScheme& scheme) {
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") || QGuiApplication::platformName() == "offscreen") {
        return;
    }
    auto* listener = new PortalListener(scheme);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, portalSettings, "SettingChanged", listener,
                SLOT(onSetting(QString, QString, QDBusVariant)));

    QDBusMessage request = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, "Read");
    request << appearance << colourScheme;
    const QDBusMessage reply = bus.call(request, QDBus::Block, patienceMs);
    if (reply.type() == QDBusMessage::ReplyMessage) {
        // Read() wraps its value twice.
        const QVariant inner = reply.arguments().value(0).value<QDBusVariant>().variant();
        listener->onSetting(appearance, colourScheme, inner.value<QDBusVariant>());
    }
}

} // namespace ridgepoint

#include "scheme_portal.moc"
