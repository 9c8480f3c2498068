#pragma once

#include "core/charts/shown_scenarios.h"

// The author's part in a chart.
namespace ridgepoint {

/// Asked while a chart is built whether each of its optional parts shows. It lists them in the chart's choices.
class Chooser {
public:
    Chooser(const ChartEdits& edits, Chart& chart) : m_edits(edits), m_choices(chart.choices) {}

    bool shows(ChoiceKind kind, MarkName name, bool byDefault);
    bool isSwitchedOn(const std::string& key) const;

    /// Of panels that show by default.
    std::vector<Panel> chosenOf(std::vector<Panel> panels);
    /// The scenarios that get a panel of this kind: all of up to `few`, and otherwise see isDetailed().
    std::vector<ShownScenario> panelsOf(const std::vector<ShownScenario>& shown, std::string_view id,
                                        const std::string& text, std::size_t few = 2);

private:
    const ChartEdits& m_edits;
    std::vector<ChartChoice>& m_choices;
};

/// For a chart that has no panel of all scenarios: a line of its legend says so if some are missing.
void noteMissingScenarios(Chart& chart, std::size_t drawn, std::size_t visible, const ChartState& state);

/// Two side by side.
void addInPairs(Chart& chart, std::vector<Panel> panels);

/// With the author's ranges, labels and notes. A range that an axis cannot show is passed over.
Chart withEdits(Chart chart, const ChartEdits& edits);

/// The first axis that a range along x, or along y, would apply to; null if there is none.
const Axis* rangedAxis(const Chart& chart, Axis Panel::*direction);

} // namespace ridgepoint
