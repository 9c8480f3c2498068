#include "core/files/scenario_json.h"

#include "core/files/error_place.h"
#include "core/files/implied_fields.h"
#include "core/json/tolerant_json.h"
#include "core/presets/defaults.h"
#include "core/scenario/conflicts.h"
#include "core/schema/device_json.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

/// Takes the preset that the fields name, or else a blank device if they hold a `hardware` object, and sets its
/// figures.
void readHardware(const Fields& fields, Scenario& scenario) {
    static const Setting& preset = findSetting("hardware");
    if (fields.hasValue("hardware.base")) {
        preset.set(scenario, settingFromJson(preset, fields.at("hardware.base")));
    } else if (fields.hasObject("hardware")) {
        setDevice(scenario, Device());
    } else {
        fields.apply(preset, scenario);
    }
    if (fields.hasAnyUnder("hardware")) {
        readFigures(fields, scenario);
    }
}

constexpr std::array<std::string_view, 3> lengthKeys{"training.tokens", "training.samples", "training.steps"};

const Schema& scenarioSchema() {
    static const Schema schema = [] {
        std::vector<std::string> keys{"version", "name", "calibration", "calibration.time_factor",
                                      "calibration.measured"};
        std::ranges::transform(allSettings(), std::back_inserter(keys), &Setting::key);
        std::ranges::move(deviceKeys(), std::back_inserter(keys));
        std::ranges::move(extraModelKeys(), std::back_inserter(keys));
        return Schema(keys);
    }();
    return schema;
}

/// The settings outside `hardware` and `model`, each of which is one value.
bool isPlain(const Setting& setting) {
    return !setting.key.starts_with("hardware") && !setting.key.starts_with("model");
}

void applyPlain(const Fields& fields, Scenario& scenario) {
    for (const Setting& setting : allSettings()) {
        if (isPlain(setting)) {
            fields.apply(setting, scenario);
        }
    }
    if (scenario.training.software !=
        noTrainer) { // a later key may have moved one that was given at its former default
        for (const Setting* setting : trainerDefaultedSettings()) {
            fields.apply(*setting, scenario);
        }
    }
}

/// A saved file repeats every default, even these two, which nobody types.
bool isSaved(const Fields& fields) {
    return fields.has("training.sparsity") && fields.has("costs.lifetime_years");
}

std::vector<std::string> lengthsGiven(const Fields& fields) {
    std::vector<std::string> given;
    for (const std::string_view key : lengthKeys) {
        if (fields.has(key) && fields.valueOf(findSetting(key)) != SettingValue()) {
            given.emplace_back(key);
        }
    }
    return given;
}

/// Keys that would undo each other.
void requireNoContradiction(const Fields& fields) {
    if (const std::vector<std::string> lengths = lengthsGiven(fields); lengths.size() > 1) {
        throw InputError(
            Phrase("json", "{0} and {1} say the same thing. Give only one of them.").with(lengths[0], lengths[1]));
    }
    if (says(fields, "training.method", "qlora") && says(fields, "training.frozen_weights", "bf16")) {
        throw InputError(
            Phrase("json", "training.method qlora quantizes the frozen weights, but training.frozen_weights is bf16. "
                           "Use lora, or leave training.frozen_weights out.")
                .text());
    }
}

/// A saved file names its device and model, and repeats the defaults that each brings. They must not stand in
/// the way of another. `readFormer` reads the one that is being replaced.
template <typename Read>
void dropFormerDefaults(Fields& fields, std::initializer_list<const char*> keys, Read readFormer) {
    Scenario usual = defaultScenario();
    try {
        readFormer(usual);
    } catch (const InputError&) {
        return; // such as a config that is gone: its defaults are unknown, and it is replaced anyway
    }
    for (const char* key : keys) {
        const Setting& setting = findSetting(key);
        if (fields.has(key) && fields.valueOf(setting) == setting.get(usual)) {
            fields.erase(key);
        }
    }
}

bool givesDevice(const Fields& fields) {
    return fields.has("hardware") || fields.hasObject("hardware") || fields.hasValue("hardware.base");
}

/// Whether the new device's usual number of devices can be split as the scenario asks.
bool layoutHoldsOnNewDevice(Fields fields, const Fields& overrides, const Model& model) {
    Scenario moved = defaultScenario();
    moved.model = model;
    readHardware(overrides, moved);
    fields.update(overrides);
    fields.apply(findSetting("job"), moved);
    for (const std::string axis : {"tensor", "pipeline", "expert", "context"}) {
        fields.apply(findSetting("cluster." + axis + "_parallel"), moved);
    }
    return layoutHoldsOn(moved, moved.cluster.devices);
}

