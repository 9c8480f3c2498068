#pragma once

#include <QObject>

#include <optional>

namespace ridgepoint {

/// Whether the desktop is dark. Where it has no preference, the application's first palette tells.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    explicit SystemScheme(QObject* parent);

    bool prefersDark() const { return m_dark; }
    void setPreference(std::optional<bool> dark);

signals:
    void changed(bool dark);

private:
    bool m_darkPalette;
    bool m_dark;
};

/// Tells the scheme the desktop's preference, now and whenever it changes. CMake chooses scheme_portal.cpp, which is
/// the only user of D-Bus, or scheme_hint.cpp.
void followDesktop(SystemScheme& scheme);

} // namespace ridgepoint
