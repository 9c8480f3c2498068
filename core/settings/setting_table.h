#pragma once

#include "core/schema/setting.h"

namespace ridgepoint {

/// In the order in which a file's settings are applied: one that sets the defaults of others comes before them.
const std::vector<Setting>& allSettings();

// Its parts, each in the file of its name.
std::vector<Setting> modelSettings();
std::vector<Setting> runSettings();
Setting jobSetting();
std::vector<Setting> rlSettings();
std::vector<Setting> generationSettings();
std::vector<Setting> servedFormatSettings(); // with those of generation
std::vector<Setting> loraSettings();
std::vector<Setting> precisionSettings();
std::vector<Setting> optimizationSettings();
std::vector<Setting> clusterSettings();
std::vector<Setting> sharingSettings();

/// Ignores letter case and stray spaces. Null for an unknown key.
const Setting* settingOrNull(std::string_view key);

/// Ignores letter case and stray spaces. Throws InputError, naming the nearest key.
const Setting& findSetting(std::string_view key);

/// Whether it belongs to the model or what is done with it, and so stays when the job moves to another machine.
bool describesJob(const Setting& setting);

/// parseSetting(), then set(). It does not look for conflicts between settings.
void applySetting(Scenario& scenario, std::string_view key, std::string_view text);

/// How many users share the machine equally: a way to set all three shares at once. It is no key of a file.
const Setting& equalUsersSetting();

} // namespace ridgepoint
