#pragma once

#include "core/charts/chart.h"
#include "core/explain/results.h"

namespace ridgepoint {

/// How one kind of result is plotted.
struct ResultAxis {
    TickStyle ticks = TickStyle::Number;
    double unit = 1; // of the axis, in the result's base units
};

ResultAxis resultAxis(ResultUnit unit);

} // namespace ridgepoint
