#include "ui/charts/plot_marks.h"

#include "ui/charts/end_labels.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <QtMath>

#include <algorithm>
#include <numeric>

namespace ridgepoint {
namespace {

/// On a heat map a line gets a casing, so that it shows on every colour.
void addRuns(Marks& marks, const std::vector<QPolygonF>& runs, const QPen& pen, const Panel& panel,
             const ChartStyle& style) {
    for (const QPolygonF& run : runs) {
        if (panel.cells) {
            marks.curve(
                run, QPen(style.colours.background(), pen.widthF() + 2 * style.hairline(), Qt::SolidLine, Qt::FlatCap));
        }
        marks.curve(run, pen);
    }
}

/// Every point of a short line. On a long one they are spread out, and staggered against those of other inks.
void addLineMarkers(Marks& marks, const Line& line, const PanelFrame& frame, const ChartStyle& style) {
    constexpr std::size_t fewPoints = 24;
    const bool few = line.points.size() <= fewPoints || !line.isJoined;
    const std::size_t stride = few ? 1 : line.points.size() / 4;
    QPolygonF centres;
    const std::size_t first = stride * (1 + 3 * static_cast<std::size_t>(line.ink.index) % 8) / 9;
    for (std::size_t index = first; index < line.points.size(); index += stride) {
        if (const auto centre = visiblePoint(line.points[index], frame)) {
            centres << *centre;
        }
    }
    addDots(marks, style,
            {.ink = line.ink,
             .style = line.style == LineStyle::Dashed ? DotStyle::Hollow : DotStyle::Filled,
             .size = !line.isJoined ? 0.95
                     : few          ? 0.62
                                    : 0.46},
            centres);
}

void addLines(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (const Rule& rule : panel.rules) {
        if (const auto line = visibleRule(rule, frame)) {
            QPen pen = style.pen(rule.ink, rule.emphasis,
                                 rule.emphasis == Emphasis::Faint ? LineStyle::Dashed : LineStyle::Solid);
            pen.setColor(style.colours.of(rule.ink));
            marks.beginSeries(rule.name.text.empty() ? rule.label : rule.name.text);
            addRuns(marks, {QPolygonF({line->p1(), line->p2()})}, pen, panel, style);
        }
    }
    for (const Emphasis layer : enumerators<Emphasis>) {
        for (const Line& line : panel.lines) {
            if (line.emphasis == layer) {
                marks.beginSeries(line.name.text.empty() ? "lines" : line.name.text);
                addRuns(marks, visibleRuns(line, frame), style.pen(line.ink, layer, line.style), panel, style);
            }
        }
    }
    for (const Line& line : panel.lines) {
        if (line.markers) {
            marks.beginSeries(line.name.text + " markers");
            addLineMarkers(marks, line, frame, style);
        }
    }
}

/// Faint dots lie under the others, and large under small. One that stepped aside is tied to its true place.
void addPanelDots(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    std::vector<std::size_t> order(panel.dots.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        return std::pair(panel.dots[index].emphasis != Emphasis::Faint, -dotRadius(style, panel.dots[index]));
    });
    for (const std::size_t index : order) {
        if (const Dot& dot = panel.dots[index]; frame.dots[index] && dot.size > 0) {
            marks.beginSeries(dot.name.text.empty() ? "dots" : dot.name.text);
            addDots(marks, style, dot, QPolygonF({*frame.dots[index]}));
        }
    }
    marks.beginSeries("ties");
    for (const std::size_t index : order) {
        const Dot& dot = panel.dots[index];
        if (const QPointF own = frame.toPixel(dot.at); frame.dots[index] && *frame.dots[index] != own) {
            QLineF tie(own, *frame.dots[index]);
            tie.setLength(std::max(tie.length() - dotRadius(style, dot), style.hairline()));
            marks.line(tie, QPen(style.colours.of(dot.ink), style.hairline()));
            marks.circle(own, 0.16 * style.em, style.colours.of(dot.ink),
                         QPen(style.colours.background(), 0.6 * style.hairline()));
        }
    }
}

void addPhases(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    marks.beginSeries("phases");
    for (const PhaseSpan& phase : panel.phases) {
        const auto xOf = [&frame](double value) {
            return std::clamp(frame.toPixel({value, 0}).x(), frame.area.left(), frame.area.right());
        };
        const QRectF box = QRectF(QPointF(xOf(phase.range.low), frame.area.top() - phasesHeight * style.em),
                                  QPointF(xOf(phase.range.high), frame.area.top()))
                               .toRect();
        marks.box(box, style.colours.of({InkKind::Shade, static_cast<int>((&phase - panel.phases.data()) % 2)}));
        if (const QString text = lineOfText(phase.label); style.fine.width(text) + 0.3 * style.em < box.width()) {
            marks.text(style.fine, text, box.center(), style.colours.text(), Qt::AlignHCenter);
        }
    }
}

void addLabels(Marks& marks, const PanelFrame& frame, const ChartStyle& style) {
    marks.beginSeries("labels");
    for (const PlacedLabel& label : frame.labels) {
        if (label.place.leader) {
            marks.line(*label.place.leader, QPen(style.colours.tint(label.colour, 0.7), style.hairline()));
        }
    }
    for (const PlacedLabel& label : frame.labels) {
        const TurnedBox& box = label.place.box;
        if (label.plate) {
            marks.area(box.outline(), *label.plate);
        }
        marks.text(style.*label.typeface, label.text, box.centre, label.colour, Qt::AlignHCenter,
                   qRadiansToDegrees(std::atan2(box.direction.y(), box.direction.x())));
    }
}

} // namespace

void addPanelTitle(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    const QString title = lineOfText(panel.title);
    // It stands over the axes, and moves over the row labels when it is too long for that.
    const double left = std::clamp(frame.cell.right() - style.bold.width(title), frame.cell.left(), frame.area.left());
    marks.beginSeries("titles");
    marks.text(style.bold, style.bold.elided(title, frame.cell.right() - left),
               {left, frame.cell.top() + 0.8 * style.em}, style.colours.text());
}

void addRegions(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (const Region& region : panel.regions) {
        marks.beginSeries(region.label);
        marks.area(visibleOutline(region, frame), style.colours.wash(region.ink), false);
    }
}

void addPlot(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (const Band& band : panel.bands) {
        marks.beginSeries(band.name.text);
        const bool onPaper = style.medium == Medium::Paper;
        marks.area(visibleOutline(band, frame), style.colours.of(band.ink), onPaper);
        if (!onPaper) { // a smooth edge is far cheaper than a smooth area
            addRuns(marks, visibleRuns({.points = band.upper}, frame), QPen(style.colours.of(band.ink), 1), panel,
                    style);
        }
    }
    addPhases(marks, panel, frame, style);
    addLines(marks, panel, frame, style);
    marks.beginSeries("arrows");
    for (const Arrow& arrow : panel.arrows) {
        if (const auto line = visibleArrow(arrow, panel, frame, style)) {
            addArrow(marks, style, *line, arrow.ink, arrow.emphasis);
        }
    }
    addPanelDots(marks, panel, frame, style);
    addLabels(marks, frame, style);
    addEndLabels(marks, panel, frame, style);
}

} // namespace ridgepoint
