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

/// Without a peer link, every byte crosses the host link twice.
ByteRate rateInNode(const Scenario& scenario, const Constants& constants, double span) {
    const Device& device = scenario.hardware;
    return peerLinkJoins(scenario, span) ? achieved(constants, device.peerLinkGbS.value(), device.achieved.peerLink)
                                         : hostLinkRate(device, constants) / 2;
}

ByteRate networkRate(const Scenario& scenario, const Constants& constants) {
    return achieved(constants, ratedNetworkGbS(scenario), scenario.hardware.achieved.network);
}

struct Exchange {
    ByteRate rate;
    double networkShare = 0;
};

/// Between neighbours in a group of `members` devices whose ranks are `stride` apart, at the rate of its slowest hop.
Exchange ringExchange(const Scenario& scenario, const Constants& constants, double members, double stride) {
    const double perNode = devicesPerNode(scenario);
    const ByteRate peer = rateInNode(scenario, constants, members * stride);
    if (members * stride <= perNode) {
        return {peer};
    }
    // The members on one node pool their network cards: each card carries one of several parallel rings.
    const ByteRate network = networkRate(scenario, constants);
    const double membersPerNode = perNode / stride;
    return membersPerNode > 1 ? Exchange{std::min(peer, network * membersPerNode), 1 / membersPerNode}
                              : Exchange{network, 1};
}

/// Each device sends to all others at once. What is bound for other nodes goes through its own network card, and a
/// token crosses to a node only once, however many of its experts are there.
Exchange allToAllExchange(const Scenario& scenario, const Constants& constants, double members, double stride) {
    const ByteRate peer = rateInNode(scenario, constants, members * stride) * constants.allToAllShare;
    const double nodes = std::min(members, members * stride / devicesPerNode(scenario));
    if (nodes <= 1) {
        return {peer};
    }
    const double perToken = scenario.model.shape.experts.perToken;
    const double copiesPerCrossing = othersReached(members, perToken) / othersReached(nodes, perToken);
    const ByteRate network = networkRate(scenario, constants) * copiesPerCrossing;
    return {nodes < members ? std::min(peer, network) : network, 1 / copiesPerCrossing};
}

} // namespace

bool peerLinkJoins(const Scenario& scenario, double span) {
    const Device& device = scenario.hardware;
    const double spanInNode = std::min<double>(span, devicesPerNode(scenario));
    return device.peerLinkGbS && (!device.peerLinkDevices || spanInNode <= *device.peerLinkDevices);
}

double ratedNetworkGbS(const Scenario& scenario) {
    return scenario.cluster.networkGbS.value_or(scenario.hardware.networkGbS.value_or(assumedNetworkGbS));
}

Layout layoutOf(const Scenario& scenario, const Constants& constants, const Network& network) {
    const auto axis = [&](double members, double stride, decltype(ringExchange)* exchangeOf = ringExchange) {
        const auto [rate, networkShare] =
            members > 1 ? exchangeOf(scenario, constants, members, stride) : Exchange{{INFINITY}};
        return ParallelAxis{members,
                            {rate, rate, true, microsecond * constants.hopLatencyUs, Route::Peers, networkShare}};
    };
    const Cluster& cluster = scenario.cluster;
    const double tensor = cluster.tensorParallel;
    const double experts = expertParallel(scenario);
    const double holders = std::max(experts, tensor);
    const double stageDevices = tensor * cluster.replicas();
    const double stageBlocks = network.blocks / static_cast<double>(cluster.pipelineParallel);
    // As in Megatron, tensor-parallel ranks are neighbours, and pipeline stages lie farthest apart.
    return {.tensor = axis(tensor, 1),
            .data = axis(cluster.replicas(), tensor),
            .pipeline = axis(cluster.pipelineParallel, stageDevices),
            .context = axis(cluster.contextParallel, tensor),
            .expert = axis(experts, holders / experts, allToAllExchange),
            .expertData = axis(stageDevices / holders, holders),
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
    const ByteRate most = device.unifiedMemory ? ByteRate{INFINITY} : hostLink;
    return {.in = std::min(read, most), .out = std::min(write, most), .duplex = false, .route = Route::Ssd};
}

Link hostMemoryLink(const Scenario& scenario) {
    const double neighbours = std::min(scenario.cluster.devices, devicesPerNode(scenario));
    const ByteRate rate =
        gigabytePerSecond * scenario.hardware.hostBandwidthGbS.value_or(assumedHostBandwidthGbS / neighbours);
    return {.in = rate, .out = rate, .route = Route::Cpu};
}

} // namespace ridgepoint
