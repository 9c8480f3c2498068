#include "core/settings/engine_switches.h"

#include "core/presets/engines.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"

#include <fmt/format.h>

namespace ridgepoint {
namespace {

/// Calls `visit` with each setting that is an engine's to choose, its value, and its switch or null.
template <typename Visit>
void forEachSwitch(Scenario scenario, Visit visit) {
    static const std::array settings{&findSetting("generation.weights"), &findSetting("generation.kv_cache"),
                                     &findSetting("generation.batch"), &findSetting("cluster.tensor_parallel"),
                                     &findSetting("cluster.pipeline_parallel")};
    if (!trains(scenario)) {
        scenario.generation.weights = servedFormat(scenario);
    }
    for (const Setting* setting : settings) {
        if (const SettingValue value = setting->get(scenario); !setting->whyIdle(scenario)) {
            visit(*setting, value, engineSwitch(engineOf(scenario), setting->key, spellSetting(*setting, value)));
        }
    }
}

} // namespace

std::vector<LackingValue> lackedByEngine(const Scenario& scenario) {
    std::vector<LackingValue> lacked;
    if (generates(scenario)) {
        forEachSwitch(scenario, [&](const Setting& setting, const SettingValue& value, const std::string* text) {
            if (text == nullptr && value != usualValue(setting, scenario)) {
                lacked.push_back({&setting, value});
            }
        });
    }
    return lacked;
}

std::vector<std::string> engineSwitchesBetween(const Scenario& before, const Scenario& after) {
    Scenario typed = before;
    typed.generation.weights = servedFormat(before);
    if (before.generation.engine != after.generation.engine) {
        typed.generation = {.weights = ServedFormat::Bf16};
        typed.cluster = {};
    }
    std::vector<std::string> switches;
    forEachSwitch(after, [&](const Setting& setting, const SettingValue& value, const std::string* text) {
        if (text != nullptr && value != setting.get(typed)) {
            switches.push_back(text->empty()
                                   ? Phrase("Advice", "a checkpoint in {0}").with(describeSetting(setting, value))
                                   : fmt::format(fmt::runtime(*text), spellSetting(setting, value)));
        }
    });
    return switches;
}

} // namespace ridgepoint
