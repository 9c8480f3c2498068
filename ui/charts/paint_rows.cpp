#include "ui/charts/paint_rows.h"

#include "ui/charts/mark_shapes.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

QRectF trayBox(const PanelFrame& frame, const ChartStyle& style, std::size_t row, double from, double to) {
    const QRectF bar = barBox(frame, style, row, from, to);
    const double lip = std::round(0.3 * (frame.rowStrip(row).height() - bar.height()));
    return bar.adjusted(0, -std::min(lip, 0.3 * style.em), 0, std::min(lip, 0.3 * style.em));
}

void paintBarLabel(QPainter& painter, const Bar& bar, const QRectF& box, const ChartStyle& style) {
    for (const std::string& label : {bar.label, bar.shortLabel}) {
        if (label.empty() || box.width() < style.em) {
            continue;
        }
        const QString text = lineOfText(label);
        if (style.fine.width(text) + 0.5 * style.em <= box.width()) {
            style.fine.draw(painter, text, box.center(), textColourOn(style.colours.of(bar.ink)), Qt::AlignHCenter);
            return;
        }
    }
}

void paintBars(QPainter& painter, const BarRow& row, std::size_t index, const PanelFrame& frame,
               const ChartStyle& style) {
    for (const Bar& bar : row.bars) {
        QRectF box = barBox(frame, style, index, bar.from, bar.to);
        if (bar.from == 0) {
            box.setWidth(std::max(box.width(), style.hairline())); // so that a small value is not taken for none
        }
        if (bar.hatched) {
            paintHatch(painter, style, box, bar.ink);
        } else {
            painter.fillRect(box, style.colours.of(bar.ink));
        }
        const bool crossesCapacity = row.capacity && bar.from < *row.capacity && bar.to > *row.capacity;
        if (crossesCapacity) {
            const QRectF within = barBox(frame, style, index, bar.from, *row.capacity);
            const QRectF beyond = barBox(frame, style, index, *row.capacity, bar.to);
            box = within.width() > beyond.width() ? within : beyond;
        }
        paintBarLabel(painter, bar, box, style);
    }
}

/// The hatching runs above and below the bars, which keeps their labels clear.
void paintOverflow(QPainter& painter, const BarRow& row, std::size_t index, const PanelFrame& frame,
                   const ChartStyle& style) {
    if (!row.bars.empty() && row.bars.back().to > *row.capacity) {
        const QRectF box = trayBox(frame, style, index, *row.capacity, row.bars.back().to);
        painter.fillRect(box, style.colours.tint(style.colours.of({InkKind::Alert}), 0.25));
        paintHatch(painter, style, box, {InkKind::Alert});
    }
}

void paintRowLabel(QPainter& painter, const BarRow& row, double y, const PanelFrame& frame, const ChartStyle& style) {
    double right = frame.area.left() - 0.5 * style.em;
    if (row.marker) {
        paintDot(painter, style, {.ink = *row.marker}, {right - 0.4 * style.em, y});
        right -= 1.2 * style.em;
    }
    const QString text = style.regular.elided(lineOfText(row.label), right - frame.cell.left() - 0.3 * style.em);
    style.regular.draw(painter, text, {right, y}, style.colours.text(), Qt::AlignRight);
}

} // namespace

QRectF barBox(const PanelFrame& frame, const ChartStyle& style, std::size_t row, double from, double to) {
    const QRectF strip = frame.rowStrip(row);
    const double height = std::round(std::min(0.72 * strip.height(), 0.45 * strip.height() + 0.6 * style.em));
    const double left = std::round(frame.toPixel({from, 0}).x());
    return {left, std::round(strip.center().y() - height / 2), std::round(frame.toPixel({to, 0}).x()) - left, height};
}

void paintRowBackdrops(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        const BarRow& row = panel.rows[index];
        if (row.selected && style.medium == Medium::Screen) {
            const double bridge = frame.showsRowLabels ? 0 : 1.7 * style.em;
            painter.fillRect(frame.rowStrip(index).adjusted(-bridge, 0, 0, 0).toRect(),
                             style.colours.tint(style.colours.of(row.marker.value_or(Ink{})), 0.1));
        }
        if (row.capacity) {
            paintCapacity(painter, style, trayBox(frame, style, index, 0, *row.capacity));
        }
    }
}

void paintRows(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        const BarRow& row = panel.rows[index];
        const QRectF whole = barBox(frame, style, index, 0, rowEnd(row));
        const double y = whole.center().y();
        if (row.capacity) {
            paintOverflow(painter, row, index, frame, style);
        }
        paintBars(painter, row, index, frame, style);
        if (row.capacity) {
            paintCapacityEnd(painter, style, trayBox(frame, style, index, 0, *row.capacity));
        }
        if (row.whisker) {
            const QRectF range = barBox(frame, style, index, row.whisker->low, row.whisker->high);
            paintWhisker(painter, style, {range.left(), y, range.right(), y});
        }
        const double noteLeft = whole.right() + 0.45 * style.em;
        style.regular.draw(painter, style.regular.elided(lineOfText(row.note), frame.cell.right() - noteLeft),
                           {noteLeft, y}, style.colours.forText(row.noteInk));
        if (frame.showsRowLabels) {
            paintRowLabel(painter, row, y, frame, style);
        }
    }
}

} // namespace ridgepoint
