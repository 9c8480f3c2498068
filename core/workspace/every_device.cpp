#include "core/workspace/every_device.h"

#include "core/base/mapped.h"
#include "core/scenario/conflicts.h"
#include "core/workspace/workspace.h"

#include <algorithm>

namespace ridgepoint {

Scenario onHardware(const Scenario& scenario, const Device& device) {
    Scenario moved = scenario;
    if (device == scenario.hardware) {
        return moved;
    }
    moved.hardware = device;
    moved.costs.forgetDevice();
    moved.cluster.devicesPerNode.reset();
    moved.cluster.networkGbS.reset();
    moved.sharing = {};
    moved.calibration.reset();
    return moved;
}

const std::vector<Device>& landmarkDevices() {
    static const std::vector<Device> landmarks =
        mapped(defaultWorkspace().entries, [](const WorkspaceEntry& entry) { return entry.scenario.hardware; });
    return landmarks;
}

std::vector<Device> presetDevices() {
    std::vector<Device> devices;
    for (const HardwarePreset& preset : hardwarePresets()) {
        if (preset.devices == 1) {
            devices.push_back(preset.device);
        }
    }
    return devices;
}

std::vector<DeviceResult> everyDevice(const Scenario& scenario) {
    std::vector<DeviceResult> results;
    for (const Device& device : presetDevices()) {
        Scenario moved = onHardware(scenario, device);
        moved.name.clear();
        if (isConsistent(moved)) {
            results.push_back({scenarioLabel(moved), moved, estimate(moved)});
        }
    }
    std::ranges::stable_sort(results, {}, [](const DeviceResult& device) {
        return std::pair{!device.result.memory.fits, device.result.trainingTime.value};
    });
    return results;
}

} // namespace ridgepoint
