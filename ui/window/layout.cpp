#include "ui/window/layout.h"

#include <QSettings>

namespace ridgepoint {
namespace {

constexpr double narrowestColumn = 8;
constexpr double widestColumn = 80;

QStringList themeNames() {
    return {"system", "light", "dark"}; // in the order of ThemeChoice
}

double numberWithin(const QVariant& stored, double lowest, double highest, double fallback) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    return isNumber && number >= lowest && number <= highest ? number : fallback;
}

} // namespace

Layout rememberedLayout() {
    QSettings settings;
    settings.beginGroup("window");
    Layout layout;
    layout.geometry = QByteArray::fromBase64(settings.value("geometry").toString().toLatin1());
    const qsizetype theme = themeNames().indexOf(settings.value("theme").toString());
    layout.theme = theme < 0 ? layout.theme : static_cast<ThemeChoice>(theme);
    layout.textPercent = static_cast<int>(
        numberWithin(settings.value("text_percent"), smallestTextPercent, largestTextPercent, layout.textPercent));
    layout.showsSettings = settings.value("shows_settings").toString() != "false";
    layout.showsSide = settings.value("shows_side").toString() != "false";
    layout.settingsWidth =
        numberWithin(settings.value("settings_width"), narrowestColumn, widestColumn, layout.settingsWidth);
    layout.sideWidth = numberWithin(settings.value("side_width"), narrowestColumn, widestColumn, layout.sideWidth);
    layout.adviceShare = numberWithin(settings.value("advice_share"), 0, 1, layout.adviceShare);
    layout.folds = settings.value("folds").toString();
    return layout;
}

void rememberLayout(const Layout& layout) {
    QSettings settings;
    settings.beginGroup("window");
    settings.setValue("geometry", QString::fromLatin1(layout.geometry.toBase64()));
    settings.setValue("theme", themeNames().at(static_cast<int>(layout.theme)));
    settings.setValue("text_percent", layout.textPercent);
    settings.setValue("shows_settings", layout.showsSettings);
    settings.setValue("shows_side", layout.showsSide);
    settings.setValue("settings_width", layout.settingsWidth);
    settings.setValue("side_width", layout.sideWidth);
    settings.setValue("advice_share", layout.adviceShare);
    settings.setValue("folds", layout.folds);
}

} // namespace ridgepoint
