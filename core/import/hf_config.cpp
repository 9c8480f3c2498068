#include "core/import/hf_config.h"

#include "core/cost/layers/network_cost.h"
#include "core/import/hf_parts.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

/// Wraps a gemma3_text and a vision tower, which fine-tuning on text leaves out.
constexpr std::string_view multimodalType = "gemma3";

[[noreturn]] void refuse(const std::string& id) {
    std::vector<std::string> known{std::string(multimodalType)};
    for (const ModelType& type : modelTypes()) {
        known.emplace_back(type.id);
    }
    std::ranges::sort(known);
    throw UnsupportedModelType(
        Phrase("config", "The model type {0} is not modelled. You can estimate it roughly by size, as a Llama-like "
                         "model: set model.parameters, and model.active_parameters if it has experts. "
                         "The types that can be imported are {1}.")
            .with(inQuotes(id), commaList(known)),
        id);
}

std::string typeId(const HfKeys& config) {
    if (const std::optional<std::string> id = config.text({"model_type"})) {
        return *id;
    }
    if (config.has("peft_type")) {
        throw InputError(
            Phrase("config", "This config describes an adapter. Open the config.json of its base model.").text());
    }
    throw UnsupportedModelType(Phrase("config", "The model's config has no model_type. Add that key, or estimate the "
                                                "model roughly by size: set model.parameters.")
                                   .text());
}

/// The last part of the repository or folder that the config was saved from, or else its type and size.
std::string ownName(const HfKeys& config, const std::string& id, const ModelShape& shape) {
    const std::string path = config.isText("_name_or_path") ? *config.text({"_name_or_path"}) : "";
    std::vector<std::string_view> parts = splitAt(path, "/\\");
    std::erase_if(parts, [](std::string_view part) { return normalizedName(part).empty(); });
    return parts.empty() ? id + ' ' + formatCount(countParameters(shape).total) : std::string(parts.back());
}

} // namespace

bool isHfConfig(const nlohmann::json& document) {
    constexpr std::array signs{"model_type", "architectures", "transformers_version", "num_hidden_layers", "peft_type"};
    return std::ranges::any_of(signs, [&](const char* key) { return document.contains(key); });
}

Model modelFromHfConfig(const nlohmann::json& config, std::string_view name) {
    if (!config.is_object()) {
        throw InputError(Phrase("config", "A model's config must be a JSON object.").text());
    }
    const HfKeys outer(config);
    const std::string id = typeId(outer);
    const std::string spelling = lowerCased(trimmed(id));
    const bool nested = spelling == multimodalType;
    const ModelType* type = findModelType(nested ? spelling + "_text" : spelling);
    if (type == nullptr) {
        refuse(id);
    }
    const HfKeys text = nested ? outer.object("text_config").value_or(outer) : outer;

    Model model;
    model.source = ModelSource::Shape;
    model.shape = readHfBody(text, *type);
    model.assumed = commaList(sizesLeftOut(text));
    model.shape.tied =
        (text.has("tie_word_embeddings") ? text : outer).flag({"tie_word_embeddings"}).value_or(type->shape.tied);
    readHfHead(outer, model.shape);
    if (const auto quantization = (outer.has("quantization_config") ? outer : text).object("quantization_config")) {
        model.checkpointFormat = readHfQuantization(*quantization);
    }
    model.name = name.empty() ? ownName(outer, spelling, model.shape) : std::string(name);
    return model;
}

} // namespace ridgepoint
