#include "ui/charts/row_marks.h"

#include "core/charts/shown_scenarios.h"
#include "ui/charts/mark_shapes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ridgepoint {
namespace {

using InkOrder = std::pair<InkKind, int>; // in which bars are stacked

QRectF trayBox(const PanelFrame& frame, const ChartStyle& style, std::size_t row, double from, double to) {
    const QRectF bar = frame.barBox(row, from, to);
    const double lip = std::min(std::round(0.3 * (frame.rows[row].strip.height() - bar.height())), 0.3 * style.em);
    return bar.adjusted(0, -lip, 0, lip);
}

bool isInSight(const PanelFrame& frame, double value) {
    return value >= frame.spans.x.range.low && value <= frame.spans.x.range.high;
}

void addStackedBars(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style,
                    const std::vector<LegendEntry>& legend) {
    QList<double> centres;
    std::map<InkOrder, BarSeries> byInk;
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        centres << frame.rows[index].track.center().y();
        for (const Bar& bar : panel.rows[index].bars) {
            const QRectF box = frame.barBox(index, bar.from, bar.to);
            if (bar.hatched) {
                addHatch(marks, style, box, bar.ink);
                continue;
            }
            BarSeries& series = byInk[{bar.ink.kind, bar.ink.index}];
            if (series.lengths.empty()) {
                const auto key = std::ranges::find(legend, bar.ink, &LegendEntry::ink);
                const bool isKeyed = key != legend.end() && key->swatch == Swatch::Box;
                series = {dotted(panel.title, isKeyed ? key->label : panel.rows[index].label),
                          style.colours.of(bar.ink), QList<double>(std::ssize(panel.rows))};
            }
            // So that a small value is not taken for none.
            const bool isAlone = panel.rows[index].bars.size() == 1 || bar.to * 1e3 < frame.spans.x.range.high;
            const bool starts = bar.from == 0 && isAlone && isInSight(frame, bar.to);
            series.lengths[static_cast<qsizetype>(index)] += std::max(box.width(), starts ? style.hairline() : 0);
        }
    }
    std::vector<BarSeries> series;
    std::ranges::transform(byInk, std::back_inserter(series), [](const auto& entry) { return entry.second; });
    marks.stackedBars(centres, frame.rows.front().track.height(), frame.area.left(), series);
}

/// One outline for each ink of a lane, which steps up and down along it.
void addLane(Marks& marks, const BarRow& row, std::size_t index, const PanelFrame& frame, const ChartStyle& style) {
    std::map<InkOrder, QPolygonF> byInk;
    for (const Bar& bar : row.bars) {
        const QRectF box = frame.barBox(index, bar.from, bar.to);
        const double top = box.bottom() - std::round(std::min(1.0, bar.level) * box.height());
        if (box.width() > 0 && top < box.bottom()) {
            byInk[{bar.ink.kind, bar.ink.index}] << box.bottomLeft() << QPointF(box.left(), top)
                                                 << QPointF(box.right(), top) << box.bottomRight();
        }
    }
    for (const auto& [ink, outline] : byInk) {
        marks.area(outline, style.colours.of({ink.first, ink.second}), false);
    }
}

/// A bar that crosses the capacity has its label on the wider side.
void addBarLabels(Marks& marks, const BarRow& row, std::size_t index, const PanelFrame& frame,
                  const ChartStyle& style) {
    for (const Bar& bar : row.bars) {
        const double divide = std::clamp(row.capacity.value_or(bar.to), bar.from, std::max(bar.from, bar.to));
        addBarLabel(marks, bar,
                    std::ranges::max(frame.barBox(index, bar.from, divide), frame.barBox(index, divide, bar.to), {},
                                     &QRectF::width),
                    style);
    }
}

void addRowLabel(Marks& marks, const BarRow& row, double y, const PanelFrame& frame, const ChartStyle& style) {
    double right = frame.area.left() - 0.5 * style.em;
    if (row.marker) {
        addDots(marks, style, {.ink = *row.marker}, QPolygonF({QPointF(right - 0.4 * style.em, y)}));
        right -= 1.2 * style.em;
    }
    const QString text = style.regular.elided(lineOfText(row.label), right - frame.cell.left() - 0.3 * style.em);
    marks.text(style.regular, text, {right, y}, style.colours.text(), Qt::AlignRight);
}

