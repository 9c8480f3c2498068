#pragma once

#include "core/charts/chart.h"

#include <QColor>
#include <QPalette>

namespace ridgepoint {

/// The real colours of a chart on one background.
class ChartColours {
public:
    explicit ChartColours(const QPalette& palette);
    static ChartColours paper(Background background = Background::White);

    QColor background() const { return m_background; }
    /// Nothing is painted behind the marks, which have the colours that they have on white.
    bool isTransparent() const { return m_isTransparent; }
    QColor text() const { return m_text; }
    QColor mutedText() const;
    QColor grid() const;
    QColor axis() const;
    /// Of room that is not used.
    QColor tray() const { return tint(m_text, 0.08); }

    QColor of(Ink ink) const;
    /// The ink, adjusted until small text in it is easy to read.
    QColor forText(Ink ink) const;
    /// The ink as the ground of a region.
    QColor wash(Ink ink) const { return tint(of(ink), m_dark ? 0.11 : 0.09); }
    /// An opaque mix with the background, which paints far faster than a translucent colour.
    QColor tint(const QColor& colour, double strength) const;

private:
    ChartColours(const QColor& background, const QColor& text);

    QColor m_background;
    QColor m_text;
    bool m_dark;
    bool m_isTransparent = false;
};

/// Black or white, whichever reads better on this colour.
QColor textColourOn(const QColor& fill);

/// Five samples of the viridis colour map (CC0). Its lightness rises steadily, so it survives grey print.
inline constexpr std::array<QRgb, 5> heatStops{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};

/// For WorkspaceEntry::colour. The palette is safe for colour-blind readers.
QColor scenarioColour(int colour, const QPalette& palette);

} // namespace ridgepoint
