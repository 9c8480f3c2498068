#pragma once

#include "core/logs/log_reader.h"
#include "core/recipes/job_import.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

namespace ridgepoint::test {

/// Recipes and logs, merged in order.
inline ImportSources sourcesOf(const std::vector<std::string>& texts) {
    ImportSources sources;
    for (const std::string& text : texts) {
        if (looksLikeLog(text)) {
            sources.add(readLog(text));
        } else {
            merge(sources.recipe, readRecipe(text).value_or(Recipe()));
        }
    }
    return sources;
}

inline ImportedJob imported(const std::vector<std::string>& texts, const std::vector<std::string>& settings = {}) {
    return importJob(sourcesOf(texts), {.overrides = settings});
}

/// Those of "method=lora cluster.devices=2" that do not hold, each with its real value. A bare key is under training.
inline std::string unmetSettings(const Scenario& scenario, std::string_view expected) {
    std::string unmet;
    for (const std::string_view assignment : splitAt(expected, " ")) {
        const std::string key(assignment.substr(0, assignment.find('=')));
        const Setting& setting = findSetting(settingOrNull("training." + key) != nullptr ? "training." + key : key);
        if (setting.get(scenario) != parseSetting(setting, assignment.substr(key.size() + 1))) {
            unmet += fmt::format("{} is {}; ", key, spellSetting(setting, setting.get(scenario)));
        }
    }
    return unmet;
}

} // namespace ridgepoint::test
