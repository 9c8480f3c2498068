#include "core/files/model_json.h"

#include "core/files/error_place.h"
#include "core/files/shape_json.h"
#include "core/files/stack_json.h"
#include "core/json/tolerant_json.h"
#include "core/presets/defaults.h"
#include "core/presets/model_presets.h"
#include "core/presets/sized_model.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

fs::path withHomeExpanded(const std::string& path) {
    return path.starts_with("~/") && !homeFolder().empty() ? homeFolder() / pathFromText(path.substr(2))
                                                           : pathFromText(path);
}

Model importConfig(const fs::path& given, TextDecoder decode) {
    const fs::path path = fileOrConfigIn(given);
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || textOfPath(path).find('\0') != std::string::npos) {
        throw InputError(
            Phrase("model", "There is no such file as {0}. Give the path of a config.json or of its folder.")
                .with(inQuotes(textOfPath(path))));
    }
    const std::string bytes = readInputFile(path);
    return placingErrorsIn(path, [&] {
        return modelFromHfConfig(parseJson(decode != nullptr ? decode(bytes) : bytes), modelNameFor(path));
    });
}

Model configuredModel(const Fields& fields, ConfigImports& imports) {
    const nlohmann::json& config = fields.at("model.config");
    if (config.is_object()) {
        return modelFromHfConfig(config);
    }
    const std::string path = fields.text("model.config");
    return placingErrors([] { return std::string("model.config"); }, [&] { return imports.modelAt(path); });
}

Model modelOfSize(const Fields& fields, const Model& former) {
    static const Setting& size = findSetting("model.parameters");
    static const Setting& activeSize = findSetting("model.active_parameters");
    const SettingValue active = fields.has(activeSize.key) ? fields.valueOf(activeSize) : SettingValue();
    return resizedModel(former, std::get<double>(fields.valueOf(size)),
                        active == SettingValue() ? std::nullopt : std::optional(std::get<double>(active)));
}

/// The stack that `model.like` gives, in any form that a model can take.
Model modelToScale(const Fields& fields, ConfigImports& imports) {
    Fields like(fields.schema());
    like.add("model", fields.at("model.like"));
    Scenario holder = defaultScenario();
    placingErrors([] { return std::string("model.like"); }, [&] { readModel(like, imports, holder); });
    if (holder.model.shape.stack.empty() || !fields.has("model.parameters")) {
        throw InputError(Phrase("model", "model.like must be a model with a stack of layer groups, and needs "
                                         "model.parameters, the size to scale it to.")
                             .text());
    }
    return holder.model;
}

bool givesShape(const Fields& fields) {
    return givesModel(fields) && !fields.has("model") && !fields.has("model.config") && !fields.has("model.parameters");
}

void requireOneForm(const Fields& fields) {
    const auto refuse = [&](std::string_view first, std::string_view second) {
        if (fields.has(first) && fields.has(second)) {
            throw InputError(
                Phrase("model", "{0} and {1} describe the model in two different ways. Give only one of them.")
                    .with(first, second));
        }
    };
    refuse("model", "model.config");
    refuse("model.parameters", "model.config");
    refuse("model.parameters", "model.layers");
    refuse("model.parameters", "model.hidden");
    refuse("model.like", "model.active_parameters");
    if (givesShape(fields)) {
        refuse("model.active_parameters", "model.layers");
    }
}

/// Changes to a model that is there: the settings with their consequences, and then the details.
void editModel(const Fields& fields, Scenario& scenario) {
    for (const Setting& setting : allSettings()) {
        if (setting.key.starts_with("model.") && setting.key != "model.parameters") {
            fields.apply(setting, scenario);
        }
    }
    Model& model = scenario.model;
    const Model before = model;
    for (const Setting& field : shapeFields()) {
        if (fields.has(field.key) && settingOrNull(field.key) == nullptr && isTransformer(model.shape)) {
            fields.apply(field, scenario);
        }
    }
    if (fields.has("model.stack") && isTransformer(model.shape)) {
        model.shape.stack = readStack(fields.list("model.stack"));
    }
    if (model != before) {
        model = asEdited(model);
    }
}

