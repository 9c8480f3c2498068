#pragma once

#include "core/presets/hardware_presets.h"

#include <string_view>
#include <vector>

// The user's own devices. The application reads them from disk, and their names then work wherever a preset's do.
namespace ridgepoint {

void setRememberedDevices(std::vector<Device> devices);
std::vector<Device> rememberedDevices();

/// For lists and sheets of presets. Its id is its name.
HardwarePreset asPreset(const Device& device);

/// In any letter case, for a name that is no preset's: those come first, so that they mean the same on every computer.
/// Throws InputError, which lists the presets too.
Device findRememberedDevice(std::string_view name);

} // namespace ridgepoint
