#pragma once

#include "ui/charts/chart_colours.h"

#include <QFont>
#include <QFontMetricsF>
#include <QPen>

class QPainter;

namespace ridgepoint {

enum class Medium { Screen, Paper };

/// A font with its measurements.
class Typeface {
public:
    Typeface(const QFont& font, double pixelSize, bool bold);

    const QFont& font() const { return m_font; }
    double width(const QString& text) const;
    double height() const { return m_metrics.height(); }
    /// Below the middle of a line.
    double baseline() const { return (m_metrics.ascent() - m_metrics.descent()) / 2; }
    double linePitch() const { return 1.32 * m_font.pixelSize(); }
    /// Broken at spaces and hyphens, or else anywhere. A flag such as --no-title stays whole.
    QStringList wrapped(const QString& text, double width) const;
    QString elided(const QString& text, double width) const;

    /// For the text of a report. Its first line starts at `topLeft`, or ends there.
    void drawLines(QPainter& painter, const QStringList& lines, QPointF topLeft, const QColor& colour,
                   Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    QFont m_font;
    QFontMetricsF m_metrics;
    std::size_t m_fontHash;
};

/// Colours and type. Every length in a chart is a multiple of `em`, so that the chart scales with its type.
struct ChartStyle {
    ChartStyle(const ChartColours& chartColours, const QFont& font, double typeSize, Medium chartMedium);

    ChartStyle withTypeSize(double typeSize) const;
    double hairline() const;
    QColor colour(Ink ink, Emphasis emphasis) const;
    QPen pen(Ink ink, Emphasis emphasis, LineStyle lineStyle = LineStyle::Solid) const;

    ChartColours colours;
    Medium medium;
    bool keepsType = false; // the author chose its size, so a plot may get less room than it would like
    double em;              // the type size, in pixels
    Typeface regular;
    Typeface bold;
    Typeface heading;
    Typeface fine;
};

/// Text for one line of a chart: line breaks and other control characters become spaces.
QString lineOfText(const std::string& text);

} // namespace ridgepoint
