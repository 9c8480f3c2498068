#pragma once

#include "core/charts/chart.h"

#include <string_view>

// The range of an axis as people type it.
namespace ridgepoint {

/// "0.1..1k", and in the axis's own kind of unit "10ms..2s", "0..50%", "1GB..1TB" or "0..64GiB". Throws InputError,
/// also for a range that this axis cannot show.
AxisRange parseAxisRange(std::string_view text, const Axis& axis);

/// Text that parseAxisRange() reads back.
std::string spellAxisRange(AxisRange range, const Axis& axis);

} // namespace ridgepoint
