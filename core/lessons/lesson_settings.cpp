#include "core/lessons/lesson_settings.h"

#include "core/base/mapped.h"
#include "core/scenario/conflicts.h"
#include "core/schema/fields.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "core/workspace/sandbox_settings.h"
#include "core/workspace/workspace_edits.h"

namespace ridgepoint {

const Setting& findLessonSetting(std::string_view key) {
    if (const SandboxSetting* row = sandboxSettingOrNull(key)) {
        return row->setting;
    }
    if (lowerCased(key).starts_with("sandbox")) {
        throw unknownKey(key, mapped(sandboxSettings(), [](const SandboxSetting& row) { return row.setting.key; }));
    }
    return findSetting(key);
}

SettingValue lessonSettingValue(const Setting& setting, const Workspace& workspace, std::size_t scenario) {
    return setting.get ? setting.get(workspace.entries.at(scenario).scenario)
                       : sandboxSettingOrNull(setting.key)->get(workspace.view.sandbox);
}

SettingChanges readChanges(const nlohmann::json& object) {
    SettingChanges changes;
    for (const auto& [key, value] : object.get_ref<const nlohmann::json::object_t&>()) {
        const Setting& setting = findLessonSetting(key);
        changes[&setting] = settingFromJson(setting, value);
    }
    return changes;
}

Workspace withChanges(Workspace workspace, const SettingChanges& changes) {
    const bool sharesJob = hasOneJob(workspace);
    for (const auto& [setting, value] : changes) {
        if (const SandboxSetting* row = sandboxSettingOrNull(setting->key)) {
            row->set(workspace.view.sandbox, value);
            continue;
        }
        for (WorkspaceEntry& entry : workspace.entries) {
            if (&entry.scenario == &workspace.selected() || (sharesJob && describesJob(*setting))) {
                setting->set(entry.scenario, value);
            }
        }
    }
    for (const WorkspaceEntry& entry : workspace.entries) {
        requireConsistent(entry.scenario);
    }
    return workspace;
}

} // namespace ridgepoint
