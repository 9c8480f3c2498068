#pragma once

#include "core/charts/shown_scenarios.h"

// A chart as a lesson shows it.
namespace ridgepoint {

/// What is kept from a student while a prediction is open.
enum class Veil {
    None,
    Conclusions, // the verdict, hover text, and the names of the two regions
    Marks        // also all that is plotted
};

/// A step of a lesson.
struct Staging {
    Workspace start;
    Workspace solved;
    Veil veil = Veil::None;
};

/// As workspaceChart(). What has moved since the start leaves a ghost, and the axes suit the start and the solution.
/// Under any veil, a chart that is not the step's has no marks.
Chart stagedChart(Tab chart, const Workspace& now, std::span<const Estimate> estimates, const ChartState& state,
                  const Staging& staging);

Chart veiled(Chart chart, Veil veil);

} // namespace ridgepoint
