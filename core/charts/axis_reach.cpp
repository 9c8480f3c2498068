#include "core/charts/axis_reach.h"

#include "core/charts/axis_span.h"

#include <algorithm>

namespace ridgepoint {
namespace {

void widen(std::optional<AxisRange>& whole, AxisRange part) {
    whole = whole ? AxisRange{std::min(whole->low, part.low), std::max(whole->high, part.high)} : part;
}

} // namespace

void AxisReach::include(const Chart& chart) {
    for (const Panel& panel : chart.panels) {
        Reach& reach = m_reaches[idOf(panel)];
        const PanelSpans spans = fittedSpans(panel);
        widen(reach.ranges.x, spans.x.range);
        widen(reach.ranges.y, panel.rows.empty() ? spans.y.range : panel.y.range.value_or(AxisRange()));
        if (panel.cells) {
            widen(reach.colours, colourSpan(*panel.cells).range);
        }
    }
}

void AxisReach::applyTo(Chart& chart) const {
    for (Panel& panel : chart.panels) {
        const auto found = m_reaches.find(idOf(panel));
        if (found == m_reaches.end()) {
            continue;
        }
        const Reach& reach = found->second;
        if (panel.cells) {
            panel.cells->colours.range = reach.colours;
        } else if (panel.rows.empty()) {
            panel.x.range = reach.ranges.x;
            panel.y.range = reach.ranges.y;
        } else {
            constexpr double roomForNotes = 1.4; // or the longest bar of all would stretch its own axis
            const bool hasNotes = panel.rowStyle == RowStyle::Bars && !panel.rows.front().note.empty();
            widen(panel.x.range, {0, reach.ranges.x.value().high * (hasNotes ? roomForNotes : 1)});
            widen(panel.y.range, reach.ranges.y.value());
        }
    }
}

AxisReach::PanelId AxisReach::idOf(const Panel& panel) {
    return {panel.key, panel.x.scale, panel.cells ? panel.cells->colours.scale : panel.y.scale};
}

} // namespace ridgepoint
