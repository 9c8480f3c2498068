#pragma once

#include "core/charts/chart.h"

#include <QColor>
#include <QPalette>

namespace ridgepoint {

/// The real colours of a chart on one background.
class ChartColours {
public:
    explicit ChartColours(const QPalette& palette);
    static ChartColours paper();

    QColor background() const { return m_background; }
    QColor text() const { return m_text; }
    QColor mutedText() const;
    QColor grid() const;
    QColor axis() const;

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
};

/// Black or white, whichever reads better on this colour.
QColor textColourOn(const QColor& fill);

/// The colour of a heat map, for a share from 0 to 1. Its lightness rises steadily, so it survives grey print.
QRgb heatColour(double share);

/// For WorkspaceEntry::colour. The palette is safe for colour-blind readers.
QColor scenarioColour(int colour, const QPalette& palette);

} // namespace ridgepoint
