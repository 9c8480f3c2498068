#pragma once

#include "core/sweep/sweep.h"

namespace ridgepoint {

/// The points of a line where the limit changes and, for speed against a rate of the hardware, where more of it
/// stops helping.
std::vector<SweepNote> sweepNotes(const SweepAxis& axis, const ScalarResult& result,
                                  std::span<const SweepPoint> points);

} // namespace ridgepoint
