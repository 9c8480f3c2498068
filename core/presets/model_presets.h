#pragma once

#include "core/scenario/scenario.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

struct ModelPreset {
    std::string id;
    std::string name;   // "Llama 3.1 8B"
    std::string source; // where its shape is published
    Model model;
    std::vector<std::string> aliases;
};

const std::vector<ModelPreset>& modelPresets();

/// Accepts ids, names and repository names in any letter case. Throws InputError, naming the nearest preset.
const ModelPreset& findModelPreset(std::string_view name);

/// "Llama 3.1 8B", "13B model", or the name of an imported model.
std::string modelLabel(const Model& model);

/// "QLoRA", "full training"
std::string methodLabel(const Scenario& scenario);

} // namespace ridgepoint
