#pragma once

#include "core/estimate/estimate.h"
#include "core/scenario/hardware_presets.h"

namespace ridgepoint {

/// The same job on a preset. What describes the old machine (sharing, network, calibration) is left behind.
/// The layout stays where it is given, so the tokens per optimizer step do too.
Scenario onHardware(const Scenario& scenario, const Device& device);

struct DeviceResult {
    std::string label;
    Scenario scenario;
    Estimate result;
};

/// This job on each preset device: those where it fits first, and the fastest first among them.
std::vector<DeviceResult> everyDevice(const Scenario& scenario);

} // namespace ridgepoint
