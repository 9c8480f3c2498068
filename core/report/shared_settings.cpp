#include "core/report/shared_settings.h"

#include "core/explain/verdict.h"
#include "core/presets/model_presets.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::string valueOf(const std::string& key, const ShownScenario& shown) {
    const Setting& setting = findSetting(key);
    return setting.whyIdle(*shown.scenario) ? "" : describeSetting(setting, setting.get(*shown.scenario));
}

} // namespace

std::vector<SharedSetting> sharedSettings(const std::vector<ShownScenario>& shown) {
    std::vector<SharedSetting> shared;
    for (const Setting& setting : allSettings()) {
        if (setting.section < Section::Precision || setting.section > Section::Sharing) {
            continue;
        }
        std::vector<SettingValue> values;
        for (const ShownScenario& one : shown) {
            if (!setting.whyIdle(*one.scenario)) {
                values.push_back(setting.get(*one.scenario));
            }
        }
        if (values.empty() || std::ranges::adjacent_find(values, std::not_equal_to{}) != values.end()) {
            continue;
        }
        const bool isUsual = values.front() == usualValue(setting, *shown.front().scenario);
        const bool isQlora = setting.key == "training.method" &&
                             std::ranges::all_of(shown, [](const auto& one) { return isQuantized(*one.scenario); });
        if (isQlora) { // as the form calls it
            shared.push_back({&setting, "QLoRA", false, true});
        } else if (isUsual || !std::holds_alternative<std::monostate>(values.front())) { // not a unit left unused
            shared.push_back(
                {&setting, describeSetting(setting, values.front()), isUsual, values.size() == shown.size()});
        }
    }
    return shared;
}

std::string hardwareText(Scenario scenario) {
    scenario.name.clear();
    return scenarioLabel(scenario);
}

bool namesItsHardware(const ShownScenario& one) {
    return one.label.find(hardwareText(*one.scenario)) != std::string::npos;
}

std::string sharedHardware(const std::vector<ShownScenario>& shown) {
    const std::string text = hardwareText(*shown.front().scenario);
    const bool isShared =
        std::ranges::all_of(shown, [&text](const ShownScenario& one) { return hardwareText(*one.scenario) == text; });
    return isShared && !std::ranges::all_of(shown, namesItsHardware) ? text : "";
}

std::string sharedJob(const std::vector<ShownScenario>& shown, const std::vector<std::string>& variedKeys) {
    std::vector<std::string> parts;
    const auto add = [&](std::initializer_list<std::string_view> keys, const auto& describe) {
        const std::string text = describe(shown.front());
        const bool varied = std::ranges::any_of(variedKeys, [keys](const std::string& key) {
            return std::ranges::any_of(keys, [&key](std::string_view start) { return key.starts_with(start); });
        });
        if (!varied && !text.empty() &&
            std::ranges::all_of(shown, [&](const auto& one) { return describe(one) == text; })) {
            parts.push_back(text);
        }
    };
    add({"model"}, [](const ShownScenario& one) { return modelLabel(one.scenario->model); });
    add({"job", "training.method", "training.frozen_weights"}, [](const ShownScenario& one) {
        return isQuantized(*one.scenario) || one.scenario->job != Job::Supervised ? methodLabel(*one.scenario)
                                                                                  : valueOf("training.method", one);
    });
    add({"training.software"},
        [](const ShownScenario& one) { return trains(*one.scenario) ? trainerOf(*one.scenario).name : ""; });
    add({"generation.engine"}, [](const ShownScenario& one) { return valueOf("generation.engine", one); });
    add({"generation.weights"},
        [](const ShownScenario& one) { return trains(*one.scenario) ? "" : servedFormatLabel(*one.scenario); });
    add({"training.precision"}, [](const ShownScenario& one) { return valueOf("training.precision", one); });
    add({"training.tokens", "training.samples", "training.steps", "training.epochs", "generation."},
        [](const ShownScenario& one) { return runLengthText(*one.scenario, *one.result); });
    return commaList(parts);
}

} // namespace ridgepoint
