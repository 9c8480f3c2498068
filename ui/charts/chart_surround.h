#pragma once

#include "ui/charts/marks.h"

#include <vector>

namespace ridgepoint {

/// What stands around the panels: title, subtitle and legend above, and the footer below.
class ChartSurround {
public:
    ChartSurround(const Chart& chart, const ChartStyle& style, double width);

    /// The room that it takes, margins included.
    QMarginsF margins() const { return m_margins; }
    void addTo(Marks& marks, const ChartStyle& style, double height) const;

private:
    struct Paragraph {
        QStringList lines;
        QPointF corner;
    };
    struct Key {
        LegendEntry entry;
        QString text;
        QPointF start;
    };

    double arrangeLegend(const Chart& chart, const ChartStyle& style, const QRectF& room);

    Paragraph m_title;
    Paragraph m_subtitle;
    Paragraph m_footer; // measured from the bottom
    std::vector<Key> m_keys;
    QMarginsF m_margins;
};

} // namespace ridgepoint
