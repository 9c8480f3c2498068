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
    const QRectF& room = panel.rows.empty() ? frame.area : frame.cell;
    const auto mostLines =
        static_cast<qsizetype>(std::max(1.0, (room.height() - 2 * padding) / style.regular.linePitch()));
    std::vector<PlacedNote> notes;
    for (const auto& [note, index] : panel.notes) {
        const auto dot = std::ranges::find(panel.dots, note.mark, [](const Dot& one) { return one.name.key; });
        const QPointF own = frame.toPixel(note.at);
        const QPointF tip =
            note.mark.empty() || dot == panel.dots.end() ? own : frame.dots.at(dot - panel.dots.begin()).value_or(own);
        if (!isFinite(tip) || !room.adjusted(-1, -1, 1, 1).contains(tip)) {
            continue;
        }
        QStringList lines =
            style.regular.wrapped(lineOfText(note.text), std::min(widestText * style.em, room.width() - 2 * padding));
        if (lines.size() > mostLines) {
            lines.resize(mostLines);
            lines.back() = "…";
        }
        QRectF box(0, 0, 2 * padding, static_cast<double>(lines.size()) * style.regular.linePitch() + padding);
        for (const QString& line : lines) {
            box.setWidth(std::max(box.width(), style.regular.width(line) + 2 * padding));
        }
        box.moveCenter(tip + style.em * QPointF(note.offset.x, note.offset.y));
        notes.push_back({index, lines, movedInside(box, room), tip});
    }
    return notes;
}

ChartPoint roomForNote(QPointF tip, const PanelFrame& frame, double em) {
    const auto crowding = [&](ChartPoint offset) {
        const TurnedBox box(tip + em * QPointF(offset.x, offset.y), em * QSizeF(15, 3.5));
        const auto covers = [&box](const PlacedLabel& label) { return box.overlaps(label.place.box); };
        const auto hides = [&box](const std::optional<QPointF>& dot) { return dot && box.bounds.contains(*dot); };
        const auto meets = [&box](const PlacedNote& note) { return box.bounds.intersects(note.box); };
        return std::ranges::count_if(frame.labels, covers) + 2 * std::ranges::count_if(frame.dots, hides) +
               2 * std::ranges::count_if(frame.notes, meets) + (frame.area.contains(box.centre) ? 0 : 9);
    };
    return std::ranges::min({ChartPoint{6, -3.5}, {-6, -3.5}, {6, 3.5}, {-6, 3.5}, {0, -6}, {0, 6}, {11, 0}, {-11, 0}},
                            {}, crowding);
}

void addNotes(Marks& marks, const PanelFrame& frame, const ChartStyle& style) {
    for (const PlacedNote& note : frame.notes) {
        marks.beginSeries("note " + std::to_string(note.index + 1));
        const auto inside = clipped({note.box.center(), note.tip}, note.box);
        const bool endsOnDot = std::ranges::count(frame.dots, note.tip) > 0;
        if (QLineF arrow(inside ? inside->p2() : note.tip, note.tip); arrow.length() > 1.3 * style.em) {
            arrow.setLength(arrow.length() - (endsOnDot ? 0.7 * style.em : 0));
            addArrow(marks, style, arrow, {}, Emphasis::Normal);
        }
        marks.box(note.box, style.colours.background(), QPen(style.colours.mutedText(), style.hairline()));
        marks.lines(style.regular, note.lines, note.box.topLeft() + notePadding * style.em * QPointF(1, 0.5),
                    style.colours.text());
    }
}

} // namespace ridgepoint
