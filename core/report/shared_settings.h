#pragma once

#include "core/charts/shown_scenarios.h"
#include "core/schema/setting.h"

namespace ridgepoint {

/// A setting of the job, the cluster or the sharing that has one value wherever it applies.
struct SharedSetting {
    const Setting* setting;
    std::string value;
    bool isDefault;
    bool appliesToAll;
};

/// In the order of the form.
std::vector<SharedSetting> sharedSettings(const std::vector<ShownScenario>& shown);

/// "Llama 3.1 8B, LoRA, BF16, 100M tokens", or as much of it as the scenarios share and a sweep does not vary.
std::string sharedJob(const std::vector<ShownScenario>& shown, const std::vector<std::string>& variedKeys = {});

/// "2 × DGX Spark", whatever the scenario's name.
std::string hardwareText(Scenario scenario);
bool namesItsHardware(const ShownScenario& one);
/// Empty unless all have the same, and a name hides it.
std::string sharedHardware(const std::vector<ShownScenario>& shown);

} // namespace ridgepoint
