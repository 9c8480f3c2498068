#pragma once

#include <QColor>
#include <QPalette>

namespace ridgepoint {

enum class ThemeChoice { System, Light, Dark };

/// Gives the application Fusion and the chosen palette. Widgets hear of it through QEvent::PaletteChange.
void applyTheme(ThemeChoice choice);

/// Scales the application's font from the system's size. Widgets hear of it through QEvent::FontChange.
void applyTextScale(double scale);

QPalette lightPalette();
QPalette darkPalette();
bool isDark(const QPalette& palette);

/// What a colour of text means. Each has a contrast of at least 4.5 to 1 on the Window and Base colours.
enum class Tone { Normal, Muted, Accent, Good, Warning, Bad };
QColor toneColour(Tone tone, const QPalette& palette);

} // namespace ridgepoint
