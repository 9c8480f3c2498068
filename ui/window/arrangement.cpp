#include "ui/window/arrangement.h"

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

Arrangement rememberedArrangement() {
    QSettings settings;
    settings.beginGroup("window");
    Arrangement arrangement;
    arrangement.geometry = QByteArray::fromBase64(settings.value("geometry").toString().toLatin1());
    const qsizetype theme = themeNames().indexOf(settings.value("theme").toString());
    arrangement.theme = theme < 0 ? arrangement.theme : static_cast<ThemeChoice>(theme);
    arrangement.textPercent = static_cast<int>(
        numberWithin(settings.value("text_percent"), smallestTextPercent, largestTextPercent, arrangement.textPercent));
    arrangement.showsSettings = settings.value("shows_settings").toString() != "false";
    arrangement.showsSide = settings.value("shows_side").toString() != "false";
    arrangement.settingsWidth =
        numberWithin(settings.value("settings_width"), narrowestColumn, widestColumn, arrangement.settingsWidth);
    arrangement.sideWidth =
        numberWithin(settings.value("side_width"), narrowestColumn, widestColumn, arrangement.sideWidth);
    arrangement.adviceShare = numberWithin(settings.value("advice_share"), 0, 1, arrangement.adviceShare);
    arrangement.folds = settings.value("folds").toString();
    return arrangement;
}

void rememberArrangement(const Arrangement& arrangement) {
    QSettings settings;
    settings.beginGroup("window");
    settings.setValue("geometry", QString::fromLatin1(arrangement.geometry.toBase64()));
    settings.setValue("theme", themeNames().at(static_cast<int>(arrangement.theme)));
    settings.setValue("text_percent", arrangement.textPercent);
    settings.setValue("shows_settings", arrangement.showsSettings);
    settings.setValue("shows_side", arrangement.showsSide);
    settings.setValue("settings_width", arrangement.settingsWidth);
    settings.setValue("side_width", arrangement.sideWidth);
    settings.setValue("advice_share", arrangement.adviceShare);
    settings.setValue("folds", arrangement.folds);
}

} // namespace ridgepoint
