#pragma once

#include "core/presets/hardware_presets.h"

namespace ridgepoint {

/// The preset's notes, in the language of text for people.
std::vector<std::string> translatedNotes(const HardwarePreset& preset);

} // namespace ridgepoint
