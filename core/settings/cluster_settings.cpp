#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"

namespace ridgepoint {
namespace {

using enum Prominence;

constexpr auto byHardware = Phrase("setting", "By hardware");
constexpr double widestSplit = 1 << 12;

std::optional<Phrase> clustersOnly(const Scenario& scenario) {
    return idleIf(scenario.cluster.devices == 1, Phrase("setting", "This needs more than one device."));
}

/// That reason or, on one device, the plainer one.
std::optional<Phrase> idleInClusterIf(const Scenario& scenario, bool idle, Phrase reason) {
    return scenario.cluster.devices == 1 ? clustersOnly(scenario) : idleIf(idle, reason);
}

std::optional<Phrase> whyNotSplit(const Scenario& scenario) {
    return idleInClusterIf(scenario, !isTransformer(scenario.model.shape),
                           Phrase("setting", "Only transformers are split between devices."));
}

Setting shardingRow() {
    return bound(
        &Cluster::sharding,
        {.key = "cluster.sharding",
         .label = Phrase("setting", "Sharding"),
         .help = Phrase("setting", "What the copies of the model divide among themselves. Dividing more saves memory, "
                                   "and sends more over the links."),
         .choices = {choice("ddp", Phrase("setting", "None (DDP)"), Phrase("setting", "Every device keeps everything."),
                            {"zero0"}),
                     choice("zero1", "ZeRO-1", Phrase("setting", "Divides the optimizer's state.")),
                     choice("zero2", "ZeRO-2", Phrase("setting", "Divides the gradients too.")),
                     choice("zero3", "ZeRO-3 (FSDP)",
                            Phrase("setting", "Divides the weights too, and gathers each layer when it is needed."),
                            {"fsdp"})},
         .whyIdle = [](const Scenario& scenario) {
             return idleInClusterIf(scenario, scenario.cluster.replicas() == 1,
                                    Phrase("setting", "All devices share one copy of the model."));
         }});
}

std::vector<Setting> splitRows() {
    return {
        bound(
            &Cluster::tensorParallel,
            {.key = "cluster.tensor_parallel",
             .label = Phrase("setting", "Tensor parallel"),
             .help = Phrase(
                 "setting",
                 "How many devices share each matrix. They exchange results in every layer, so they need a fast link."),
             .minimum = 1,
             .maximum = widestSplit,
             .whyIdle = whyNotSplit}),
        bound(&Cluster::pipelineParallel,
              {.key = "cluster.pipeline_parallel",
               .label = Phrase("setting", "Pipeline parallel"),
               .help = Phrase("setting", "Into how many stages the layers are divided. Stages wait for each other "
                                         "unless many micro-batches are accumulated."),
               .minimum = 1,
               .maximum = widestSplit,
               .whyIdle = whyNotSplit}),
        bound(&Cluster::expertParallel,
              {.key = "cluster.expert_parallel",
               .label = Phrase("setting", "Expert parallel"),
               .help = Phrase("setting", "Over how many devices each layer's experts are spread. Every token travels "
                                         "to its experts and back."),
               .minimum = 1,
               .maximum = widestSplit,
               .whyIdle =
                   [](const Scenario& scenario) {
                       return scenario.cluster.devices == 1 ? clustersOnly(scenario) : expertsOnly(scenario);
                   },
               .jobs = trainingJobs}),
        bound(&Cluster::contextParallel,
              {.key = "cluster.context_parallel",
               .label = Phrase("setting", "Context parallel"),
               .help = Phrase("setting", "Over how many devices each sample's tokens are divided, so that long ones "
                                         "fit. Keys and values travel round those devices."),
               .minimum = 1,
               .maximum = widestSplit,
               .whyIdle = whyNotSplit,
               .jobs = trainingJobs}),
        bound(&Cluster::sequenceParallel,
              {.key = "cluster.sequence_parallel",
               .prominence = Rare,
               .label = Phrase("setting", "Sequence parallel"),
               .help = Phrase(
                   "setting",
                   "Tensor-parallel devices also divide the norms and residuals, by position, which saves memory."),
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleIf(scenario.cluster.tensorParallel == 1,
                                     Phrase("setting", "This needs tensor parallelism."));
                   },
               .jobs = trainingJobs}),
        bound(&Cluster::pipelineChunks,
              {.key = "cluster.pipeline_chunks",
               .prominence = Rare,
               .label = Phrase("setting", "Pipeline chunks"),
               .help = Phrase("setting", "How many separate runs of layers each stage holds. More of them shorten the "
                                         "waiting, and send more data."),
               .minimum = 1,
               .maximum = widestSplit,
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleIf(scenario.cluster.pipelineParallel == 1,
                                     Phrase("setting", "This needs pipeline parallelism."));
                   },
               .jobs = trainingJobs}),
    };
}

Setting shareRow(double Sharing::*field, const char* key, Phrase label, Phrase help) {
    return bound(field,
                 {.key = key, .label = label, .help = help, .unit = Unit::Share, .minimum = 0.0001, .maximum = 1});
}

} // namespace

std::vector<Setting> clusterSettings() {
    std::vector<Setting> rows{
        bound(&Cluster::devices, {.key = "cluster.devices",
                                  .label = Phrase("setting", "Devices"),
                                  .help = Phrase("setting", "How many devices work on the job together."),
                                  .minimum = 1,
                                  .maximum = mostDevices,
                                  .leastUsual = 1000}),
        onlyIn(trainingJobs, shardingRow()),
        bound(
            &Cluster::devicesPerNode,
            {.key = "cluster.devices_per_node",
             .label = Phrase("setting", "Devices per node"),
             .help = Phrase(
                 "setting",
                 "How many devices sit in one computer. Those talk over fast links, and the others over the network."),
             .minimum = 1,
             .maximum = mostDevices,
             .whenUnset = byHardware,
             .whyIdle = clustersOnly}),
        bound(&Cluster::networkGbS,
              {.key = "cluster.network_gb_s",
               .label = Phrase("setting", "Network"),
               .help = Phrase(
                   "setting",
                   "The bandwidth between nodes, per device and direction, in bytes: a 200 Gb/s port carries 25 GB/s."),
               .unit = Unit::GbPerS,
               .minimum = slowestGbS,
               .maximum = fastestGbS,
               .whenUnset = byHardware,
               .whyIdle =
                   [](const Scenario& scenario) {
                       return idleInClusterIf(scenario, scenario.cluster.devices <= devicesPerNode(scenario),
                                              Phrase("setting", "All devices sit in one node."));
                   }}),
    };
    std::ranges::move(splitRows(), std::back_inserter(rows));
    return inSection(Section::Cluster, std::move(rows));
}

std::vector<Setting> sharingSettings() {
    return inSection(
        Section::Sharing,
        {
            shareRow(&Sharing::bandwidth, "sharing.bandwidth", Phrase("setting", "Share of bandwidth"),
                     Phrase("setting",
                            "The part of the memory bandwidth that this job gets. With four equal users it is 25%.")),
            shareRow(
                &Sharing::compute, "sharing.compute", Phrase("setting", "Share of compute"),
                Phrase("setting", "The part of the chip's arithmetic that this job gets while others use it too.")),
            shareRow(&Sharing::memory, "sharing.memory", Phrase("setting", "Share of memory"),
                     Phrase("setting", "The part of the usable memory that the other users leave for this job.")),
        });
}

} // namespace ridgepoint
