#pragma once

#include "core/charts/chart.h"
#include "core/explain/breakdown.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/workspace/workspace.h"

#include <span>

// What the charts of a step have in common.
namespace ridgepoint {

struct ShownScenario {
    std::size_t entry = 0; // in the workspace
    const Scenario* scenario = nullptr;
    const Estimate* result = nullptr;
    std::string label{};
    Ink ink{};
    bool leading = false; // drawn in full detail: the selected scenario, or the first if that one is hidden
    bool baseline = false;

    /// The series is the entry, and the item the Group, or -1 for the whole step.
    MarkTag tag(std::optional<Group> group = {}) const;
    /// Of one of its marks or panels.
    MarkName name(std::string_view id, const std::string& text) const;
    /// A row of a bar chart with this scenario's label, and no bars yet.
    BarRow row(bool markLeading) const;
};

/// What the window adds to a workspace.
struct ChartState {
    std::optional<Group> selectedGroup{};
    bool interactive = false;        // marks the selected dot, and lets roofs be dragged
    std::optional<AxisRange> zoom{}; // along x
};

/// The visible scenarios, of which exactly one is leading. `estimates` has one per entry, and must outlive them.
std::vector<ShownScenario> shownScenarios(const Workspace& workspace, std::span<const Estimate> estimates);

/// Whether it gets a panel of its own unless the author says otherwise. The leading one does, and the baseline or else
/// the first of the others.
bool isDetailed(const ShownScenario& one, const std::vector<ShownScenario>& shown);

/// The inverse of ShownScenario::tag().
std::optional<Group> groupOf(MarkTag tag);

Ink limitInk(Limit limit);

/// Hover text, from its heading and its facts. Empty ones are left out.
std::string hoverLines(std::vector<std::string> lines);

} // namespace ridgepoint
