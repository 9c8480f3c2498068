#pragma once

#include "core/charts/chart.h"
#include "core/sweep/sweep.h"

namespace ridgepoint {

/// Lines or a heat map. A hit on a line is MarkKind::LinePoint: tag.series indexes LineSweep::lines, and `point` the
/// axis. A hit on a heat map is MarkKind::Cell, and `point` indexes HeatMap::points.
Chart sweepChart(const Sweep& sweep);

/// For ChartView::setHoverText().
std::string describeSweepHit(const Sweep& sweep, const ChartHit& hit);

/// With the border between memory-bound and compute-bound, and the region that does not fit hatched.
Chart heatMapChart(const HeatMap& map);

} // namespace ridgepoint
