#pragma once

#include "core/presets/model_presets.h"

namespace ridgepoint {

/// Reads the text of resources/data/models.json. A preset's shape is a model type and its dimensions, so it has the
/// same traits as an imported model of that type.
std::vector<ModelPreset> readModelPresets(std::string_view text);

} // namespace ridgepoint
