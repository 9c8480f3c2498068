#include "core/cost/setup/layout.h"

#include "core/hardware/assumptions.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

ByteRate achieved(const Constants& constants, double ratedGbS, std::optional<double> measuredShare) {
    return gigabytePerSecond * ratedGbS * measuredShare.value_or(constants.linkShare);
}

ByteRate hostLinkRate(const Device& device, const Constants& constants) {
    return achieved(constants, device.hostLinkGbS.value_or(assumedHostLinkGbS), device.achieved.hostLink);
}

/// The rate between neighbours in a group of `members` devices whose ranks are `stride` apart.
ByteRate groupRate(const Scenario& scenario, const Constants& constants, double members, double stride) {
    const Device& device = scenario.hardware;
    const double perNode = devicesPerNode(scenario);
    const double spanInNode = std::min(members * stride, perNode);
    const bool joinsAll = device.peerLinkGbS && (!device.peerLinkDevices || spanInNode <= *device.peerLinkDevices);
    // Without a peer link, every byte crosses the host link twice. A ring is as slow as its slowest hop.
    const ByteRate peer = joinsAll ? achieved(constants, *device.peerLinkGbS, device.achieved.peerLink)
                                   : hostLinkRate(device, constants) / 2;
    if (members * stride <= perNode) {
        return peer;
    }
    const double ratedGbS = scenario.cluster.networkGbS.value_or(device.networkGbS.value_or(assumedNetworkGbS));
    const ByteRate network = achieved(constants, ratedGbS, device.achieved.network);
    // The members on one node pool their network cards: each card carries one of several parallel rings.
    const double membersPerNode = perNode / stride;
    return membersPerNode > 1 ? std::min(peer, network * membersPerNode) : network;
}

} // namespace

Layout layoutOf(const Scenario& scenario, const Constants& constants, const Network& network) {
    const auto axis = [&](double members, double stride) {
        const ByteRate rate = groupRate(scenario, constants, members, stride);
        return ParallelAxis{members, {rate, rate, true, microsecond * constants.hopLatencyUs}};
    };
    const Cluster& cluster = scenario.cluster;
    const double stageBlocks = network.blocks / static_cast<double>(cluster.pipelineParallel);
    // As in Megatron, tensor-parallel ranks are neighbours, and pipeline stages lie farthest apart.
    return {.tensor = axis(cluster.tensorParallel, 1),
            .data = axis(cluster.dataParallel(), cluster.tensorParallel),
            .pipeline = axis(cluster.pipelineParallel, cluster.tensorParallel * cluster.dataParallel()),
            .sharding = cluster.sharding,
            .sequenceParallel = cluster.sequenceParallel,
            .allBlocks = network.blocks,
            .blocks = network.wholeBlocks ? std::ceil(stageBlocks) : stageBlocks};
}

Link offloadLink(const Scenario& scenario, const Constants& constants, OffloadTarget target) {
    const Device& device = scenario.hardware;
    const ByteRate hostLink = hostLinkRate(device, constants);
    if (target == OffloadTarget::Host) { // with one pool there is no link, only a copy
        return device.unifiedMemory ? hostMemoryLink(scenario) : Link{hostLink, hostLink};
    }
    const ByteRate read = gigabytePerSecond * device.ssdReadGbS.value_or(assumedSsdGbS);
    const ByteRate write = gigabytePerSecond * device.ssdWriteGbS.value_or(assumedSsdGbS);
    return device.unifiedMemory ? Link{read, write, false}
                                : Link{std::min(read, hostLink), std::min(write, hostLink), false};
}

Link hostMemoryLink(const Scenario& scenario) {
    const double neighbours = std::min(scenario.cluster.devices, devicesPerNode(scenario));
    const ByteRate rate =
        gigabytePerSecond * scenario.hardware.hostBandwidthGbS.value_or(assumedHostBandwidthGbS / neighbours);
    return {rate, rate};
}

} // namespace ridgepoint
