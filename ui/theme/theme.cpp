#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/system_scheme.h"

#include <QApplication>
#include <QToolTip>

namespace ridgepoint {
namespace {

struct Colours {
    QRgb window, base, alternate, button, line, text, muted, disabled, accent, onAccent, good, warning, bad;
};

constexpr Colours light{.window = 0xf4f5f7,
                        .base = 0xffffff,
                        .alternate = 0xf7f8fa,
                        .button = 0xffffff,
                        .line = 0xcfd4db,
                        .text = 0x1c2128,
                        .muted = 0x5a6470,
                        .disabled = 0x939ba6,
                        .accent = 0x1763c6,
                        .onAccent = 0xffffff,
                        .good = 0x16753a,
                        .warning = 0x8f5a00,
                        .bad = 0xc22a2a};

constexpr Colours dark{.window = 0x24272d,
                       .base = 0x1a1c21,
                       .alternate = 0x202329,
                       .button = 0x30343c,
                       .line = 0x464c57,
                       .text = 0xe6e9ee,
                       .muted = 0xa2abb8,
                       .disabled = 0x6f7885,
                       .accent = 0x6cb0ff,
                       .onAccent = 0x10141a,
                       .good = 0x62cf8a,
                       .warning = 0xe8b552,
                       .bad = 0xff8a80};

QPalette makePalette(const Colours& colours) {
    QPalette palette{QColor(colours.button), QColor(colours.window)};
    const auto set = [&](QRgb colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles) {
            palette.setColor(role, QColor(colour));
        }
    };
    set(colours.base, {QPalette::Base, QPalette::ToolTipBase});
    set(colours.alternate, {QPalette::AlternateBase});
    set(colours.line, {QPalette::Mid});
    set(colours.text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(colours.muted, {QPalette::PlaceholderText});
    set(colours.accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    set(colours.onAccent, {QPalette::HighlightedText});
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText, QPalette::Highlight}) {
        palette.setColor(QPalette::Disabled, role, QColor(colours.disabled));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, QColor(colours.window));
    palette.setColor(QPalette::Disabled, QPalette::Button, QColor(colours.window));
    return palette;
}

void usePalette(bool wantsDark) {
    const QPalette palette = wantsDark ? darkPalette() : lightPalette();
    if (palette != QApplication::palette()) {
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
    }
}

} // namespace

void applyTheme(ThemeChoice choice) {
    auto* system = qApp->findChild<SystemScheme*>();
    if (system == nullptr) {
        system = new SystemScheme(qApp); // first, while the application still has the system's palette
        QApplication::setStyle(new FlatStyle);
    }
    QObject::disconnect(system, &SystemScheme::changed, nullptr, nullptr);
    if (choice == ThemeChoice::System) {
        QObject::connect(system, &SystemScheme::changed, qApp, usePalette);
    }
    usePalette(choice == ThemeChoice::System ? system->prefersDark() : choice == ThemeChoice::Dark);
}

void applyTextScale(double scale) {
    static const double systemSize = QFontInfo(QApplication::font()).pointSizeF();
    QFont font = QApplication::font();
    font.setPointSizeF(systemSize * scale);
    if (font != QApplication::font()) {
        QApplication::setFont(font);
        QToolTip::setFont(font);
        // Qt tells only windows, so a widget with a size of type of its own would never hear of it.
        for (QWidget* widget : QApplication::allWidgets()) {
            QCoreApplication::postEvent(widget, new QEvent(QEvent::ApplicationFontChange));
        }
    }
}

QPalette lightPalette() {
    return makePalette(light);
}

QPalette darkPalette() {
    return makePalette(dark);
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor toneColour(Tone tone, const QPalette& palette) {
    const Colours& colours = isDark(palette) ? dark : light;
    switch (tone) {
    case Tone::Muted: return colours.muted;
    case Tone::Accent: return colours.accent;
    case Tone::Good: return colours.good;
    case Tone::Warning: return colours.warning;
    case Tone::Bad: return colours.bad;
    case Tone::Normal: break;
    }
    return colours.text;
}

} // namespace ridgepoint
