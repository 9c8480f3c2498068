#include "core/files/scenario_file.h"

#include "core/base/mapped.h"
#include "core/files/scenario_json.h"
#include "core/files/scenario_list.h"
#include "core/files/view_json.h"
#include "core/json/tolerant_json.h"
#include "core/schema/device_json.h"

namespace ridgepoint {

Workspace readWorkspace(std::string_view text, const ReadOptions& options) {
    return ScenarioList(text, options).workspace();
}

Scenario readScenario(std::string_view text, const ReadOptions& options) {
    return ScenarioReader(options).read(parseJson(text));
}

Device readDevice(std::string_view text) {
    return ScenarioReader({}).read({{"hardware", parseJson(text)}}).hardware;
}

std::string writeWorkspace(const Workspace& workspace) {
    const auto scenarios =
        mapped(workspace.entries, [](const WorkspaceEntry& entry) { return scenarioJson(entry.scenario); });
    return jsonText({{"version", fileVersion}, {"scenarios", scenarios}, {"view", viewJson(workspace)}});
}

std::string writeDevice(const Device& device) {
    return jsonText(deviceJson(device));
}

} // namespace ridgepoint
