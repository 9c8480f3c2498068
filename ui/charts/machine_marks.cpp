#include "ui/charts/machine_marks.h"

#include "ui/charts/mark_shapes.h"
#include "ui/charts/row_marks.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

void addNodeBox(Marks& marks, const QRectF& box, const ChartStyle& style) {
    const double inset = style.hairline() / 2;
    marks.box(box.adjusted(inset, inset, -inset, -inset), style.colours.tint(style.colours.text(), 0.035),
              QPen(style.colours.mutedText(), style.hairline(), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void addCentred(Marks& marks, const Typeface& typeface, const std::string& text, QPointF centre, double width,
                const QColor& colour) {
    marks.text(typeface, typeface.elided(lineOfText(text), width), centre, colour, Qt::AlignHCenter);
}

void addPipe(Marks& marks, const BarRow& row, std::size_t index, const PanelFrame& frame, const ChartStyle& style) {
    const RowPlace& place = frame.rows[index];
    const QRectF& track = place.track;
    addEmptyPipe(marks, style, track);
    for (const Bar& bar : row.bars) {
        const QRectF box = frame.barBox(index, bar.from, bar.to);
        if (box.width() > 0) {
            marks.box(box, style.colours.of(bar.ink));
            addBarLabel(marks, bar, box, style);
        }
    }
    const bool isBus = row.machine.part == MachinePart::Bus;
    const Typeface& typeface = isBus ? style.regular : style.fine;
    const QPointF away(0, track.height() / 2 + (isBus ? 0.75 : 0.62) * style.em);
    const double room = track.width() - 0.1 * style.em;
    addCentred(marks, isBus ? style.bold : typeface, row.machine.caption, track.center() - away, room,
               style.colours.text());
    addCentred(marks, typeface, typeface.width(lineOfText(row.note)) <= room ? row.note : row.machine.shortNote,
               track.center() + away, room, isBus ? style.colours.text() : style.colours.mutedText());
    if (!isBus) {
        addNodeBox(marks, place.node, style);
        addCentred(marks, style.fine, row.label, place.node.center(), place.node.width() - 0.1 * style.em,
                   style.colours.text());
    }
}

void addMemory(Marks& marks, const BarRow& row, const QRectF& box, const ChartStyle& style) {
    addNodeBox(marks, box, style);
    const double room = box.width() - 0.2 * style.em;
    const QStringList name =
        style.regular.wrapped(lineOfText(row.label), std::max(room - style.em, std::min(room, 5 * style.em)));
    const double height = static_cast<double>(name.size()) * style.regular.linePitch();
    const QPointF top = box.center() - QPointF(0, (height + style.fine.linePitch()) / 2);
    marks.lines(style.regular, name, top, style.colours.text(), Qt::AlignHCenter);
    addCentred(marks, style.fine, row.note, top + QPointF(0, height + style.fine.linePitch() / 2), room,
               style.colours.forText(row.noteInk));
}

/// A grid of squares, lit from the bottom for the share of the time that they work.
void addCores(Marks& marks, const BarRow& row, const QRectF& box, const ChartStyle& style) {
    constexpr int columns = 5;
    constexpr int rows = 4;
    addNodeBox(marks, box, style);
    const double pitch =
        std::floor(std::min((box.width() - 0.9 * style.em) / columns, (box.height() - 3 * style.em) / rows));
    const QPointF first = box.center().toPoint() + pitch * QPointF(1 - columns, rows - 1) / 2;
    const Bar busy = row.bars.empty() ? Bar() : row.bars.front();
    const auto lit = std::lround(busy.to * columns * rows);
    std::array<QPolygonF, 2> squares;
    for (int square = 0; square < columns * rows; ++square) {
        const auto [line, column] = std::div(square, columns);
        squares.at(square < lit ? 1 : 0) << first + pitch * QPointF(column, -line);
    }
    QPainterPath shape;
    shape.addRect(QRectF(-0.4 * pitch, -0.4 * pitch, 0.8 * pitch, 0.8 * pitch));
    marks.markers(squares[0], shape, style.colours.tint(style.colours.text(), 0.14), Qt::NoPen);
    marks.markers(squares[1], shape, style.colours.of(busy.ink), Qt::NoPen);
    const QPointF away(0, rows * pitch / 2 + 0.7 * style.em);
    addCentred(marks, style.regular, row.label, box.center() - away, box.width(), style.colours.text());
    addCentred(marks, style.fine, row.note, box.center() + away, box.width(), style.colours.text());
}

} // namespace

void addMachine(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        const BarRow& row = panel.rows[index];
        marks.beginSeries(row.hover.substr(0, row.hover.find('\n')));
        if (row.machine.part == MachinePart::Memory) {
            addMemory(marks, row, frame.rows[index].node, style);
        } else if (row.machine.part == MachinePart::Cores) {
            addCores(marks, row, frame.rows[index].node, style);
        } else {
            addPipe(marks, row, index, frame, style);
        }
    }
}

} // namespace ridgepoint
