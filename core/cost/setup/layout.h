#pragma once

#include "core/cost/setup/constants.h"
#include "core/cost/work/work.h"
#include "core/model/network.h"
#include "core/scenario/scenario.h"

namespace ridgepoint {

/// The devices that one kind of parallelism spreads its work over, and the link between neighbours among them.
struct ParallelAxis {
    double members;
    Link link;

    bool isSplit() const { return members > 1; }
    /// One member's part.
    double part(double whole) const { return whole / members; }
};

/// How a job lies on its devices. Everything that divides work or memory between them goes through here.
struct Layout {
    ParallelAxis tensor;
    ParallelAxis data;
    ParallelAxis pipeline;
    Sharding sharding;
    bool sequenceParallel;
    double allBlocks;
    double blocks; // in the busiest pipeline stage

    /// One device's part of the residual stream.
    double streamPart(double whole) const { return sequenceParallel ? tensor.part(whole) : whole; }
    /// The busiest stage's part of what the blocks have.
    double stagePart(double whole) const { return whole * (blocks / allBlocks); }
    double blockPart(double whole) const { return tensor.part(stagePart(whole)); }
    /// Over how many devices ZeRO spreads what `stage` is the first to shard.
    double shards(Sharding stage) const { return sharding >= stage ? data.members : 1; }
    /// The work of all devices, from what the busiest one does in its blocks and at the ends.
    Flops ofAllDevices(Flops inBlocks, Flops atEnds) const {
        return (inBlocks / stagePart(1) + atEnds) * (tensor.members * data.members);
    }
};

Layout layoutOf(const Scenario& scenario, const Constants& constants, const Network& network);

/// The way to where offloaded data lives.
Link offloadLink(const Scenario& scenario, const Constants& constants, OffloadTarget target);

/// The bandwidth of host memory that one device's optimizer gets.
Link hostMemoryLink(const Scenario& scenario);

} // namespace ridgepoint
