#include "core/import/hf_config.h"

#include "core/cost/layers/network_cost.h"
#include "core/import/hf_parts.h"
#include "core/import/wrappers.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/rounding.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

bool isSafeInShell(const std::string& word) {
    return !word.empty() && word.size() < 64 &&
           lowerCased(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
}

/// How to go on without a model type.
std::string sizeAdvice(const std::optional<ParameterCounts>& size, const std::string& id) {
    if (!size) {
        return Phrase("config", "You can estimate it roughly by size, as a Llama-like model: set model.parameters, and "
                                "model.active_parameters if it has experts.")
            .text();
    }
    std::vector<std::string> keys{"--set model.parameters=" + formatCount(size->total)};
    if (size->isSparse()) {
        keys.push_back("--set model.active_parameters=" + formatCount(size->active));
    }
    keys.push_back("--set model.stand_in_for=" + (isSafeInShell(id) ? id : "unknown"));
    return Phrase("config", "A Llama-like model of about its size can stand in for it: {0}")
        .with(fmt::to_string(fmt::join(keys, " ")));
}

std::optional<ParameterCounts> roundedSizeOf(const HfKeys& config) {
    const std::optional<ParameterCounts> size = roughSizeOf(config);
    return size ? std::optional(ParameterCounts{roundedTo(size->total, 3), roundedTo(size->active, 3)}) : size;
}

[[noreturn]] void refuse(const HfKeys& config, const std::string& id) {
    const std::optional<ParameterCounts> size = roundedSizeOf(config);
    throw UnsupportedModelType(
        Phrase("config", "The model type {0} is not modelled. {1}").with(inQuotes(id), sizeAdvice(size, id)), id, size);
}

/// The configs of diffusers, for a pipeline or for one of its parts.
bool isDiffusion(const HfKeys& config) {
    return config.has("_diffusers_version") || (config.has("_class_name") && !config.has("model_type"));
}

std::string typeId(const HfKeys& config) {
    if (isDiffusion(config)) {
        throw InputError(Phrase("config", "This config describes a diffusion model ({0}). Those are not modelled, "
                                          "and no language model can stand in for one.")
                             .with(inQuotes(config.text({"_class_name"}).value_or("diffusers"))));
    }
    if (const std::optional<std::string> id = config.text({"model_type"})) {
        return *id;
    }
    if (config.has("peft_type")) {
        throw InputError(
            Phrase("config", "This config describes an adapter. Open the config.json of its base model.").text());
    }
    throw UnsupportedModelType(Phrase("config", "The model's config has no model_type. Add that key, or estimate the "
                                                "model roughly by size: set model.parameters.")
                                   .text(),
                               {}, roundedSizeOf(config));
}

const ModelType& modelledType(const HfKeys& config, const std::string& id) {
    const ModelType* type = findModelType(lowerCased(trimmed(id)));
    if (type == nullptr) {
        refuse(config, id);
    }
    return *type;
}

std::string textTypeOf(const HfKeys& outer, const Wrapper& wrapper) {
    const std::optional<HfKeys> text = outer.object("text_config");
    const bool tellsIt = wrapper.takesAnyText && text && text->has("model_type");
    return tellsIt ? typeId(*text) : std::string(wrapper.textType);
}

bool isTied(const HfKeys& config, const ModelType& type) {
    if (!type.canTie) {
        return false;
    }
    const bool byUsualKey = config.flag({"tie_word_embeddings"}).value_or(type.shape.tied);
    return type.obeys.has(ConfigKey::TieEmbedding) ? config.flag({"tie_embedding"}).value_or(byUsualKey) : byUsualKey;
}

bool isTied(const HfKeys& outer, const Wrapper& wrapper, bool textIsTied) {
    using enum Wrapper::Tie;
    const bool byDefault = wrapper.tie == Tied || (wrapper.tie == AsText && textIsTied);
    return outer.flag({"tie_word_embeddings"}).value_or(byDefault) || (wrapper.tie == WheneverText && textIsTied);
}

/// A config that describes no tower is taken for the text model alone.
Count towerParameters(const HfKeys& outer, const Wrapper& wrapper, Count hidden) {
    constexpr double most = 1e15;
    const bool hasTowers = outer.has("vision_config") || outer.has("audio_config");
    return hasTowers ? std::llround(std::min(most, wrapper.towers(outer, hidden))) : 0;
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
    constexpr std::array signs{"model_type", "architectures", "transformers_version", "num_hidden_layers",
                               "peft_type",  "_class_name",   "_diffusers_version"};
    return std::ranges::any_of(signs, [&](const char* key) { return document.contains(key); });
}

Model modelFromHfConfig(const nlohmann::json& config, std::string_view name) {
    if (!config.is_object()) {
        throw InputError(Phrase("config", "A model's config must be a JSON object.").text());
    }
    const HfKeys outer(config);
    const std::string id = typeId(outer);
    const std::string spelling = lowerCased(trimmed(id));
    const auto wrapper = std::ranges::find(wrappers(), spelling, &Wrapper::id);
    const bool wraps = wrapper != wrappers().end();
    const HfKeys text = wraps ? outer.object("text_config").value_or(outer) : outer;
    const std::string textType = wraps ? textTypeOf(outer, *wrapper) : id;
    const ModelType& type = modelledType(outer, textType);

    Model model;
    model.source = ModelSource::Shape;
    model.shape = readHfBody(text, type);
    model.assumed = commaList(sizesLeftOut(text));
    model.shape.tied = isTied(text, type);
    if (wraps) {
        model.shape.tied = isTied(outer, *wrapper, model.shape.tied);
        model.shape.towerParameters = towerParameters(outer, *wrapper, model.shape.hidden);
    }
    readHfHead(outer, type, model.shape);
    if (const auto quantization = (outer.has("quantization_config") ? outer : text).object("quantization_config")) {
        model.checkpointFormat = readHfQuantization(*quantization);
    }
    model.name = name.empty() ? ownName(outer, spelling, model.shape) : std::string(name);
    return model;
}

} // namespace ridgepoint
