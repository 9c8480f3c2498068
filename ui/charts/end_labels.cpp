#include "ui/charts/end_labels.h"

#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <algorithm>
#include <span>

namespace ridgepoint {
namespace {

constexpr double indent = 1.35; // in ems, with room for the marker

struct EndLabel {
    const Line* line;
    double y;
};

/// Moves them apart, as little as it takes, within `top` and `bottom`.
void spread(std::vector<EndLabel>& labels, double pitch, double top, double bottom) {
    std::ranges::stable_sort(labels, {}, &EndLabel::y);
    std::vector<EndLabel> pushedUp = labels;
    for (std::size_t index = 1; index < labels.size(); ++index) {
        const std::size_t above = labels.size() - 1 - index;
        labels[index].y = std::max(labels[index].y, labels[index - 1].y + pitch);
        pushedUp[above].y = std::min(pushedUp[above].y, pushedUp[above + 1].y - pitch);
    }
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const double highest = top + pitch * static_cast<double>(index);
        const double lowest = bottom - pitch * static_cast<double>(labels.size() - 1 - index);
        labels[index].y = std::max(highest, std::min((labels[index].y + pushedUp[index].y) / 2, lowest));
    }
}

} // namespace

double endLabelsWidth(const Panel& panel, const ChartStyle& style, double panelWidth) {
    double width = 0;
    for (const Line& line : panel.lines) {
        if (!line.endLabel.empty()) {
            width = std::max(width, style.regular.width(lineOfText(line.endLabel)) + indent * style.em + 1);
        }
    }
    return std::min(width, 0.3 * panelWidth);
}

void addEndLabels(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    std::vector<EndLabel> labels;
    for (const Line& line : panel.lines) {
        if (line.endLabel.empty()) {
            continue;
        }
        // A series may be several lines, of which the one with the name is out of sight.
        std::optional<QPointF> end;
        for (const Line& part : panel.lines) {
            for (const ChartPoint point :
                 part.tag == line.tag ? std::span(part.points) : std::span<const ChartPoint>()) {
                const auto pixel = visiblePoint(point, frame);
                end = pixel && (!end || pixel->x() >= end->x()) ? pixel : end;
            }
        }
        if (end) {
            labels.push_back({&line, end->y()});
        }
    }
    spread(labels, 1.2 * style.em, frame.area.top() + 0.3 * style.em, frame.area.bottom() - 0.5 * style.em);
    const double left = frame.area.right() + indent * style.em;
    for (const auto& [line, y] : labels) {
        addDots(marks, style, {.ink = line->ink, .size = 0.6}, QPolygonF({QPointF(left - 0.65 * style.em, y)}));
        marks.text(style.regular, style.regular.elided(lineOfText(line->endLabel), frame.cell.right() - left),
                   {left, y}, style.colours.forText(line->ink));
    }
}

} // namespace ridgepoint
