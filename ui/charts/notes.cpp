#include "ui/charts/notes.h"

#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr double notePadding = 0.35; // in ems

} // namespace

std::vector<PlacedNote> placeNotes(const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    constexpr double widestText = 16;
    const double padding = notePadding * style.em;
    const auto mostLines =
        static_cast<qsizetype>(std::max(1.0, (frame.cell.height() - 2 * padding) / style.regular.linePitch()));
    std::vector<PlacedNote> notes;
    for (const auto& [note, index] : panel.notes) {
        const QPointF tip = frame.toPixel(note.at);
        if (!isFinite(tip) || !frame.cell.contains(tip)) {
            continue;
        }
        QStringList lines = style.regular.wrapped(lineOfText(note.text),
                                                  std::min(widestText * style.em, frame.cell.width() - 2 * padding));
        if (lines.size() > mostLines) {
            lines.resize(mostLines);
            lines.back() = "…";
        }
        QRectF box(0, 0, 2 * padding, static_cast<double>(lines.size()) * style.regular.linePitch() + padding);
        for (const QString& line : lines) {
            box.setWidth(std::max(box.width(), style.regular.width(line) + 2 * padding));
        }
        box.moveCenter(tip + style.em * QPointF(note.offset.x, note.offset.y));
        notes.push_back({index, lines, movedInside(box, frame.cell), tip});
    }
    return notes;
}

void addNotes(Marks& marks, const PanelFrame& frame, const ChartStyle& style) {
    for (const PlacedNote& note : frame.notes) {
        marks.beginSeries("note " + std::to_string(note.index + 1));
        const auto inside = clipped({note.box.center(), note.tip}, note.box);
        if (const QLineF arrow(inside ? inside->p2() : note.tip, note.tip); arrow.length() > 0.6 * style.em) {
            addArrow(marks, style, arrow, {}, Emphasis::Normal);
        }
        marks.box(note.box, style.colours.background(), QPen(style.colours.mutedText(), style.hairline()));
        marks.lines(style.regular, note.lines, note.box.topLeft() + notePadding * style.em * QPointF(1, 0.5),
                    style.colours.text());
    }
}

} // namespace ridgepoint
