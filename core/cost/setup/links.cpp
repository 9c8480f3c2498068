#include "core/cost/setup/links.h"

#include "core/cost/setup/machine.h"

#include <algorithm>

namespace ridgepoint {
namespace {

ByteRate achieved(const Job& job, double ratedGbS, std::optional<double> measuredShare) {
    return gigabytePerSecond * ratedGbS * measuredShare.value_or(job.constants.linkShare);
}

ByteRate hostLinkRate(const Job& job) {
    const Device& device = job.scenario.hardware;
    return achieved(job, device.hostLinkGbS.value_or(assumedHostLinkGbS), device.achieved.hostLink);
}

/// Without a peer link, every byte crosses the host link twice.
ByteRate peerRate(const Job& job) {
    const Device& device = job.scenario.hardware;
    return device.peerLinkGbS ? achieved(job, *device.peerLinkGbS, device.achieved.peerLink) : hostLinkRate(job) / 2;
}

ByteRate networkRate(const Job& job) {
    const Device& device = job.scenario.hardware;
    const double rated = job.scenario.cluster.networkGbS.value_or(device.networkGbS.value_or(assumedNetworkGbS));
    return achieved(job, rated, device.achieved.network);
}

} // namespace

ByteRate groupRate(const Job& job, double members, double stride) {
    const double perNode = devicesPerNode(job.scenario);
    if (members * stride <= perNode) {
        return peerRate(job);
    }
    // The members on one node pool their network cards: each card carries one of several parallel rings.
    const double membersPerNode = perNode / stride;
    return membersPerNode > 1 ? std::min(peerRate(job), networkRate(job) * membersPerNode) : networkRate(job);
}

OffloadPath offloadPath(const Job& job, OffloadTarget target) {
    const Device& device = job.scenario.hardware;
    if (target == OffloadTarget::Host) {
        // With one pool there is no link, only a copy.
        const ByteRate rate = device.unifiedMemory ? hostBandwidth(job) : hostLinkRate(job);
        return {rate, rate, true};
    }
    const ByteRate read = gigabytePerSecond * device.ssdReadGbS.value_or(assumedSsdGbS);
    const ByteRate write = gigabytePerSecond * device.ssdWriteGbS.value_or(assumedSsdGbS);
    if (device.unifiedMemory) {
        return {read, write, false};
    }
    return {std::min(read, hostLinkRate(job)), std::min(write, hostLinkRate(job)), false};
}

ByteRate hostBandwidth(const Job& job) {
    if (const auto own = job.scenario.hardware.hostBandwidthGbS) {
        return gigabytePerSecond * *own;
    }
    const double neighbours = std::min(job.scenario.cluster.devices, devicesPerNode(job.scenario));
    return gigabytePerSecond * assumedHostBandwidthGbS / neighbours;
}

} // namespace ridgepoint
