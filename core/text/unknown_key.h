#pragma once

#include "core/text/input_error.h"

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

/// The error for a dotted key that is none of `keys`. It names the nearest, which may stand in another object.
InputError unknownKey(std::string_view key, const std::vector<std::string>& keys);

} // namespace ridgepoint
