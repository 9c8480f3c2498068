#include "core/presets/model_presets.h"

#include "core/base/mapped.h"
#include "core/cost/layers/network_cost.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <map>

namespace ridgepoint {
namespace {

using ModelsByName = std::map<std::string, const ModelPreset*>;

/// "meta-llama/Meta-Llama-3.1-8B-Instruct" is "llama3.1.8b": the owner and the tuning do not change the shape.
std::string bareRepositoryName(std::string_view repository) {
    constexpr std::array tunings{"hf", "instruct", "chat", "it", "pt"};
    std::string name = normalizedName(splitAt(repository, "/").back());
    for (const std::string_view tuning : tunings) {
        if (name.ends_with(tuning)) {
            name.erase(name.size() - tuning.size());
        }
    }
    constexpr std::string_view brand = "meta";
    return name.starts_with(brand) ? name.substr(brand.size()) : name;
}

ModelsByName indexModels() {
    ModelsByName index;
    for (const ModelPreset& preset : modelPresets()) {
        index.emplace(normalizedName(preset.id), &preset);
        index.emplace(normalizedName(preset.name), &preset);
        for (const std::string& alias : preset.aliases) {
            index.emplace(normalizedName(alias), &preset);
        }
        if (preset.source.starts_with("https://huggingface.co/")) {
            index.emplace(bareRepositoryName(preset.source), &preset);
        }
    }
    return index;
}

std::string sizeLabel(const ParameterCounts& counts) {
    if (counts.active < counts.total) {
        return Phrase("model", "{0} model ({1} active)").with(formatCount(counts.total), formatCount(counts.active));
    }
    return Phrase("model", "{0} model").with(formatCount(counts.total));
}

/// "8B", "1.5 T" or "8e9".
bool looksLikeSize(std::string_view name) {
    return name.find_first_of("0123456789") == 0 &&
           lowerCased(name).find_first_not_of("0123456789.,e+ kmbt") == std::string::npos;
}

bool looksLikePath(std::string_view name) {
    return name.find_first_of("/.~") == 0 || name.ends_with(".json") || name.ends_with('/');
}

InputError unknownModel(std::string_view name) {
    if (looksLikeSize(trimmed(name))) {
        return InputError(
            Phrase("model", "{0} is a size, not a preset. Give it as model.parameters.").with(inQuotes(name)));
    }
    if (looksLikePath(trimmed(name))) {
        return InputError(
            Phrase("model", "{0} is a path, not a preset. Give it as model.config.").with(inQuotes(name)));
    }
    const std::string similar = similarName(splitAt(name, "/").back(), mapped(modelPresets(), &ModelPreset::id));
    if (similar.empty()) {
        return InputError(Phrase("model",
                                 "There is no model preset {0}; \"ridgepoint presets\" lists them all. Any other "
                                 "model can be given by model.parameters or model.config.")
                              .with(inQuotes(name)));
    }
    return InputError(Phrase("model", "There is no model preset {0}. The nearest is {1}; \"ridgepoint presets\" lists "
                                      "them all. Any other model can be given by its size or its config.json.")
                          .with(inQuotes(name), inQuotes(similar)));
}

} // namespace

const ModelPreset& findModelPreset(std::string_view name) {
    static const ModelsByName index = indexModels();
    auto found = index.find(normalizedName(name));
    if (found == index.end()) {
        found = index.find(bareRepositoryName(name));
    }
    if (found != index.end()) {
        return *found->second;
    }
    throw unknownModel(name);
}

std::string modelLabel(const Model& model) {
    if (model.source == ModelSource::Size) {
        return sizeLabel({model.parameters, model.activeParameters.value_or(model.parameters)});
    }
    const auto preset = std::ranges::find(modelPresets(), model.name, &ModelPreset::id);
    if (model.source == ModelSource::Preset && preset != modelPresets().end()) {
        return preset->name;
    }
    return model.name.empty() ? sizeLabel(countParameters(model.shape)) : model.name;
}

std::string methodLabel(const Scenario& scenario) {
    if (!usesLora(scenario)) {
        return Phrase("Verdict", "full training").text();
    }
    return isQuantized(scenario) ? "QLoRA" : "LoRA";
}

} // namespace ridgepoint
