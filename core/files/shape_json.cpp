#include "core/files/shape_json.h"

#include "core/files/stack_json.h"
#include "core/model/families.h"
#include "core/presets/defaults.h"
#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::vector<std::string> requiredKeys(Family family) {
    std::vector<std::string> keys{"model.layers", "model.hidden", "model.heads", "model.ffn"};
    if (family == Family::Vit) {
        keys.insert(keys.end(), {"model.image", "model.patch"});
    } else {
        keys.emplace_back("model.vocab");
    }
    return keys;
}

/// What these dimensions stand for when a file says no more.
ModelShape plainShape(const ModelShape& given) {
    const Blocks blocks{given.layers, given.hidden, given.heads, given.ffn};
    ModelShape shape = given.family == Family::Decoder   ? decoderShape(blocks, given.vocab, given.gated)
                       : given.family == Family::Encoder ? encoderShape(blocks, given.vocab)
                                                         : vitShape(blocks, given.image, given.patch);
    shape.stack = given.stack;
    const Count experts = given.experts.count;
    return experts > 0 ? withExperts(shape, experts, std::min(usualExpertsPerToken, experts)) : shape;
}

Family familyOf(const Fields& fields) {
    static const Setting& setting = findSetting("model.family");
    if (!fields.has(setting.key)) {
        return Family::Decoder;
    }
    const auto chosen = std::ranges::find(setting.choices, std::get<std::string>(fields.valueOf(setting)), &Choice::id);
    return static_cast<Family>(chosen - setting.choices.begin());
}

void requireDimensions(const Fields& fields, Family family) {
    std::vector<std::string> missing = requiredKeys(family);
    std::erase_if(missing, [&](const std::string& key) { return fields.hasValue(key); });
    if (!missing.empty()) {
        throw InputError(
            Phrase("model", "The model's shape lacks {0}. Give them, or give model.parameters or model.config instead.")
                .with(commaList(missing)));
    }
}

void applyShapeFields(const Fields& fields, Scenario& scenario) {
    for (const Setting& field : shapeFields()) {
        if (fields.hasValue(field.key)) {
            fields.apply(field, scenario);
        }
    }
}

bool isAlwaysWritten(const std::string& key, const ModelShape& shape) {
    const bool ofDecoder = key == "model.gated" || key == "model.tied";
    const bool ofExperts = key == "model.experts" || key == "model.experts_per_token";
    return std::ranges::count(requiredKeys(shape.family), key) > 0 || key == "model.kv_heads" ||
           key == "model.head_dim" || (ofDecoder && shape.family == Family::Decoder) ||
           (ofExperts && shape.experts.count > 0);
}

} // namespace

Model modelFromShapeFields(const Fields& fields) {
    Scenario scenario;
    ModelShape& shape = scenario.model.shape;
    shape.family = familyOf(fields);
    requireDimensions(fields, shape.family);
    shape.stack = readStack(fields.list("model.stack"));
    applyShapeFields(fields, scenario);
    if (shape.headDim == 0 && shape.hidden % shape.heads != 0) {
        throw InputError(Phrase("model", "model.hidden ({0}) is not a multiple of model.heads ({1}). Change one of "
                                         "them, or give model.head_dim.")
                             .with(shape.hidden, shape.heads));
    }
    shape = plainShape(shape);
    applyShapeFields(fields, scenario);
    scenario.model.source = ModelSource::Shape;
    scenario.model.assumed = fields.text("model.assumed");
    return scenario.model;
}

nlohmann::ordered_json shapeJson(const Model& model) {
    Scenario given;
    given.model = model;
    Scenario plain;
    plain.model.shape = plainShape(model.shape);
    nlohmann::ordered_json root;
    if (!model.name.empty()) {
        writeField(root, "model.name", model.name);
    }
    if (!model.assumed.empty()) {
        writeField(root, "model.assumed", model.assumed);
    }
    writeField(root, "model.family", findSetting("model.family").get(given));
    for (const Setting& field : shapeFields()) {
        if (const SettingValue value = field.get(given);
            value != field.get(plain) || isAlwaysWritten(field.key, model.shape)) {
            writeField(root, field.key, value);
        }
    }
    if (!model.shape.stack.empty()) {
        root["model"]["stack"] = stackJson(model.shape.stack);
    }
    return std::move(root["model"]);
}

} // namespace ridgepoint