void readCalibration(const Fields& fields, Scenario& scenario) {
    static const Setting timeFactor{.key = "calibration.time_factor", .minimum = 1e-30, .maximum = 1e30};
    if (fields.hasValue("calibration") && normalizedName(fields.text("calibration")) != "none" &&
        fields.text("calibration") != "null") {
        throw InputError(Phrase("json", "calibration: {0} is not allowed. Use null, or an object with time_factor.")
                             .with(quotedJson(fields.at("calibration"))));
    }
    if (fields.hasAnyUnder("calibration")) {
        const SettingValue factor =
            settingFromJson(timeFactor, fields.has(timeFactor.key) ? fields.at(timeFactor.key) : Json());
        scenario.calibration = Calibration{std::get<double>(factor), fields.text("calibration.measured")};
    }
}

} // namespace

const Json* memberNamed(const Json& object, std::string_view name) {
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (normalizedName(key) == name) {
            return &value;
        }
    }
    return nullptr;
}

int requireKnownVersion(const Json& object, int otherwise) {
    static const Setting version{.key = "version", .type = SettingType::Integer, .minimum = 1, .maximum = 1e9};
    const Json* given = memberNamed(object, version.key);
    const int number =
        given != nullptr ? static_cast<int>(std::get<double>(settingFromJson(version, *given))) : otherwise;
    if (number > fileVersion) {
        throw InputError(Phrase("json", "This file is of version {0}, from a newer Ridgepoint. Ridgepoint {1} reads "
                                        "version {2}; update it to open the file.")
                             .with(number, RIDGEPOINT_VERSION, fileVersion));
    }
    return number;
}

ScenarioReader::ScenarioReader(const ReadOptions& options)
    : m_overrides(scenarioSchema()), m_fileImports(options.file.parent_path(), options.decode, options.findConfig),
      m_overrideImports({}, options.decode, options.findConfig) {
    for (const std::string& assignment : options.overrides) {
        placingErrors([] { return std::string("--set"); }, [&] { addOverride(assignment); });
    }
}

/// Of two values for one key, the later counts.
void ScenarioReader::addOverride(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos || !isUtf8(assignment)) {
        throw InputError(Phrase("json", "{0} is not KEY=VALUE in UTF-8, such as training.precision=fp8.")
                             .with(inQuotes(assignment)));
    }
    const Schema::Key& key = scenarioSchema().find(trimmed(std::string_view(assignment).substr(0, equals)));
    const std::string_view text = trimmed(std::string_view(assignment).substr(equals + 1));
    const bool isJson = text.starts_with('{') ? key.takesObject || key.name == "model.like"
                                              : text.starts_with('[') && key.name == "model.stack";
    const Json value = isJson ? parseJson(text) : Json(text);
    Fields one(scenarioSchema());
    one.add(key.name, value);
    if (const Setting* setting = settingOrNull(key.name);
        setting != nullptr && one.has(key.name) && m_overrideImports.hubModelIn(one) == nullptr) {
        one.valueOf(*setting); // so that a bad value is reported once, not for each scenario of a list
    }
    requireKnownVersion({{key.name, value}});
    m_overrides.update(one);
}

/// Removes what the overrides replace under other keys than their own.
void ScenarioReader::dropSuperseded(Fields& fields) const {
    if (m_overrides.has("hardware") || m_overrides.hasObject("hardware")) {
        if (fields.has("hardware") || fields.hasObject("hardware")) { // as Costs::forgetDevice() does
            fields.erase("costs.payment");
            fields.erase("costs.owned_devices");
        }
        fields.eraseAll("hardware");
        fields.eraseAll("calibration");
    }
    if (givesModel(m_overrides) && !m_overrides.has("model.parameters")) {
        fields.eraseAll("model");
        fields.eraseAll("calibration");
    }
    static const Setting& job = findSetting("job");
    const auto jobOf = [](const Fields& given) { return given.has(job.key) ? given.valueOf(job) : job.choices[0].id; };
    if (m_overrides.has("calibration") || (m_overrides.has(job.key) && jobOf(m_overrides) != jobOf(fields))) {
        fields.eraseAll("calibration");
    }
    if (!lengthsGiven(m_overrides).empty()) {
        std::ranges::for_each(lengthKeys, [&](std::string_view key) { fields.erase(key); });
    }
    if (says(m_overrides, "training.method", "qlora")) {
        fields.erase("training.frozen_weights");
    }
}

