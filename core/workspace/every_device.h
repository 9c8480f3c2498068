#pragma once

#include "core/cost/estimate.h"
#include "core/presets/hardware_presets.h"

namespace ridgepoint {

/// The same job on another device. What describes the old machine (sharing, network, calibration) is left behind.
/// The number of devices and their layout stay, and so do the tokens per optimizer step.
Scenario onHardware(const Scenario& scenario, const Device& device);

/// The devices that others are held against: those of the workspace that the window opens on.
const std::vector<Device>& landmarkDevices();

/// The presets that are one device, not a whole cluster.
std::vector<Device> presetDevices();

struct DeviceResult {
    std::string label;
    Scenario scenario;
    Estimate result;
};

/// This job on each preset device: those where it fits first, and the fastest first among them.
std::vector<DeviceResult> everyDevice(const Scenario& scenario);

} // namespace ridgepoint
