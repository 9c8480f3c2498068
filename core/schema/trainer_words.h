#pragma once

#include "core/text/input_error.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

/// What trainers call the setting with this key, such as "cutoff_len".
std::vector<std::string_view> trainerWordsFor(std::string_view key);

/// The error for a key that is none of `keys`. If it is a trainer's word for one of them, it names that one.
InputError unknownSetting(std::string_view key, const std::vector<std::string>& keys);

} // namespace ridgepoint
