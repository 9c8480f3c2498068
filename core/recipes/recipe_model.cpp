#include "core/recipes/recipe_model.h"

#include "core/files/model_json.h"
#include "core/json/writing.h"
#include "core/presets/model_presets.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

namespace ridgepoint {
namespace {

constexpr std::string_view builderHome = "torchtune.models.";

/// "llama3_1.llama3_1_8b" builds a preset by the table, or else by its last word.
std::string nameOfBuilder(const std::string& builder, const RecipeFormat& format) {
    const auto known = std::ranges::find(format.builders, builder, &TextPairs::value_type::second);
    return known != format.builders.end() ? known->first : builder.substr(builder.rfind('.') + 1);
}

MissingModel missingFolder(const std::string& name) {
    const ModelPreset* alike =
        modelPresetOrNull(splitAt(name.substr(0, name.find_last_not_of("/\\") + 1), "/\\").back());
    const std::string missing =
        Phrase("recipe", "The model {0} is a folder whose config.json was not found.").with(inQuotes(name));
    if (alike == nullptr) {
        return {missing, {}};
    }
    return {missing + ' ' + Phrase("recipe", "It is named like {0}.").with(alike->id), alike->id};
}

} // namespace

std::optional<KeyMatch> modelKeyOf(const Recipe& recipe) {
    if (recipe.trainer != nullptr && matchOf(recipe.trainer->modelKey, recipe.keys)) {
        return matchOf(recipe.trainer->modelKey, recipe.keys);
    }
    for (const RecipeFormat* format : formatsOf(recipe)) {
        if (std::optional<KeyMatch> match = matchOf(format->modelKey, recipe.keys)) {
            return match;
        }
    }
    return std::nullopt;
}

bool needsModel(const Recipe& recipe) {
    return std::ranges::any_of(formatsOf(recipe), [](const RecipeFormat* format) { return !format->modelKey.empty(); });
}

Model modelOf(const Recipe& recipe, TextDecoder decode, ConfigFinder find) {
    const std::optional<KeyMatch> key = modelKeyOf(recipe);
    if (!key || !isUtf8(key->value)) {
        throw MissingModel(Phrase("recipe", "The file names no model.").text(), {});
    }
    const bool isBuilt = recipe.trainer != nullptr && !recipe.trainer->builders.empty();
    const std::string name = isBuilt ? nameOfBuilder(plainBuilder(key->value), *recipe.trainer) : key->value;
    if (const auto config = isBuilt ? std::nullopt : findNear(recipe.file, name + "/config.json")) {
        requireNoStream(*config);
        return ConfigImports(config->parent_path(), decode, find).modelAt("config.json");
    }
    const std::optional<HubId> id = HubId::parse(name);
    if (!id) {
        throw missingFolder(name);
    }
    if (modelPresetOrNull(name) != nullptr) {
        return presetModel(name);
    }
    if (const std::optional<std::string> config = find != nullptr && !isBuilt ? find(*id) : std::nullopt) {
        return hubModel(*id, *config);
    }
    throw MissingModel(
        Phrase("recipe", "The model {0} is neither a preset nor in your Hugging Face cache.").with(inQuotes(name)),
        name);
}

std::string plainBuilder(std::string_view component) {
    std::string builder(component.substr(component.starts_with(builderHome) ? builderHome.size() : 0));
    const std::size_t start = builder.rfind('.') + 1;
    for (const std::string_view method : {"lora_", "qlora_"}) {
        builder.erase(start, builder.substr(start).starts_with(method) ? method.size() : 0);
    }
    return builder;
}

std::string builderComponent(const std::string& builder, const Scenario& scenario) {
    const char* method = isQuantized(scenario) ? "qlora_" : (usesLora(scenario) ? "lora_" : "");
    return std::string(builderHome) + std::string(builder).insert(builder.rfind('.') + 1, method);
}

std::optional<std::string> trainersNameFor(const Model& model, const RecipeFormat& format) {
    const ModelPreset* preset = model.source == ModelSource::Preset ? modelPresetOrNull(model.name) : nullptr;
    if (preset == nullptr || preset->model != model) {
        return std::nullopt;
    }
    if (!format.builders.empty()) {
        const auto known = std::ranges::find(format.builders, preset->id, &TextPairs::value_type::first);
        return known != format.builders.end() ? std::optional(known->second) : std::nullopt;
    }
    const std::optional<HubId> id = HubId::parse(preset->source);
    return id ? std::optional(id->text()) : std::nullopt;
}

} // namespace ridgepoint
