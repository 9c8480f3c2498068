#include "core/files/scenario_file.h"

#include "core/schema/device_json.h"
#include "core/files/scenario_json.h"
#include "core/files/scenario_list.h"
#include "core/json/tolerant_json.h"
#include "core/files/view_json.h"

namespace ridgepoint {

using OrderedJson = nlohmann::ordered_json;

Workspace readWorkspace(std::string_view bytes, const ReadOptions& options) {
    return ScenarioList(bytes, options).workspace();
}

Workspace readWorkspaceFile(const std::filesystem::path& path, const std::vector<std::string>& overrides) {
    return ScenarioList::fromFile(path, overrides).workspace();
}

Scenario readScenario(std::string_view bytes, const ReadOptions& options) {
    return ScenarioReader(options).read(parseJson(bytes));
}

Device readDevice(std::string_view bytes) {
    return ScenarioReader({}).read({{"hardware", parseJson(bytes)}}).hardware;
}

std::string writeWorkspace(const Workspace& workspace) {
    OrderedJson scenarios = OrderedJson::array();
    for (const WorkspaceEntry& entry : workspace.entries) {
        scenarios.push_back(scenarioJson(entry.scenario));
    }
    return jsonText({{"version", fileVersion}, {"scenarios", std::move(scenarios)}, {"view", viewJson(workspace)}});
}

std::string writeScenario(const Scenario& scenario) {
    OrderedJson root{{"version", fileVersion}};
    root.update(scenarioJson(scenario));
    return jsonText(root);
}

std::string writeDevice(const Device& device) {
    return jsonText(deviceJson(device));
}

} // namespace ridgepoint
