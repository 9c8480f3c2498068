#pragma once

#include "core/schema/setting.h"
#include "core/workspace/workspace.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

// What a lesson can set: the settings of a scenario, and those of the sandbox.
namespace ridgepoint {

using SettingChanges = std::map<const Setting*, SettingValue>; // in the order of their tables

/// Throws InputError, naming the nearest key.
const Setting& findLessonSetting(std::string_view key);

/// In the sandbox, or in one scenario.
SettingValue lessonSettingValue(const Setting& setting, const Workspace& workspace, std::size_t scenario);

/// From an object of dotted keys. Throws InputError.
SettingChanges readChanges(const nlohmann::json& object);

/// As the window's controls would change it. Throws InputError if settings then conflict.
Workspace withChanges(Workspace workspace, const SettingChanges& changes);

} // namespace ridgepoint
