#pragma once

#include "core/presets/hardware_presets.h"

namespace ridgepoint {

/// The object of `presets --json`.
std::string writePresets();

/// One entry of its list of hardware.
std::string writePreset(const HardwarePreset& preset);

} // namespace ridgepoint
