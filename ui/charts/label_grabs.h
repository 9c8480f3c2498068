#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// A label or a note under the pointer, which the author may move.
struct LabelGrab {
    enum class Part { Label, Note, NoteTip };

    Part part;
    std::size_t panel;
    std::string key{};    // of a label
    std::size_t note = 0; // in ChartEdits::notes
    QPointF anchor{};     // which its offset counts from
    QPointF grip{};       // from the pointer to its middle
};

std::optional<LabelGrab> grabAt(const ChartLayout& layout, QPointF pixel);

/// Moves it with the pointer, in the chart as it is shown.
void moveGrabbed(Chart& chart, const ChartLayout& layout, const LabelGrab& grab, QPointF pixel);

/// Copies its place in that chart to the edits.
void keepGrabbed(ChartEdits& edits, const Chart& chart, const LabelGrab& grab);

} // namespace ridgepoint
