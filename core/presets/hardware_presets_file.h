#pragma once

#include "core/presets/hardware_presets.h"

namespace ridgepoint {

/// Reads resources/data/hardware.json. Each entry's `hardware` is written as in a scenario; `like` starts it from an
/// earlier entry.
std::vector<HardwarePreset> readHardwarePresets(std::string_view text);

} // namespace ridgepoint
