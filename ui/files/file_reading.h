#pragma once

#include "core/files/scenario_list.h"
#include "ui/files/hub_cache.h"

#include <QString>

// Where a file's bytes become the UTF-8 text that core reads. Each function throws InputError.
namespace ridgepoint {

/// From UTF-8 or UTF-16.
std::string decodedText(const std::string& bytes);

/// Whatever readWorkspace() takes, a recipe, or a PNG or SVG export that carries a workspace.
ScenarioList scenariosIn(const std::string& bytes, const std::vector<std::string>& overrides = {},
                         const std::filesystem::path& file = {}, ConfigFinder findConfig = cachedConfig);

/// Likewise, from a file or a model's folder.
ScenarioList openScenarios(const std::filesystem::path& path, const std::vector<std::string>& overrides = {},
                           ConfigFinder findConfig = cachedConfig);

/// Likewise for the window, which refuses a pipe.
ScenarioList openChosenFile(const QString& path);

} // namespace ridgepoint
