#pragma once

#include "core/cost/setup/constants.h"
#include "core/cost/work/work.h"
#include "core/model/network.h"
#include "core/scenario/scenario.h"

#include <cmath>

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
    ParallelAxis data; // all copies of a weight, so with the context-parallel ones
    ParallelAxis pipeline;
    ParallelAxis context;
    ParallelAxis expert;     // its link is that of an all-to-all
    ParallelAxis expertData; // all copies of a routed expert
    Sharding sharding;
    bool sequenceParallel;
    double allBlocks;
    double blocks; // in the busiest pipeline stage

    /// One device's part of the residual stream.
    double streamPart(double whole) const { return sequenceParallel ? tensor.part(whole) : whole; }
    /// The busiest stage's part of what the blocks have.
    double stagePart(double whole) const { return whole * (blocks / allBlocks); }
    double blockPart(double whole) const { return tensor.part(stagePart(whole)); }
    /// The devices of a stage that hold one set of routed experts. Tensor-parallel ones take whole experts if they can.
    double expertHolders() const { return std::max(expert.members, tensor.members); }
    double expertPieces() const { return expert.part(expertHolders()); }
    double expertPart(double whole) const { return stagePart(whole) / expertHolders(); }
    /// Over how many devices ZeRO spreads what `stage` is the first to shard.
    double shards(Sharding stage) const { return sharding >= stage ? data.members : 1; }
    /// What it leaves a device of `held`, of which `routed` belongs to experts and so has fewer copies.
    double shardOf(Sharding stage, double held, double routed) const {
        return sharding >= stage ? data.part(held - routed) + expertData.part(routed) : held;
    }
    /// The work of all devices, from what the busiest one does in its blocks and at the ends.
    Flops ofAllDevices(Flops inBlocks, Flops atEnds) const {
        return (inBlocks / stagePart(1) + atEnds) * (tensor.members * data.members);
    }
};

/// Under even routing, how many of the other `places` hold one of a token's experts. It is sent to each only once.
inline double othersReached(double places, double perToken) {
    return (places - 1) * (1 - std::pow(1 - 1 / places, perToken));
}

/// Whether a peer link joins all that share a node, of `span` neighbouring devices.
bool peerLinkJoins(const Scenario& scenario, double span);
double ratedNetworkGbS(const Scenario& scenario);

Layout layoutOf(const Scenario& scenario, const Constants& constants, const Network& network);

/// The way to where offloaded data lives.
Link offloadLink(const Scenario& scenario, const Constants& constants, OffloadTarget target);

/// The bandwidth of host memory that one device's optimizer gets.
Link hostMemoryLink(const Scenario& scenario);

} // namespace ridgepoint
