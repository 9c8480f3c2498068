#pragma once

#include "core/scenario/scenario.h"
#include "core/text/input_error.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

struct ModelPreset {
    std::string id;
    std::string name;   // "Llama 3.1 8B"
    std::string source; // where its shape is published
    Model model;
    std::vector<std::string> aliases;
    std::string family{}; // "Llama"; the presets of a family are adjacent
};

const std::vector<ModelPreset>& modelPresets();

/// Accepts ids, names and repository names in any letter case. Throws InputError, naming the nearest preset.
const ModelPreset& findModelPreset(std::string_view name);

/// Likewise, but null for an unknown name.
const ModelPreset* modelPresetOrNull(std::string_view name);

/// The model of findModelPreset(), with the format of weights that the name tells, as "-AWQ" does.
Model presetModel(std::string_view name);

/// The name that presetModel() reads back as this model: "qwen3-8b", or in another format "qwen3-8b-fp8".
std::string presetModelId(const Model& model);

/// Those whose names hold every word of the query, in their usual order.
std::vector<const ModelPreset*> searchModelPresets(std::string_view query);

/// "8B" and "./model" are given under other keys than `model`.
bool looksLikeSizeOrPath(std::string_view name);

/// Says what to do about a name that is no preset's.
InputError unknownModel(std::string_view name);

/// "Llama 3.1 8B", "Qwen3 8B (FP8)", "13B model", or the name of an imported model.
std::string modelLabel(const Model& model);

/// "QLoRA", "full training"
std::string methodLabel(const Scenario& scenario);

} // namespace ridgepoint
