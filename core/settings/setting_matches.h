#pragma once

#include "core/schema/setting.h"

namespace ridgepoint {

struct SettingMatch {
    const Setting* setting = nullptr; // of formSettings()
    std::string alias;                // the trainer's word or the choice that matched; empty for any other match
};

/// The settings of a job that `query` may mean, the best first: by label, key, trainers' words, choices or help.
/// Case and punctuation do not count, words may be cut short, and a line of a recipe may keep its value.
std::vector<SettingMatch> matchingSettings(std::string_view query, Job job);

} // namespace ridgepoint
