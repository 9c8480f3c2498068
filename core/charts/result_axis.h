#pragma once

#include "core/charts/chart.h"
#include "core/explain/results.h"

namespace ridgepoint {

/// How one kind of result is plotted.
struct ResultAxis {
    TickStyle ticks = TickStyle::Number;
    double unit = 1;           // of the axis, in the result's base units
    std::string_view symbol{}; // for the axis's title, where the ticks have none
};

ResultAxis resultAxis(ResultUnit unit);

} // namespace ridgepoint
