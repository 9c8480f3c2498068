#pragma once

#include "core/base/progress.h"
#include "core/explain/results.h"
#include "core/sweep/sweep_axis.h"
#include "core/workspace/workspace.h"

#include <cmath>

namespace ridgepoint {

struct SweepPoint {
    double value = NAN;      // NaN where the settings conflict, or the estimate has no such result
    float bandwidthLead = 0; // the share of time on bandwidth less that on compute: zero on the border between them
    Limit bound = Limit::Compute;
    bool consistent = false;
    bool fits = false;
};

/// A point that deserves a label.
struct SweepNote {
    enum class Kind { LimitChange, Plateau };

    Kind kind;
    std::size_t index; // the first point with the new limit, or from which more stops helping
    std::string text;
};

struct SweepLine {
    std::size_t entry = 0; // in the workspace
    std::string label;
    int colour = 0;
    std::vector<SweepPoint> points; // one per value of the axis
    std::vector<SweepNote> notes;
    std::optional<double> ownPosition; // where the scenario itself lies on the axis
    SweepPoint ownPoint;
};

/// A known value on an axis, such as the bandwidth of a DGX Spark.
struct AxisMark {
    double position;
    std::string label;
};

/// One result against one setting: a line per visible scenario.
struct LineSweep {
    SweepAxis axis;
    const ScalarResult* result;
    std::vector<SweepLine> lines;
    std::vector<AxisMark> marks;
};

/// One result against two settings, for the selected scenario.
struct HeatMap {
    SweepAxis x; // the first of SweepView::vary
    SweepAxis y;
    const ScalarResult* result;
    std::string label;
    std::vector<SweepPoint> points; // row by row
    std::vector<AxisMark> xMarks;
    std::vector<AxisMark> yMarks;
    std::optional<double> ownX; // where the scenario itself lies
    std::optional<double> ownY;

    const SweepPoint& at(std::size_t column, std::size_t row) const { return points[row * x.size() + column]; }
};

using Sweep = std::variant<LineSweep, HeatMap>;

/// The sweep that workspace.view.sweep asks for, on every core. Throws InputError.
/// Once `progress` is cancelled it returns early, with points missing.
Sweep computeSweep(const Workspace& workspace, Progress* progress = nullptr, std::size_t mostPerAxis = maxSweepPoints);

/// A first look at a heat map that takes longer than a frame; nothing for any other sweep. Throws InputError.
std::optional<Sweep> coarseHeatMap(const Workspace& workspace);

/// Gives a point's values to the scenario that it belongs to, and selects that. `line` is unused for a heat map, whose
/// `point` indexes HeatMap::points. Throws InputError where the settings conflict.
void adoptPoint(Workspace& workspace, const Sweep& sweep, std::size_t line, std::size_t point);

/// What hovering over a point says, one fact a line.
std::string describePoint(const LineSweep& sweep, const SweepLine& line, std::size_t index);
std::string describePoint(const HeatMap& map, std::size_t column, std::size_t row);

/// The points of a line where the limit changes and, for speed against a rate of the hardware, where more of it
/// stops helping.
std::vector<SweepNote> sweepNotes(const SweepAxis& axis, const ScalarResult& result,
                                  std::span<const SweepPoint> points);

} // namespace ridgepoint
