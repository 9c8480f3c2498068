#include "core/schema/setting_rows.h"
#include "core/text/names.h"
#include "core/text/unknown_key.h"

#include <unordered_map>

namespace ridgepoint {
namespace {

std::vector<Setting> joined(std::initializer_list<std::vector<Setting> (*)()> parts) {
    std::vector<Setting> table;
    for (const auto rows : parts) {
        std::ranges::move(rows(), std::back_inserter(table));
    }
    for (Setting& row : table) {
        if (!row.whyIdle) {
            row.whyIdle = [](const Scenario&) { return std::optional<Phrase>(); };
        }
    }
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

Choice choice(std::string id, Phrase label, Phrase help, std::vector<std::string> aliases) {
    return {std::move(id), [label] { return label.text(); }, help, std::move(aliases)};
}

Choice choice(std::string id, const std::string& label, Phrase help, std::vector<std::string> aliases) {
    return {std::move(id), [label] { return label; }, help, std::move(aliases)};
}

std::vector<Setting> inSection(Section section, std::vector<Setting> rows) {
    for (Setting& row : rows) {
        row.section = section;
    }
    return rows;
}

Setting followedBy(Setting row, void (*consequence)(Scenario&)) {
    row.set = [set = row.set, consequence](Scenario& scenario, const SettingValue& value) {
        set(scenario, value);
        consequence(scenario);
    };
    return row;
}

const std::vector<Setting>& allSettings() {
    static const std::vector<Setting> table =
        joined({hardwareChoiceSettings, hardwareSettings, modelSettings, runSettings, precisionSettings,
                optimizationSettings, clusterSettings, sharingSettings, costSettings});
    return table;
}

const std::vector<Setting>& deviceSettings() {
    // Not taken from allSettings(), whose list of presets is read with these rows.
    static const std::vector<Setting> table = [] {
        std::vector<Setting> rows = joined({hardwareSettings, costSettings});
        std::erase_if(rows, [](const Setting& row) { return !row.key.starts_with("hardware."); });
        return rows;
    }();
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
    std::vector<std::string> keys;
    std::ranges::transform(allSettings(), std::back_inserter(keys), &Setting::key);
    throw unknownKey(key, keys);
}

void applySetting(Scenario& scenario, std::string_view key, std::string_view text) {
    const Setting& setting = findSetting(key);
    setting.set(scenario, parseSetting(setting, text));
}

} // namespace ridgepoint
