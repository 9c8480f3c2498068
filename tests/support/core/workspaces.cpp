#include "tests/support/core/workspaces.h"

#include "core/files/scenario_json.h"
#include "tests/support/core/scenarios.h"

namespace ridgepoint::test {

Workspace workspaceWith(const std::vector<std::vector<std::string>>& scenarios) {
    Workspace workspace;
    for (const std::vector<std::string>& settings : scenarios) {
        workspace.entries.push_back({scenarioWith(settings), static_cast<int>(workspace.entries.size())});
    }
    return workspace;
}

Workspace crowdedWorkspace() {
    return workspaceWith({
        {"name=The lab's DGX Spark under the desk, LoRA at rank 16 in BF16"},
        {"name=Rented GH200 in the cloud, same job as on the Spark", "hardware=gh200"},
        {"name=<b>R&D</b>", "training.precision=fp4"},
        {"name=연구실 RTX 4090 한 대로 QLoRA 학습", "hardware=rtx-4090", "training.frozen_weights=nf4"},
        {"name=Two Sparks, full fine-tune with ZeRO-3", "training.method=full", "cluster.devices=2",
         "cluster.sharding=zero3"},
        {"name==1+1", "hardware=h100-sxm", "training.method=full"},
        {"name=GH200 with the optimizer offloaded to Grace", "hardware=gh200", "training.method=full",
         "training.offload=optimizer"},
        {"hardware=b200", "training.precision=fp8"},
    });
}

std::string writeScenario(const Scenario& scenario) {
    return jsonText(standaloneScenarioJson(scenario));
}

} // namespace ridgepoint::test
