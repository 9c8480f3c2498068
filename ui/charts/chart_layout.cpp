#include "ui/charts/chart_layout.h"

#include "ui/charts/end_labels.h"
#include "ui/charts/paint_cells.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <span>

namespace ridgepoint {
namespace {

// Lengths in ems.
constexpr double titleHeight = 1.7;
constexpr double ticksHeight = 1.7;
constexpr double axisTitleHeight = 1.5;
constexpr double bandGap = 0.7;
constexpr double leastRowPitch = 1.3;
constexpr double greatestRowPitch = 3.4;
constexpr double longestCategory = 9;
constexpr double narrowPaper = 42;

/// Panels that stand side by side.
struct Band {
    std::size_t first;
    std::size_t count;
    double above; // the room for its titles
    double below; // and for its ticks
    double least; // the height inside the axes
    double greatest;
};

double widestLabel(const std::vector<Tick>& ticks, const ChartStyle& style) {
    double widest = 0;
    for (const Tick& tick : ticks) {
        widest = std::max(widest, style.regular.width(lineOfText(tick.label)));
    }
    return widest;
}

std::vector<Tick> shortenedTicks(const Axis& axis, const AxisSpan& span, double room, const ChartStyle& style) {
    std::vector<Tick> ticks = axisTicks(axis, span, room);
    if (!axis.categories.empty()) {
        for (Tick& tick : ticks) {
            tick.label = style.regular.elided(lineOfText(tick.label), longestCategory * style.em).toStdString();
        }
    }
    return ticks;
}

/// As many as there is room for, side by side.
std::vector<Tick> levelTicks(const Axis& axis, const AxisSpan& span, double width, const ChartStyle& style) {
    const double pitch = 3.6 * style.em;
    std::vector<Tick> ticks = shortenedTicks(axis, span, width / pitch, style);
    const double needed = widestLabel(ticks, style) + 1.6 * style.em;
    return needed > pitch ? shortenedTicks(axis, span, width / needed, style) : ticks;
}

Band bandOf(const Panel& panel, std::size_t index, const ChartStyle& style) {
    const double em = style.em;
    const auto rows = static_cast<double>(panel.rows.size());
    const double leastPlot = style.medium == Medium::Paper ? 23 : 11;
    return {index,
            1,
            em * (panel.title.empty() ? 0.4 : titleHeight),
            em * (ticksHeight + (panel.x.title.empty() ? 0 : axisTitleHeight)),
            em * (rows > 0 ? rows * leastRowPitch : leastPlot),
            rows > 0 ? em * rows * greatestRowPitch : 1e6};
}

std::vector<Band> bandsOf(const Chart& chart, const ChartStyle& style, double width) {
    const bool stacks = style.medium == Medium::Paper && width < narrowPaper * style.em;
    std::vector<Band> bands;
    for (std::size_t index = 0; index < chart.panels.size(); ++index) {
        if (chart.panels[index].besidePrevious && !stacks && !bands.empty()) {
            ++bands.back().count;
        } else {
            bands.push_back(bandOf(chart.panels[index], index, style));
        }
    }
    return bands;
}

double leastHeight(std::span<const Band> bands, double em) {
    double height = -bandGap * em;
    for (const Band& band : bands) {
        height += band.above + band.least + band.below + bandGap * em;
    }
    return height;
}

/// One width for all panels, so that their axes line up.
double rowLabelWidth(const Chart& chart, const ChartStyle& style, double width) {
    double widest = 0;
    for (const Panel& panel : chart.panels) {
        for (std::size_t index = 0; !panel.besidePrevious && index < panel.rows.size(); ++index) {
            const BarRow& row = panel.rows[index];
            widest = std::max(widest, style.regular.width(lineOfText(row.label)) + (row.marker ? 1.2 * style.em : 0));
        }
    }
    return std::min(widest + style.em, (width < narrowPaper * style.em ? 0.4 : 0.32) * width);
}

void frameRows(PanelFrame& frame, const Panel& panel, const ChartStyle& style) {
    // The axis is lengthened until each row's note fits behind its bars.
    AxisRange& range = frame.spans.x.range;
    const double longest = range.high;
    for (const BarRow& row : panel.rows) {
        if (!row.note.empty()) {
            const double noteShare = (style.regular.width(lineOfText(row.note)) + 0.6 * style.em) / frame.area.width();
            range.high = std::max(range.high, rowEnd(row) / (1 - std::min(noteShare, 0.7)));
        }
    }
    if (range.high < 1.04 * longest) {
        frame.area.adjust(0, 0, panel.x.range ? -std::round(1.2 * style.em) : 0, 0);
    }
    frame.xTicks = levelTicks(panel.x, frame.spans.x, frame.area.width(), style);
    const double lastPlace = frame.cell.right() - widestLabel(frame.xTicks, style) / 2 + 0.5 * style.em;
    std::erase_if(frame.xTicks, [&](const Tick& tick) { return frame.toPixel({tick.value, 0}).x() > lastPlace; });
}

void framePlot(PanelFrame& frame, const Panel& panel, const ChartStyle& style) {
    const double em = style.em;
    const std::vector<Tick> categories = panel.x.categories.empty()
                                             ? std::vector<Tick>{}
                                             : shortenedTicks(panel.x, frame.spans.x, frame.area.width() / em, style);
    const double widest = widestLabel(categories, style);
    frame.slantedTicks = (widest + em) * static_cast<double>(categories.size()) > frame.area.width() - 10 * em;
    if (frame.slantedTicks) {
        frame.area.adjust(0, 0, 0, -std::round(widest * std::sin(qDegreesToRadians(tickSlantDegrees))));
    }
    const double pitch = panel.y.categories.empty() ? 2.2 * em : 1.25 * em;
    frame.yTicks = shortenedTicks(panel.y, frame.spans.y, frame.area.height() / pitch, style);
    // A least width keeps the axis still while a zoom changes its labels.
    double left = std::max(widestLabel(frame.yTicks, style), 2.3 * em) + 0.5 * em;
    left = std::max(left + (panel.y.title.empty() ? 0 : axisTitleHeight * em), frame.slantedTicks ? 0.7 * widest : 0);
    const double right = panel.cells ? colourBarWidth(*panel.cells, frame.area.height(), style)
                                     : std::max(0.8 * em, endLabelsWidth(panel, style, frame.cell.width()));
    frame.area.adjust(std::round(left), 0, -std::round(right), 0);
    frame.xTicks = frame.slantedTicks ? shortenedTicks(panel.x, frame.spans.x, frame.area.width() / (2 * em), style)
                                      : levelTicks(panel.x, frame.spans.x, frame.area.width(), style);
}

/// `strip` holds the band's titles and ticks too.
void addFrames(ChartLayout& layout, const Chart& chart, const Band& band, const QRectF& strip, double labelWidth,
               const Zoom& zoom) {
    const double gap = 1.6 * layout.style.em;
    const double indent = chart.panels[band.first].rows.empty() ? 0 : labelWidth;
    const double pitch = (strip.width() - indent + gap) / static_cast<double>(band.count);
    for (std::size_t column = 0; column < band.count; ++column) {
        const Panel& panel = chart.panels[band.first + column];
        const auto chosen = zoom.find(band.first + column);
        PanelFrame& frame = layout.frames.emplace_back();
        frame.cell = QRectF(strip.left() + indent + pitch * static_cast<double>(column), strip.top(), pitch - gap,
                            strip.height());
        frame.area = frame.cell.adjusted(0, band.above, 0, -band.below).toRect();
        frame.spans = chosen == zoom.end() ? fittedSpans(panel) : chosen->second;
        frame.showsRowLabels = column == 0;
        if (column == 0) {
            frame.cell.setLeft(strip.left());
        }
        if (panel.rows.empty()) {
            framePlot(frame, panel, layout.style);
        } else {
            frameRows(frame, panel, layout.style);
        }
    }
}

} // namespace

QPointF PanelFrame::toPixel(ChartPoint point) const {
    return {area.left() + spans.x.shareOf(point.x) * area.width(),
            area.bottom() - spans.y.shareOf(point.y) * area.height()};
}

ChartPoint PanelFrame::toData(QPointF pixel) const {
    return {spans.x.valueAt((pixel.x() - area.left()) / area.width()),
            spans.y.valueAt((area.bottom() - pixel.y()) / area.height())};
}

QRectF PanelFrame::rowStrip(std::size_t row) const {
    const auto middle = static_cast<double>(row);
    return {QPointF(cell.left(), toPixel({0, middle - 0.5}).y()),
            QPointF(cell.right(), toPixel({0, middle + 0.5}).y())};
}

double naturalChartHeight(const Chart& chart, const ChartStyle& style, QSizeF wanted) {
    const QMarginsF margins = ChartSurround(chart, style, wanted.width()).margins();
    const std::vector<Band> bands = bandsOf(chart, style, wanted.width());
    double rows = 0;
    for (const Band& band : bands) {
        rows += static_cast<double>(chart.panels[band.first].rows.size());
    }
    const double least = margins.top() + leastHeight(bands, style.em) + margins.bottom();
    const double pitch = wanted.width() < narrowPaper * style.em ? 1.45 : 1.8;
    return rows > 0 ? least + rows * (pitch - leastRowPitch) * style.em : std::max(least + 1, wanted.height());
}

ChartLayout layOutChart(const Chart& chart, const ChartStyle& style, QSizeF size, const Zoom& zoom) {
    ChartLayout layout{style, size, ChartSurround(chart, style, size.width()), {}};
    const std::vector<Band> bands = bandsOf(chart, style, size.width());
    const QRectF room = QRectF(QPointF(), size).marginsRemoved(layout.surround.margins());
    const double spare = room.height() - leastHeight(bands, style.em);

    constexpr double smallestType = 8;
    if ((spare < 0 || size.width() < 24 * style.em) && style.em > smallestType) {
        const double fitting = style.em * size.height() / (size.height() - std::min(spare, 0.0));
        const double typeSize = std::clamp(std::ceil(std::min(fitting, size.width() / 24)), smallestType, style.em - 1);
        return layOutChart(chart, style.withTypeSize(typeSize), size, zoom);
    }

    double stretchable = 0;
    for (const Band& band : bands) {
        stretchable += band.least;
    }
    const double labelWidth = rowLabelWidth(chart, style, room.width());
    double top = room.top();
    for (const Band& band : bands) {
        const double inside = std::clamp(band.least * (1 + spare / stretchable), style.em, band.greatest);
        const QRectF strip(room.left(), top, std::max(room.width(), 20 * style.em), band.above + inside + band.below);
        addFrames(layout, chart, band, strip, labelWidth, zoom);
        top = strip.bottom() + bandGap * style.em;
    }
    return layout;
}

} // namespace ridgepoint
