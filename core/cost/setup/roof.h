#pragma once

#include "core/hardware/assumptions.h"
#include "core/scenario/scenario.h"

namespace ridgepoint {

/// A roofline: the rates of one device that this job gets, so sharing is included.
struct Roof {
    Precision precision;
    FlopRate compute;
    ByteRate bandwidth;

    Intensity ridge() const { return compute / bandwidth; }
};

/// The format that the job asks of its weight matmuls: the trainer's, if it has one.
Precision leadingPrecision(const Scenario& scenario);

/// From the datasheet, for the format that runs in place of `wanted`.
Roof ratedRoof(const Scenario& scenario, Precision wanted);

/// What benchmarks of a large matmul and of a memory copy reach.
Roof achievedRoof(const Scenario& scenario, Precision wanted);

/// The higher of the two. Nothing runs above it, since the zeros that 2:4 units skip are not counted as FLOPs.
Roof ceilingRoof(const Scenario& scenario, Precision wanted);

} // namespace ridgepoint
