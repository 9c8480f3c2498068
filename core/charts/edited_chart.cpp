#include "core/charts/edited_chart.h"

#include <algorithm>

namespace ridgepoint {
namespace {

bool takesRange(const Panel& panel, Axis Panel::*direction) {
    return panel.takesRanges && (panel.*direction).categories.empty() && (direction == &Panel::x || panel.rows.empty());
}

void fixRange(Panel& panel, Axis Panel::*direction, const std::optional<AxisRange>& range) {
    Axis& axis = panel.*direction;
    if (!range || !takesRange(panel, direction)) {
        return;
    }
    const bool isAfterTheStep = panel.rowStyle == RowStyle::Lanes && range->low >= axis.range.value().high;
    if ((axis.scale == AxisScale::Linear || range->suitsALogAxis()) && !isAfterTheStep) {
        axis.fixed = range;
    }
}

} // namespace

bool Chooser::shows(ChoiceKind kind, MarkName name, bool byDefault) {
    const auto chosen = m_edits.shown.find(name.key);
    const bool shown =
        chosen != m_edits.shown.end() ? chosen->second : byDefault || (m_edits.showsAll && kind != ChoiceKind::Panel);
    m_choices.push_back({kind, std::move(name), shown});
    return shown;
}

bool Chooser::isSwitchedOn(const std::string& key) const {
    const auto chosen = m_edits.shown.find(key);
    return chosen != m_edits.shown.end() && chosen->second;
}

std::vector<Panel> Chooser::chosenOf(std::vector<Panel> panels) {
    std::vector<Panel> chosen;
    for (Panel& panel : panels) {
        if (shows(ChoiceKind::Panel, {panel.key, panel.title}, true)) {
            chosen.push_back(std::move(panel));
        }
    }
    return chosen;
}

std::vector<ShownScenario> Chooser::panelsOf(const std::vector<ShownScenario>& shown, std::string_view id,
                                             const std::string& text) {
    std::vector<ShownScenario> chosen;
    std::ranges::copy_if(shown, std::back_inserter(chosen), [&](const ShownScenario& one) {
        return shows(ChoiceKind::Panel, one.name(id, text), isDetailed(one, shown));
    });
    return chosen;
}

void addInPairs(Chart& chart, std::vector<Panel> panels) {
    for (std::size_t index = 0; index < panels.size(); ++index) {
        chart.panels.emplace_back(std::move(panels[index])).besidePrevious = index % 2 == 1;
    }
}

Chart withEdits(Chart chart, const ChartEdits& edits) {
    for (Panel& panel : chart.panels) {
        fixRange(panel, &Panel::x, edits.ranges.x);
        fixRange(panel, &Panel::y, edits.ranges.y);
        panel.movedLabels = edits.labels;
        for (std::size_t index = 0; index < edits.notes.size(); ++index) {
            if (edits.notes[index].panel == panel.key) {
                panel.notes.push_back({edits.notes[index], index});
            }
        }
    }
    return chart;
}

const Axis* rangedAxis(const Chart& chart, Axis Panel::*direction) {
    const auto panel = std::ranges::find_if(chart.panels, [=](const Panel& one) { return takesRange(one, direction); });
    return panel == chart.panels.end() ? nullptr : &((*panel).*direction);
}

} // namespace ridgepoint
