#pragma once

#include "core/model/model.h"

namespace ridgepoint {

/// Whole numbers, held in doubles: they are exact up to 9e15.
struct ParameterCounts {
    double total = 0;
    double active = 0; // all but the experts that a token skips
};

/// `sequence` matters only to a shape with learned positions and no context of its own.
ParameterCounts countParameters(const ModelShape& shape, Count sequence = 2048);

} // namespace ridgepoint
