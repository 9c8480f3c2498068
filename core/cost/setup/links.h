#pragma once

#include "core/cost/setup/job.h"

namespace ridgepoint {

/// The achieved rate between neighbours in a group of `members` devices whose ranks are `stride` apart.
ByteRate groupRate(const Job& job, double members, double stride);

/// The way to where offloaded data lives, at achieved rates.
struct OffloadPath {
    ByteRate in;
    ByteRate out;
    bool duplex; // a link carries both directions at once; an SSD takes turns
};

OffloadPath offloadPath(const Job& job, OffloadTarget target);

/// The bandwidth of host memory that one device's optimizer gets.
ByteRate hostBandwidth(const Job& job);

} // namespace ridgepoint
