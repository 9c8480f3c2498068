#pragma once

#include "core/cost/estimate.h"
#include "core/workspace/workspace.h"

#include <span>

namespace ridgepoint {

struct ComparisonColumn {
    std::size_t entry = 0; // in the workspace
    std::string label;
    int colour = 0;
    bool baseline = false;
    bool fits = false;

    bool operator==(const ComparisonColumn&) const = default;
};

struct ComparisonCell {
    enum class Standing { Same, Better, Worse, Different }; // against the baseline

    std::string text;            // "2.7 h"; a dash where unknown
    std::string ratio;           // "9.7x faster"; empty for the baseline, and where a ratio means nothing
    std::optional<double> value; // in base units
    Standing standing = Standing::Same;

    std::string withRatio() const { return ratio.empty() ? text : text + " (" + ratio + ')'; }
    bool operator==(const ComparisonCell&) const = default;
};

struct ComparisonRow {
    std::string key; // of a scalar result or a setting; or "fits", "bound", "gain.compute", "gain.bandwidth"
    std::string label;
    std::vector<ComparisonCell> cells; // one per column

    bool operator==(const ComparisonRow&) const = default;
};

struct Comparison {
    std::vector<ComparisonColumn> columns;
    std::vector<ComparisonRow> results;     // fit, time, rate, memory, limit, energy, cost
    std::vector<ComparisonRow> differences; // the settings that are not the same everywhere
    std::vector<ComparisonRow> assumptions; // the power and prices behind energy and cost
};

/// The visible scenarios, and the baseline even when it is hidden. `estimates` has one per entry.
Comparison compare(const Workspace& workspace, std::span<const Estimate> estimates);

/// How energy and cost follow from the assumptions of the visible scenarios.
std::string costSentence(const Workspace& workspace);

} // namespace ridgepoint
