#pragma once

#include "ui/charts/chart_style.h"

#include <QPainterPath>

#include <span>

class QCustomPlot;

namespace ridgepoint {

enum class LineEnds { Plain, Arrow, Bars };

/// The lengths of one ink's bars, row by row.
struct BarSeries {
    std::string name;
    QColor colour;
    QList<double> lengths;
};

/// Values from 0 to 1 on an even grid, row by row from the top. One that is not finite is left blank.
struct ShadeGrid {
    int columns;
    int rows;
    std::vector<double> shares;
};

/// Adds graphs, curves, bars, colour maps and items to a plot whose own axes count pixels from the top left. Later ones
/// lie on top. They must be cut to their panel already: see geometry.h.
class Marks {
public:
    /// With `seriesNames`, each series starts with a mark for svg_groups.h, and its name is listed there.
    Marks(QCustomPlot& plot, QStringList* seriesNames) : m_plot(plot), m_seriesNames(seriesNames) {}

    /// Names what follows.
    void beginSeries(const std::string& name);

    /// Without `smooth` its edges snap to pixels, which is far faster for a large one.
    void area(const QPolygonF& outline, const QColor& fill, bool smooth = true);
    void box(const QRectF& box, const QBrush& fill, const QPen& pen = Qt::NoPen);
    void circle(QPointF centre, double radius, const QBrush& fill, const QPen& pen);
    void line(const QLineF& line, const QPen& pen, LineEnds ends = LineEnds::Plain, double endSize = 0);
    void curve(const QPolygonF& points, const QPen& pen);
    void strokes(const QList<QLineF>& lines, const QPen& pen);
    /// `shape` lies around the origin.
    void markers(const QPolygonF& centres, const QPainterPath& shape, const QBrush& fill, const QPen& pen);
    /// To the right from `left`, each series after the one before.
    void stackedBars(const QList<double>& rowCentres, double thickness, double left, std::span<const BarSeries> series);
    void colourMap(const QRectF& area, const ShadeGrid& grid);

    /// One line, centred vertically on `anchor`, and starting, centred or ending there.
    void text(const Typeface& typeface, const QString& text, QPointF anchor, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft, double degrees = 0);
    void lines(const Typeface& typeface, const QStringList& lines, QPointF topLeft, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);

private:
    QCustomPlot& m_plot;
    QStringList* m_seriesNames;
};

} // namespace ridgepoint
