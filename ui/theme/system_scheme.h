#pragma once

#include <QObject>

class QDBusVariant;

namespace ridgepoint {

/// Whether the desktop is dark. Qt tells only from 6.5 on, so this asks the freedesktop settings portal, and
/// without one goes by the palette that the application has when this is made.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    explicit SystemScheme(QObject* parent);

    bool prefersDark() const { return m_dark; }

signals:
    void changed(bool dark);

private slots:
    void onPortalSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    bool m_darkPalette;
    bool m_dark;
};

} // namespace ridgepoint
