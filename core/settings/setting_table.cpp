#include "core/settings/setting_table.h"

#include "core/base/mapped.h"
#include "core/presets/defaults.h"
#include "core/presets/remembered_devices.h"
#include "core/schema/setting_rows.h"
#include "core/schema/trainer_words.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/names.h"

#include <unordered_map>

namespace ridgepoint {
namespace {

Setting hardwarePresetRow() {
    Setting row{.key = "hardware",
                .type = SettingType::Choice,
                .section = Section::Hardware,
                .prominence = Prominence::Common,
                .label = Phrase("setting", "Hardware"),
                .help = Phrase("setting", "The GPU or computer that runs the job.")};
    for (const HardwarePreset& preset : hardwarePresets()) {
        row.choices.push_back(choice(preset.id, preset.shortName));
    }
    row.idOfName = [](std::string_view name) { return std::optional(fromHardware(name, &HardwarePreset::id)); };
    row.get = [](const Scenario& scenario) {
        return scenario.hardware.base.empty() ? deviceLabel(scenario.hardware) : scenario.hardware.base;
    };
    row.set = [](Scenario& scenario, const SettingValue& value) {
        setDevice(scenario, fromHardware(std::get<std::string>(value), &HardwarePreset::device));
    };
    return row;
}

void makeIdleInOtherJobs(Setting& row) {
    if (row.jobs != allJobs) {
        row.whyIdle = [jobs = row.jobs, own = row.whyIdle](const Scenario& scenario) {
            return jobs.has(scenario.job) ? own(scenario) : Phrase("setting", "It belongs to another job.");
        };
    }
}

std::vector<Setting> makeTable() {
    std::vector<Setting> table{hardwarePresetRow()};
    for (const auto rows : {hardwareSettings, modelSettings, runSettings, precisionSettings, optimizationSettings,
                            clusterSettings, sharingSettings, costSettings}) {
        std::ranges::move(rows(), std::back_inserter(table));
    }
    std::ranges::for_each(table, makeTrainerFollow);
    std::ranges::for_each(table, makeIdleInOtherJobs);
    return table;
}

std::unordered_map<std::string, const Setting*> indexTable() {
    std::unordered_map<std::string, const Setting*> index;
    for (const Setting& row : allSettings()) {
        index.emplace(row.key, &row);
        index.emplace(normalizedName(row.key), &row);
    }
    return index;
}

} // namespace

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> table = makeTable();
    return table;
}

const Setting* settingOrNull(std::string_view key) {
    static const auto index = indexTable();
    auto found = index.find(std::string(key));
    if (found == index.end()) {
        found = index.find(normalizedName(key));
    }
    return found != index.end() ? found->second : nullptr;
}

const Setting& findSetting(std::string_view key) {
    if (const Setting* setting = settingOrNull(key)) {
        return *setting;
    }
    throw unknownSetting(key, mapped(allSettings(), &Setting::key));
}

bool describesJob(const Setting& setting) {
    return setting.section >= Section::Model && setting.section <= Section::Optimizations;
}

void applySetting(Scenario& scenario, std::string_view key, std::string_view text) {
    const Setting& setting = findSetting(key);
    setting.set(scenario, parseSetting(setting, text));
}

} // namespace ridgepoint
