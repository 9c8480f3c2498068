#include "ui/theme/system_scheme.h"

#include "ui/theme/theme.h"

#include <QGuiApplication>

namespace ridgepoint {

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent), m_darkPalette(isDark(QGuiApplication::palette())), m_dark(m_darkPalette) {
    followDesktop(*this);
}

void SystemScheme::setPreference(std::optional<bool> dark) {
    m_dark = dark.value_or(m_darkPalette);
    emit changed(m_dark);
}

} // namespace ridgepoint