/// The default scenario, with the file's own model.
Scenario ScenarioReader::withFormerModel(const Fields& fields) {
    Scenario former = defaultScenario();
    try {
        readModel(fields, m_fileImports, former);
    } catch (const InputError&) {
        former = defaultScenario(); // a config that is gone may be replaced, and is reported later if it is not
    }
    return former;
}

/// Those that stand at their trainer's default then follow what the overrides change, as they do in the window.
void ScenarioReader::dropTrainerDefaults(Fields& fields) {
    Scenario former = withFormerModel(fields);
    applyPlain(fields, former);
    std::vector<const Setting*> following = trainerDefaultedSettings();
    following.push_back(&findSetting("training.frozen_weights"));
    following.push_back(&findSetting("rl.reference"));
    for (const Setting* setting : following) {
        if (setting->get(former) == usualValue(*setting, former)) {
            fields.erase(setting->key);
        }
    }
}

void ScenarioReader::dropReplacedDefaults(Fields& fields) {
    const auto changes = [this](const char* part) { return m_overrides.hasAnyUnder(part); };
    if (isSaved(fields) && (std::ranges::any_of(std::array{"training", "generation", "cluster"}, changes) ||
                            m_overrides.has("job") || givesModel(m_overrides))) {
        dropTrainerDefaults(fields);
    }
    if (givesDevice(m_overrides) && givesDevice(fields) &&
        layoutHoldsOnNewDevice(fields, m_overrides, withFormerModel(fields).model)) {
        dropFormerDefaults(fields, {"cluster.devices"}, [&](Scenario& usual) { readHardware(fields, usual); });
    }
    if (givesModel(m_overrides) && givesModel(fields)) {
        dropFormerDefaults(fields, {"training.method", "training.frozen_weights"},
                           [&](Scenario& usual) { readModel(fields, m_fileImports, usual); });
    }
}

Scenario ScenarioReader::read(const Json& object, int version) {
    static const Scenario defaults = defaultScenario();
    if (!object.is_object()) {
        throw InputError(
            Phrase("json", "A scenario must be an object in curly brackets, not {0}.").with(quotedJson(object)));
    }
    version = requireKnownVersion(object, version);
    Fields fields(scenarioSchema());
    fields.addMembers(object);
    migrate(fields, version);
    dropReplacedDefaults(fields);
    dropSuperseded(fields);
    requireNoContradiction(fields);
    requireNoContradiction(m_overrides);

    Scenario scenario = defaults;
    readHardware(fields, scenario);
    readHardware(m_overrides, scenario);
    requireWholeDevice(scenario.hardware);
    readModels(fields, scenario);

    fields.update(m_overrides);
    scenario.name = fields.text("name");
    addJobDefaults(fields);
    applyPlain(fields, scenario);
    readCalibration(fields, scenario);
    requireConsistent(scenario);
    return scenario;
}

/// The file's model, and then that of the overrides. A new size keeps the file's active size, or its stack.
void ScenarioReader::readModels(const Fields& fields, Scenario& scenario) {
    if (!m_overrides.has("model.parameters")) {
        readModel(fields, m_fileImports, scenario);
        readModel(m_overrides, m_overrideImports, scenario);
        return;
    }
    Fields size(scenarioSchema());
    if (fields.has("model.active_parameters") && !m_overrides.hasObject("model")) {
        size.add("model.active_parameters", fields.at("model.active_parameters"));
    }
    if (!m_overrides.hasObject("model")) {
        scenario.model = withFormerModel(fields).model;
    }
    size.update(m_overrides);
    readModel(size, m_overrideImports, scenario);
}

nlohmann::ordered_json scenarioJson(const Scenario& scenario) {
    nlohmann::ordered_json root{
        {"name", scenario.name}, {"hardware", deviceJson(scenario.hardware)}, {"model", modelJson(scenario.model)}};
    for (const Setting& setting : allSettings()) {
        if (isPlain(setting)) {
            writeField(root, setting.key, setting.get(scenario));
        }
    }
    if (scenario.calibration) {
        writeField(root, "calibration.time_factor", scenario.calibration->timeFactor);
        writeField(root, "calibration.measured", scenario.calibration->measured);
    }
    return root;
}

nlohmann::ordered_json standaloneScenarioJson(const Scenario& scenario) {
    nlohmann::ordered_json root{{"version", fileVersion}};
    root.update(scenarioJson(scenario));
    return root;
}

} // namespace ridgepoint
