#include "core/presets/model_presets.h"

#include "core/base/mapped.h"
#include "core/cost/layers/network_cost.h"
#include "core/presets/hub_id.h"
#include "core/presets/repository_name.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <locale>
#include <map>

namespace ridgepoint {
namespace {

struct KnownName {
    std::string spelling;
    const ModelPreset* preset;
};

using ModelsByName = std::multimap<std::string, KnownName>; // by normalized name

std::vector<std::string> namesOf(const ModelPreset& preset) {
    std::vector<std::string> names = preset.aliases;
    names.insert(names.begin(), {preset.id, preset.name});
    if (preset.source.starts_with("https://huggingface.co/")) {
        names.emplace_back(splitAt(preset.source, "/").back());
    }
    return names;
}

/// All whole names come first, so that none is hidden by what is left of another.
ModelsByName indexModels() {
    ModelsByName index;
    for (const bool whole : {true, false}) {
        for (const ModelPreset& preset : modelPresets()) {
            for (const std::string& name : namesOf(preset)) {
                // The slash of "ViT-B/16" follows no owner.
                const bool stays = whole || name.find('/') != std::string::npos;
                const std::string spelling = stays ? name : readRepositoryName(name).shape;
                index.emplace(normalizedName(spelling), KnownName{spelling, &preset});
            }
        }
    }
    return index;
}

const ModelPreset* presetSpelled(std::string_view name) {
    static const ModelsByName index = indexModels();
    const auto [first, last] = index.equal_range(normalizedName(name));
    const auto found =
        std::find_if(first, last, [name](const auto& known) { return hasSameNumbers(name, known.second.spelling); });
    return found != last ? found->second.preset : nullptr;
}

/// As normalizedName(), but a hyphen between two numbers stays, so that "qwen3.8b" does not find "Qwen3 8B".
std::string searchedForm(std::string_view name) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    std::string form;
    for (const std::string& word : mapped(splitAt(name, "-_ "), normalizedName)) {
        form += !form.empty() && isDigit(form.back()) && isDigit(word[0]) ? '-' + word : word;
    }
    return form;
}

/// Empty while the weights are in the preset's own format.
std::string otherFormatWord(const Model& model) {
    const auto preset = std::ranges::find(modelPresets(), model.name, &ModelPreset::id);
    const bool differs = preset != modelPresets().end() && preset->model.checkpointFormat != model.checkpointFormat;
    return std::string(differs ? formatWord(model.checkpointFormat) : "");
}

std::string sizeLabel(const ParameterCounts& counts) {
    if (counts.isSparse()) {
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

} // namespace

bool looksLikeSizeOrPath(std::string_view name) {
    return looksLikeSize(trimmed(name)) || (looksLikePath(trimmed(name)) && !HubId::parse(name));
}

InputError unknownModel(std::string_view name) {
    if (looksLikeSize(trimmed(name))) {
        return InputError(
            Phrase("model", "{0} is a size, not a preset. Give it as model.parameters.").with(inQuotes(name)));
    }
    if (looksLikeSizeOrPath(name)) {
        return InputError(
            Phrase("model", "{0} is a path, not a preset. Give it as model.config.").with(inQuotes(name)));
    }
    const std::string similar = similarName(readRepositoryName(name).shape, mapped(modelPresets(), &ModelPreset::id));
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

const ModelPreset* modelPresetOrNull(std::string_view name) {
    const ModelPreset* preset = presetSpelled(name);
    return preset != nullptr ? preset : presetSpelled(readRepositoryName(name).shape);
}

const ModelPreset& findModelPreset(std::string_view name) {
    if (const ModelPreset* preset = modelPresetOrNull(name)) {
        return *preset;
    }
    throw unknownModel(name);
}

Model presetModel(std::string_view name) {
    Model model = findModelPreset(name).model;
    if (name != model.name) {
        model.checkpointFormat = readRepositoryName(name).format.value_or(model.checkpointFormat);
    }
    return model;
}

std::string presetModelId(const Model& model) {
    const std::string format = otherFormatWord(model);
    return format.empty() ? model.name : model.name + '-' + format;
}

std::vector<const ModelPreset*> searchModelPresets(std::string_view query) {
    const std::vector<std::string> words = mapped(splitAt(query, " "), searchedForm);
    std::vector<const ModelPreset*> found;
    for (const ModelPreset& preset : modelPresets()) {
        const std::string names = commaList(mapped(namesOf(preset), searchedForm)) + ' ' + searchedForm(preset.family);
        if (std::ranges::all_of(words,
                                [&](const std::string& word) { return names.find(word) != std::string::npos; })) {
            found.push_back(&preset);
        }
    }
    return found;
}

std::string modelLabel(const Model& model) {
    if (!model.standInFor.empty()) {
        return Phrase("model", "{0} stand-in for {1}")
            .with(formatCount(countParameters(model.shape).total), model.standInFor);
    }
    if (model.scaledFrom && !model.name.empty()) {
        return Phrase("model", "{0} scaled to {1}").with(model.name, formatCount(model.parameters));
    }
    if (model.source == ModelSource::Size) {
        return sizeLabel({model.parameters, model.activeParameters.value_or(model.parameters)});
    }
    const auto preset = std::ranges::find(modelPresets(), model.name, &ModelPreset::id);
    if (model.source == ModelSource::Preset && preset != modelPresets().end()) {
        std::string format = otherFormatWord(model);
        std::ranges::transform(format, format.begin(), [](char c) { return std::toupper(c, std::locale::classic()); });
        return format.empty() ? preset->name : fmt::format("{} ({})", preset->name, format);
    }
    return model.name.empty() ? sizeLabel(countParameters(model.shape)) : model.name;
}

std::string methodLabel(const Scenario& scenario) {
    if (!trains(scenario)) {
        return Phrase("Verdict", "generation").text();
    }
    const std::string job = scenario.job == Job::Dpo ? "DPO, " : scenario.job == Job::Grpo ? "GRPO, " : "";
    if (!usesLora(scenario)) {
        return job + Phrase("Verdict", "full training").text();
    }
    return job + (isQuantized(scenario) ? "QLoRA" : "LoRA");
}

} // namespace ridgepoint