void nameModel(const Fields& fields, Model& model) {
    if (model.source != ModelSource::Shape) {
        throw InputError(
            Phrase("model",
                   "model.name names only a model that is given by its shape or its config. Name the scenario instead.")
                .text());
    }
    model.name = fields.text("model.name");
}

void markStandIn(Model& model, const std::string& type) {
    if (model.source == ModelSource::Preset && !type.empty()) { // it is saved as its name alone
        throw InputError(
            Phrase("model", "model.stand_in_for marks only a model that is given by its size or its shape.").text());
    }
    model.standInFor = type;
}

nlohmann::ordered_json sizeJson(const Model& model) {
    nlohmann::ordered_json size;
    writeField(size, "parameters", model.parameters);
    if (model.activeParameters) {
        writeField(size, "active_parameters", *model.activeParameters);
    }
    if (model.scaledFrom) {
        size["like"] = shapeJson(
            {.source = ModelSource::Shape, .name = model.name, .activeParameters = {}, .shape = *model.scaledFrom});
    }
    return size;
}

} // namespace

const Model& ConfigImports::modelAt(const std::string& path) {
    return importOnce(m_byPath, path, [&] { return importConfig(m_folder / withHomeExpanded(path), m_decode); });
}

const Model* ConfigImports::hubModelIn(const Fields& fields) {
    const bool isNamed = m_find != nullptr && fields.has("model") && fields.at("model").is_string();
    if (!isNamed || modelPresetOrNull(fields.text("model")) != nullptr) {
        return nullptr;
    }
    const std::string name = fields.text("model");
    return &importOnce(m_byId, name, [&] { return findHubModel(name, m_find); });
}

const Model& ConfigImports::importOnce(Imports& imports, const std::string& key, const std::function<Model()>& read) {
    const auto [found, isNew] = imports.try_emplace(key);
    if (isNew) {
        try {
            found->second = read();
        } catch (const InputError&) {
            found->second = std::current_exception();
        }
    }
    if (const auto* error = std::get_if<std::exception_ptr>(&found->second)) {
        std::rethrow_exception(*error);
    }
    return std::get<Model>(found->second);
}

std::vector<std::string> extraModelKeys() {
    std::vector<std::string> keys{"model.config", "model.name", "model.assumed",
                                  "model.stack",  "model.like", "model.stand_in_for"};
    std::ranges::transform(shapeFields(), std::back_inserter(keys), &Setting::key);
    return keys;
}

bool givesModel(const Fields& fields) {
    return fields.has("model") || fields.has("model.config") || fields.has("model.parameters") ||
           (fields.hasObject("model") && fields.hasAnyUnder("model")) ||
           (fields.has("model.family") && fields.has("model.layers"));
}

void readModel(const Fields& fields, ConfigImports& imports, Scenario& scenario) {
    static const Setting& preset = findSetting("model");
    if (const Model* imported = imports.hubModelIn(fields)) {
        setModel(scenario, *imported);
    } else {
        fields.apply(preset, scenario);
    }
    if (!fields.hasAnyUnder("model")) {
        return;
    }
    requireOneForm(fields);
    if (fields.hasValue("model.like")) {
        reshapeModel(scenario, modelOfSize(fields, modelToScale(fields, imports)));
    } else if (fields.has("model.parameters")) {
        reshapeModel(scenario, modelOfSize(fields, scenario.model));
    } else if (fields.has("model.config")) {
        setModel(scenario, configuredModel(fields, imports));
    }
    if (givesShape(fields)) {
        setModel(scenario, modelFromShapeFields(fields));
    } else {
        editModel(fields, scenario);
    }
    if (fields.hasValue("model.name")) {
        nameModel(fields, scenario.model);
    }
    if (fields.has("model.stand_in_for")) {
        markStandIn(scenario.model, fields.text("model.stand_in_for"));
    }
}

nlohmann::ordered_json modelJson(const Model& model) {
    if (model.source == ModelSource::Preset) {
        return presetModelId(model);
    }
    nlohmann::ordered_json object = model.source == ModelSource::Shape ? shapeJson(model) : sizeJson(model);
    if (!model.standInFor.empty()) {
        writeField(object, "stand_in_for", model.standInFor);
    }
    return object;
}

} // namespace ridgepoint
