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
    const bool isUsual = byDefault || (m_edits.showsAll && kind != ChoiceKind::Panel);
    const bool shown = isSwitchedOn(name.key) || (isUsual && !m_edits.shown.contains(name.key));
    m_choices.push_back({kind, std::move(name), shown});
    return shown;
}

bool Chooser::isSwitchedOn(const std::string& key) const {
    const auto chosen = m_edits.shown.find(key);
    return chosen != m_edits.shown.end() ? chosen->second
                                         : std::ranges::count(m_edits.notes, key, &ChartNote::mark) > 0;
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
                                             const std::string& text, std::size_t few) {
    std::vector<ShownScenario> chosen;
    std::ranges::copy_if(shown, std::back_inserter(chosen), [&](const ShownScenario& one) {
        return shows(ChoiceKind::Panel, one.name(id, text), shown.size() <= few || isDetailed(one, shown));
    });
    return chosen;
}

void noteMissingScenarios(Chart& chart, std::size_t drawn, std::size_t visible, const ChartState& state) {
    if (drawn < visible) {
        const Phrase text = state.interactive ? Phrase("charts", "{0} of {1} scenarios; right-click for the others")
                                              : Phrase("charts", "{0} of {1} scenarios");
        chart.legend.push_back({text.with(drawn, visible), {}, Swatch::None});
    }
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
            ChartNote note = edits.notes[index];
            const auto dot = std::ranges::find(panel.dots, note.mark, [](const Dot& one) { return one.name.key; });
            if (note.panel == panel.key && (note.mark.empty() || dot != panel.dots.end())) {
                note.at = note.mark.empty() ? note.at : dot->at;
                panel.notes.push_back({std::move(note), index});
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
