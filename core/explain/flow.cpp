#include "core/explain/flow.h"

#include "core/cost/setup/layout.h"
#include "core/cost/setup/roof.h"

#include <algorithm>
#include <numeric>

namespace ridgepoint {
namespace {

using FlowLinks = EnumArray<Route, FlowLink>;

FlowLinks emptyLinks(const Scenario& scenario) {
    const Device& device = scenario.hardware;
    const double hostLink = device.hostLinkGbS.value_or(assumedHostLinkGbS);
    const EnumArray<Route, ByteRate> rated{
        {ratedRoof(scenario, leadingPrecision(scenario)).bandwidth, gigabytePerSecond * hostLink,
         hostMemoryLink(scenario).in, gigabytePerSecond * device.ssdReadGbS.value_or(assumedSsdGbS),
         gigabytePerSecond *
             (peerLinkJoins(scenario, scenario.cluster.devices) ? device.peerLinkGbS.value() : hostLink),
         gigabytePerSecond * ratedNetworkGbS(scenario)}};
    FlowLinks links;
    for (const Route route : allRoutes) {
        links[route] = {route, rated[route]};
    }
    return links;
}

/// The node's links and its network work side by side, and the slower sets the time.
void addExchange(FlowLinks& links, const Operation& operation) {
    const Bytes inNode = operation.linkBytes - operation.networkBytes;
    const Seconds slower =
        std::max(inNode / links[Route::Peers].bandwidth, operation.networkBytes / links[Route::Network].bandwidth);
    for (const auto& [route, bytes] :
         {std::pair(Route::Peers, inNode), std::pair(Route::Network, operation.networkBytes)}) {
        if (FlowLink& link = links[route]; bytes > Bytes{}) {
            link.cargo[operation.kind->cargo] += bytes;
            link.busy += operation.linkTime * (bytes / link.bandwidth / slower);
        }
    }
}

/// Where the CPU steps, the state that it swaps stops at the host, and the new weights start from there.
void addOperation(FlowLinks& links, const Operation& operation, bool isUnified, bool cpuSteps) {
    if (operation.route == Route::Peers) {
        return addExchange(links, operation);
    }
    const CargoBytes cargo = cargoOf(operation);
    const bool servesCpu = cpuSteps && operation.kind == "optimizer_offload";
    const Route own = isUnified && operation.route == Route::HostLink ? Route::Cpu : operation.route;
    const Bytes all = operation.busBytes + operation.linkBytes;
    for (const Cargo kind : allCargo) {
        if (cargo[kind] <= Bytes{}) {
            continue;
        }
        FlowLink& link = links[servesCpu && kind == Cargo::Weights && !isUnified ? Route::HostLink : own];
        link.cargo[kind] += cargo[kind];
        link.busy += std::max((operation.memoryTime + operation.linkTime) * (cargo[kind] / all),
                              kind == Cargo::Input ? cargo[kind] / link.bandwidth : Seconds{});
        if (FlowLink& host = links[Route::HostLink]; link.route == Route::Ssd && !isUnified && !servesCpu) {
            host.cargo[kind] += cargo[kind];
            host.relayed += cargo[kind];
            host.busy += cargo[kind] / host.bandwidth;
        }
    }
}

} // namespace

Bytes FlowLink::bytes() const {
    return std::accumulate(cargo.values.begin(), cargo.values.end(), Bytes{});
}

double Flow::shareOf(Seconds busy) const {
    return busy > Seconds{} ? std::min(1.0, busy / seconds) : 0;
}

Flow flowOf(const Scenario& scenario, const Estimate& result, std::optional<Group> group) {
    const bool isUnified = scenario.hardware.unifiedMemory;
    const bool cpuSteps = std::ranges::count(result.operations, OperationKind("cpu_optimizer"), &Operation::kind) > 0;
    FlowLinks ofStep = emptyLinks(scenario);
    FlowLinks ofGroup = ofStep;
    Flow flow;
    for (const Operation& operation : result.operations) {
        addOperation(ofStep, operation, isUnified, cpuSteps);
        if (!group || belongsTo(operation, *group)) {
            flow.seconds += operation.seconds;
            flow.coresBusy += operation.computeTime;
            addOperation(ofGroup, operation, isUnified, cpuSteps);
        }
    }
    std::ranges::copy_if(ofGroup.values, std::back_inserter(flow.links), [&](const FlowLink& link) {
        const bool isAlwaysThere = link.route == Route::Ssd || (link.route == Route::HostLink && !isUnified);
        return isAlwaysThere || ofStep[link.route].bytes() > Bytes{};
    });
    return flow;
}

} // namespace ridgepoint
