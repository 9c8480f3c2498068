#include "ui/charts/panel_frame.h"

#include "ui/charts/cell_marks.h"
#include "ui/charts/end_labels.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr double longestCategory = 9; // in ems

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

} // namespace

double widestLabel(const std::vector<Tick>& ticks, const ChartStyle& style) {
    double widest = 0;
    for (const Tick& tick : ticks) {
        widest = std::max(widest, style.regular.width(lineOfText(tick.label)));
    }
    return widest;
}

QPointF PanelFrame::toPixel(ChartPoint point) const {
    return {area.left() + spans.x.shareOf(point.x) * area.width(),
            area.bottom() - spans.y.shareOf(point.y) * area.height()};
}

ChartPoint PanelFrame::toData(QPointF pixel) const {
    return {spans.x.valueAt((pixel.x() - area.left()) / area.width()),
            spans.y.valueAt((area.bottom() - pixel.y()) / area.height())};
}

QRectF PanelFrame::barBox(std::size_t row, double from, double to) const {
    const QRectF& track = rows[row].track;
    const auto xOf = [&](double value) {
        return std::round(track.left() + std::clamp(spans.x.shareOf(value), 0.0, 1.0) * track.width());
    };
    return {QPointF(xOf(from), track.top()), QPointF(xOf(to), track.bottom())};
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

void fitRowNotes(PanelFrame& frame, const Panel& panel, const ChartStyle& style) {
    const auto roomFor = [&style](const BarRow& row) {
        return row.note.empty() ? 0 : style.regular.width(lineOfText(row.note)) + 0.6 * style.em;
    };
    if (panel.rowStyle == RowStyle::Lanes || panel.x.fixed) { // the axis keeps its range, and they get a margin
        constexpr double steadyMargin = 5.8;
        const double widest = roomFor(std::ranges::max(panel.rows, {}, roomFor));
        frame.area.adjust(
            0, 0, -std::round(std::min(std::max(widest, steadyMargin * style.em), 0.6 * frame.area.width())), 0);
        return;
    }
    AxisRange& range = frame.spans.x.range;
    const double longest = range.high;
    for (const BarRow& row : panel.rows) {
        range.high = std::max(range.high, rowEnd(row) / (1 - std::min(roomFor(row) / frame.area.width(), 0.7)));
    }
    if (range.high < 1.04 * longest && panel.x.ticks == TickStyle::Percent) { // for its last tick
        frame.area.adjust(0, 0, -std::round(1.2 * style.em), 0);
    }
}

void placeRows(PanelFrame& frame, const Panel& panel, const ChartStyle& style) {
    const double pitch = frame.area.height() / static_cast<double>(panel.rows.size());
    const double thickness =
        std::round(panel.rowStyle == RowStyle::Lanes ? pitch - std::min(0.14 * pitch, 0.3 * style.em)
                                                     : std::min(0.72 * pitch, 0.45 * pitch + 0.6 * style.em));
    for (std::size_t row = 0; row < panel.rows.size(); ++row) {
        const QRectF strip(frame.cell.left(), frame.area.top() + pitch * static_cast<double>(row), frame.cell.width(),
                           pitch);
        frame.rows.push_back(
            {strip,
             {frame.area.left(), std::round(strip.center().y() - thickness / 2), frame.area.width(), thickness}});
    }
    frame.xTicks = levelTicks(panel.x, frame.spans.x, frame.area.width(), style);
    const double lastPlace = frame.cell.right() - widestLabel(frame.xTicks, style) / 2 + 0.5 * style.em;
    std::erase_if(frame.xTicks, [&](const Tick& tick) { return frame.toPixel({tick.value, 0}).x() > lastPlace; });
}

} // namespace ridgepoint
