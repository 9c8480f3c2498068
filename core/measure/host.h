#pragma once

#include "core/base/quantities.h"

#include <string>

// What Linux tells of this computer in /proc and /sys.
namespace ridgepoint {

/// Empty where the system does not say, as on most Arm machines.
std::string processorName();

/// What can be allocated without swapping, and within a container's limit. Elsewhere, half of all memory.
Bytes availableMemory();

} // namespace ridgepoint