void addRowEnd(Marks& marks, const Panel& panel, std::size_t index, const PanelFrame& frame, const ChartStyle& style) {
    const BarRow& row = panel.rows[index];
    const QRectF whole =
        panel.rowStyle == RowStyle::Lanes ? frame.rows[index].track : frame.barBox(index, 0, rowEnd(row));
    const double y = whole.center().y();
    if (row.capacity && isInSight(frame, *row.capacity)) {
        addCapacityEnd(marks, style, trayBox(frame, style, index, 0, *row.capacity));
    }
    if (row.ghost) {
        const QRectF old = trayBox(frame, style, index, 0, *row.ghost);
        QPen pen = style.pen({InkKind::Muted}, Emphasis::Faint, LineStyle::Dashed);
        pen.setColor(style.colours.mutedText());
        marks.curve({{old.topLeft(), old.topRight(), old.bottomRight(), old.bottomLeft()}}, pen);
    }
    if (row.whisker) {
        const QRectF range = frame.barBox(index, row.whisker->low, row.whisker->high);
        addWhisker(marks, style, {range.left(), y, range.right(), y});
    }
    const double left = whole.right() + 0.45 * style.em;
    marks.text(style.regular, style.regular.elided(lineOfText(row.note), frame.cell.right() - left), {left, y},
               style.colours.forText(row.noteInk));
}

} // namespace

void addBarLabel(Marks& marks, const Bar& bar, const QRectF& box, const ChartStyle& style) {
    if (box.width() < style.em || box.height() < 0.85 * style.em) {
        return;
    }
    for (const std::string& label : {bar.label, bar.shortLabel}) {
        if (const QString text = lineOfText(label);
            !label.empty() && style.fine.width(text) + 0.5 * style.em <= box.width()) {
            marks.text(style.fine, text, box.center(), textColourOn(style.colours.of(bar.ink)), Qt::AlignHCenter);
            return;
        }
    }
}

void addRowBackdrops(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        const BarRow& row = panel.rows[index];
        if (row.selected && style.medium == Medium::Screen) {
            const double bridge = frame.showsRowLabels ? 0 : 1.7 * style.em;
            marks.box(frame.rows[index].strip.adjusted(-bridge, 0, 0, 0).toRect(),
                      style.colours.tint(style.colours.of(row.marker.value_or(Ink{})), 0.1));
        }
        if (row.capacity) {
            marks.box(trayBox(frame, style, index, 0, *row.capacity), style.colours.tray());
        }
        // The hatching runs above and below the bars, which keeps their labels clear.
        if (row.capacity && !row.bars.empty() && row.bars.back().to > *row.capacity) {
            const QRectF excess = trayBox(frame, style, index, *row.capacity, row.bars.back().to);
            marks.box(excess, style.colours.tint(style.colours.of({InkKind::Alert}), 0.25));
            addHatch(marks, style, excess, {InkKind::Alert});
        }
        if (panel.rowStyle == RowStyle::Lanes && !row.bars.empty()) {
            marks.box(frame.barBox(index, row.bars.front().from, row.bars.back().to), style.colours.tray());
        }
    }
}

void addRows(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style,
             const std::vector<LegendEntry>& legend) {
    if (panel.rowStyle == RowStyle::Bars) {
        addStackedBars(marks, panel, frame, style, legend);
    }
    for (std::size_t index = 0; panel.rowStyle == RowStyle::Lanes && index < panel.rows.size(); ++index) {
        marks.beginSeries(dotted(panel.title, panel.rows[index].label));
        addLane(marks, panel.rows[index], index, frame, style);
    }
    marks.beginSeries(dotted(panel.title, "labels"));
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        addBarLabels(marks, panel.rows[index], index, frame, style);
        addRowEnd(marks, panel, index, frame, style);
        if (frame.showsRowLabels) {
            addRowLabel(marks, panel.rows[index], frame.rows[index].track.center().y(), frame, style);
        }
    }
}

} // namespace ridgepoint
