#pragma once

#include "core/schema/setting.h"

namespace ridgepoint {

/// A row for each field of a transformer's shape but its family, and for the checkpoint's format: all that a file needs
/// to hold an imported model. Unlike a setting, each changes its field alone, and has no label.
const std::vector<Setting>& shapeFields();

} // namespace ridgepoint
