#pragma once

#include "core/report/export_options.h"
#include "core/report/figure.h"
#include "ui/charts/chart_plot.h"

#include <QImage>

class QPdfWriter;

namespace ridgepoint {

/// In the application's font.
ChartStyle paperStyle(Background background = Background::White);

void preparePdf(QPdfWriter& writer, const QString& title, QSizeF inches);

/// A chart laid out for one size of paper.
class ChartSheet {
public:
    ChartSheet(Chart chart, const PaperSize& paper, Background background = Background::White);
    ChartSheet(const Figure& figure, const PaperSize& paper);

    const Chart& chart() const { return m_chart; }
    const ChartLayout& layout() const { return m_layout; }

    QSizeF inches() const { return m_inches; }
    /// In points. It is smaller than was asked for where that does not fit.
    double typeSize() const;
    QSize pixels(double dpi) const { return (m_inches * dpi).toSize(); }

    /// Throws InputError for an image that would be too large.
    QImage image(double dpi) const;
    QByteArray pdf() const;
    /// One <svg> element, in which each series is a group. Their ids start with `idPrefix`.
    QByteArray svg(const QString& idPrefix = {}) const;

    /// At the origin of the canvas's painter, which has this many units to an inch.
    void draw(ChartCanvas& canvas, double unitsPerInch) const;

private:
    Chart m_chart;
    QSizeF m_inches;
    ChartLayout m_layout;
};

} // namespace ridgepoint
