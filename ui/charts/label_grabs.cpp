#include "ui/charts/label_grabs.h"

#include "ui/charts/geometry.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {

std::optional<LabelGrab> grabAt(const ChartLayout& layout, QPointF pixel) {
    for (std::size_t panel = 0; panel < layout.frames.size(); ++panel) {
        const PanelFrame& frame = layout.frames[panel];
        for (const PlacedNote& note : frame.notes) {
            if (note.box.contains(pixel)) {
                return LabelGrab{LabelGrab::Part::Note, panel, {}, note.index, note.tip, note.box.center() - pixel};
            }
            if (lengthOf(pixel - note.tip) < 0.6 * layout.style.em) {
                return LabelGrab{LabelGrab::Part::NoteTip, panel, {}, note.index, note.box.center(), note.tip - pixel};
            }
        }
        for (const PlacedLabel& label : frame.labels) {
            if (label.place.box.overlaps({pixel, {1, 1}})) {
                return LabelGrab{LabelGrab::Part::Label,        panel, label.key, 0, label.anchor,
                                 label.place.box.centre - pixel};
            }
        }
    }
    return std::nullopt;
}

void moveGrabbed(Chart& chart, const ChartLayout& layout, const LabelGrab& grab, QPointF pixel) {
    const PanelFrame& frame = layout.frames.at(grab.panel);
    Panel& panel = chart.panels.at(grab.panel);
    const auto inEms = [&layout](QPointF pixels) {
        const auto rounded = [&layout](double length) { return std::round(10 * length / layout.style.em) / 10; };
        return ChartPoint{rounded(pixels.x()), rounded(pixels.y())};
    };
    const QRectF& room = grab.part == LabelGrab::Part::Note ? frame.cell : frame.area;
    const QPointF place = movedInside({pixel + grab.grip, QSizeF(0, 0)}, room).topLeft();
    if (grab.part == LabelGrab::Part::Label) {
        panel.movedLabels[grab.key] = inEms(place - grab.anchor);
    }
    for (auto& [note, index] : panel.notes) {
        if (index == grab.note && grab.part == LabelGrab::Part::Note) {
            note.offset = inEms(place - grab.anchor);
        } else if (index == grab.note && grab.part == LabelGrab::Part::NoteTip) { // its text stays where it is
            const auto dot = std::ranges::find_if(frame.dots, [&](const std::optional<QPointF>& centre) {
                return centre && lengthOf(*centre - place) < 0.6 * layout.style.em;
            });
            note.mark = dot == frame.dots.end() ? "" : panel.dots.at(dot - frame.dots.begin()).name.key;
            note.at = frame.toData(place);
            note.offset = inEms(grab.anchor - place);
        }
    }
}

void keepGrabbed(ChartEdits& edits, const Chart& chart, const LabelGrab& grab) {
    const Panel& panel = chart.panels.at(grab.panel);
    if (const auto moved = panel.movedLabels.find(grab.key); moved != panel.movedLabels.end()) {
        edits.labels[grab.key] = moved->second;
    }
    for (const auto& [note, index] : panel.notes) {
        if (grab.part != LabelGrab::Part::Label && index == grab.note && index < edits.notes.size()) {
            edits.notes[index] = note;
        }
    }
}

} // namespace ridgepoint
