#pragma once

#include "ui/theme/theme.h"

#include <QByteArray>
#include <QString>

namespace ridgepoint {

inline constexpr int smallestTextPercent = 70;
inline constexpr int largestTextPercent = 250;

/// How the user arranged the window. It is remembered between starts, and is no part of a workspace.
struct Arrangement {
    QByteArray geometry;
    ThemeChoice theme = ThemeChoice::System;
    int textPercent = 100;
    bool showsSettings = true;
    bool showsSide = true;
    // In heights of a line of text, so that the columns grow with the type.
    double settingsWidth = 21;
    double sideWidth = 22.5;
    double adviceShare = 0.63; // of the side column's height
    QString folds;             // see SettingsForm::folds()
};

/// A value that is missing or damaged gets its default.
Arrangement rememberedArrangement();
void rememberArrangement(const Arrangement& arrangement);

} // namespace ridgepoint
