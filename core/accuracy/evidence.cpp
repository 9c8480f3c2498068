#include "core/accuracy/evidence.h"

#include "core/accuracy/published_runs.h"
#include "core/cost/layers/network_cost.h"

#include <algorithm>
#include <map>

namespace ridgepoint {
namespace {

using EvidenceByPreset = std::map<std::string, Evidence, std::less<>>;

EvidenceByPreset gatherEvidence() {
    EvidenceByPreset byPreset;
    for (const PublishedRun& run : publishedRuns()) {
        const Scenario& scenario = run.scenario;
        Evidence& evidence = byPreset[scenario.hardware.base];
        evidence.largestModel = std::max(evidence.largestModel, countParameters(scenario.model.shape).total);
        evidence.lora |= usesLora(scenario);
        evidence.offloading |= !scenario.training.offload.empty();
        (scenario.cluster.devices == 1 ? evidence.oneDevice : evidence.severalDevices) = true;
    }
    return byPreset;
}

} // namespace

std::optional<Evidence> evidenceOn(std::string_view preset) {
    static const EvidenceByPreset byPreset = gatherEvidence();
    const auto found = byPreset.find(preset);
    return found == byPreset.end() ? std::nullopt : std::optional(found->second);
}

} // namespace ridgepoint
