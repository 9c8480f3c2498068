#pragma once

#include "core/presets/hardware_presets.h"

#include <functional>
#include <string_view>
#include <vector>

// The user's own devices. The application reads them from disk, and their names then work wherever a preset's do.
namespace ridgepoint {

void setRememberedDevices(std::vector<Device> devices);
std::vector<Device> rememberedDevices();

/// For lists and sheets of presets. Its id is its name.
HardwarePreset asPreset(const Device& device);

/// In any letter case. Throws InputError, which lists the presets too.
Device findRememberedDevice(std::string_view name);

/// What `read` takes from the preset of that name, or else from the remembered device. Presets come first, so that
/// their names mean the same on every computer. A preset is not copied: that would take half as long as an estimate.
auto fromHardware(std::string_view name, const auto& read) {
    if (const HardwarePreset* preset = hardwarePresetOrNull(name)) {
        return std::invoke(read, *preset);
    }
    return std::invoke(read, asPreset(findRememberedDevice(name)));
}

} // namespace ridgepoint
