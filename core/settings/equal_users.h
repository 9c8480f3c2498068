#pragma once

#include "core/schema/setting.h"

namespace ridgepoint {

/// How many users share the machine equally: a way to set all three shares at once. It is no key of a file.
const Setting& equalUsersSetting();

} // namespace ridgepoint
