#pragma once

#include "core/explain/breakdown.h"

// A step unrolled in time. The estimate sums each kind of work over all layers and passes, so a layer here is the
// average one, with each kind once, in the order of a transformer's block.
namespace ridgepoint {

enum class Lane { Cores, MemoryBus, Links };
inline constexpr auto allLanes = enumerators<Lane>;
using PerLane = EnumArray<Lane, Seconds>;

/// An operation, or parts that follow each other. Either may repeat.
struct Stretch {
    enum class Kind { Operation, ForwardLayers, BackwardLayers, Passes, Step };

    Kind kind = Kind::Operation;
    StageKind stage = StageKind::Passes;
    const Operation* operation = nullptr;
    double count = 1;  // of its repeats; whole
    Seconds seconds{}; // of them all
    PerLane busy{};    // likewise. Links that work side by side may add up to more than `seconds`
    std::vector<Stretch> parts{};

    Seconds each() const { return seconds / count; }
};

/// Its stages in the order in which they run. It points into `result`, which must outlive it.
Stretch timelineOf(const Estimate& result);

/// A stretch at its place in the step: all its repeats, or just one.
struct Slot {
    const Stretch* stretch;
    Seconds start;
    Seconds seconds;
    std::optional<double> repeat{}; // from 0

    double busyShare(Lane lane) const { return stretch->busy[lane] / stretch->seconds; }
};

/// The slots that overlap this time, end to end. Those that take much of it are opened into their parts.
std::vector<Slot> slotsBetween(const Stretch& step, Seconds from, Seconds to);

/// The operations of one layer of the longest stage, forward and then backward, from time zero.
std::vector<Slot> slotsOfALayer(const Stretch& step);

} // namespace ridgepoint
