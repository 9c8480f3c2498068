#pragma once

#include "core/hardware/device.h"

#include <QPalette>
#include <QString>

namespace ridgepoint {

/// HTML: every figure that the estimate uses and where it comes from, then the preset's notes and sources.
QString deviceSheet(const Device& device, const QPalette& palette);

} // namespace ridgepoint
