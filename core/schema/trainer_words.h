#pragma once

#include "core/text/input_error.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

/// The error for a key that is none of `keys`. If it is a trainer's word for one of them, it names that one.
InputError unknownSetting(std::string_view key, const std::vector<std::string>& keys);

} // namespace ridgepoint
