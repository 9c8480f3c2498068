#pragma once

#include "core/explain/breakdown.h"

namespace ridgepoint {

/// What one way of a device carries, in both directions together.
struct FlowLink {
    Route route = Route::MemoryBus;
    ByteRate bandwidth{}; // as rated
    CargoBytes cargo{};
    Bytes relayed{}; // of that cargo, what only passes on its way to or from the SSD
    Seconds busy{};  // at the rate that it achieves

    Bytes bytes() const;
};

/// The bytes that one device moves in a step, or in one part of it.
struct Flow {
    Seconds seconds{}; // of that part
    Seconds coresBusy{};
    /// The memory bus first. The host link and the SSD are there even when they carry nothing.
    std::vector<FlowLink> links;

    /// A link that works behind other operations may be busy for longer than its own take.
    double shareOf(Seconds busy) const;
};

Flow flowOf(const Scenario& scenario, const Estimate& result, std::optional<Group> group = {});

} // namespace ridgepoint
