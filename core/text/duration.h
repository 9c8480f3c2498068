#pragma once

#include "core/base/quantities.h"

#include <string_view>

namespace ridgepoint {

/// "4h12m", "90 s", "1.5 days", "4:12:00": a time above zero. Throws InputError, also for a number without a unit.
Seconds parseDuration(std::string_view text);

} // namespace ridgepoint
