#include "core/advice/fastest_settings.h"
#include "core/advice/ideas.h"
#include "core/scenario/conflicts.h"

#include <numeric>
#include <set>

namespace ridgepoint {
namespace {

constexpr Count largestTensorParallel = 8;
constexpr Count largestPipeline = 64;
constexpr Count shortestContextPart = 4096; // tokens; below it, attention is too short to hide the ring

/// The job's own, and the powers of two that leave each device enough tokens.
std::set<Count> contextChoices(const Scenario& scenario) {
    if (!trains(scenario)) {
        return {scenario.cluster.contextParallel};
    }
    std::set<Count> choices{1, scenario.cluster.contextParallel};
    for (Count parts = 2; parts * shortestContextPart <= withSampleLengths(scenario).sequence; parts *= 2) {
        choices.insert(parts);
    }
    return choices;
}

/// None, the job's own, one node, and as many devices as can share the experts evenly.
std::set<Count> expertChoices(const Scenario& scenario, Count stageDevices) {
    const Count experts = expertsToSpread(scenario.model);
    if (experts == 0 || !trains(scenario)) {
        return {scenario.cluster.expertParallel};
    }
    const Count widest = std::gcd(experts, stageDevices);
    return {1, scenario.cluster.expertParallel, std::gcd(widest, devicesPerNode(scenario)), widest};
}

/// With the same requests: where those are one batch, it is divided among the replicas, if it can be.
void addEngineLayout(const Scenario& scenario, const Cluster& cluster, std::vector<Scenario>& layouts) {
    Scenario layout = scenario;
    layout.cluster = cluster;
    if (!isConsistent(layout)) {
        return;
    }
    if (!scenario.generation.requests) {
        layout.generation.batch =
            scenario.generation.batch * engineReplicas(scenario.cluster) / engineReplicas(cluster);
    }
    if (allRequests(layout) == allRequests(scenario) && isInRange(layout, "generation.batch")) {
        layouts.push_back(std::move(layout));
    }
}

/// With the same samples in a step, if they can be divided so.
void addLayout(const Scenario& scenario, const Cluster& cluster, std::vector<Scenario>& layouts) {
    const Count batch = globalBatch(scenario);
    if (cluster.devices % cluster.perBatch() != 0 || batch % cluster.dataParallel() != 0) {
        return;
    }
    Scenario layout = scenario;
    layout.cluster = cluster;
    layout.training.microBatch = batch / cluster.dataParallel();
    layout.training.accumulation = 1;
    setMicroBatch(layout, std::gcd(layout.training.microBatch, scenario.training.microBatch));
    followTrainer(situationOf(scenario), layout);
    if (isConsistent(layout)) {
        layouts.push_back(std::move(layout));
    }
}

} // namespace

std::vector<Scenario> layoutsOn(const Scenario& scenario, Count devices) {
    std::vector<Scenario> layouts;
    Cluster cluster = scenario.cluster;
    cluster.devices = devices;
    for (const Count context : contextChoices(scenario)) {
        cluster.contextParallel = context;
        for (cluster.tensorParallel = 1; cluster.tensorParallel <= largestTensorParallel; cluster.tensorParallel *= 2) {
            for (Count stages = 1; stages <= std::min(devices, largestPipeline); stages *= 2) {
                cluster.pipelineParallel = stages;
                cluster.pipelineChunks =
                    stages == scenario.cluster.pipelineParallel ? scenario.cluster.pipelineChunks : 1;
                for (const Count experts : expertChoices(scenario, devices / stages)) {
                    cluster.expertParallel = experts;
                    (trains(scenario) ? addLayout : addEngineLayout)(scenario, cluster, layouts);
                }
            }
        }
    }
    return layouts;
}

} // namespace ridgepoint
