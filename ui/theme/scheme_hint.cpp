#include "ui/theme/system_scheme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace ridgepoint {

void followDesktop([[maybe_unused]] SystemScheme& scheme) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [&scheme](Qt::ColorScheme hint) {
        scheme.setPreference(hint == Qt::ColorScheme::Unknown ? std::nullopt
                                                              : std::optional(hint == Qt::ColorScheme::Dark));
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &scheme, follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#endif
}

} // namespace ridgepoint
