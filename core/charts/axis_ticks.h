#pragma once

#include "core/charts/axis_span.h"

namespace ridgepoint {

struct Tick {
    double value;
    std::string label;
};

/// Round values inside the span, rising, and at least 1 / `room` of its length apart. Their labels are distinct.
std::vector<Tick> axisTicks(const Axis& axis, const AxisSpan& span, double room);

} // namespace ridgepoint
