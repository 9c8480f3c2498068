#pragma once

#include "core/base/quantities.h"

#include <string>
#include <vector>

// What Linux tells of this computer.
namespace ridgepoint {

/// The logical processors that this thread may run on, which taskset or a container can narrow. Never empty.
std::vector<int> allowedProcessors();

/// Keeps the calling thread on one processor, where the system allows that.
void pinThisThread(int processor);

/// Empty where the system does not say, as on most Arm machines.
std::string processorName();

Bytes installedMemory();

/// What can be allocated without swapping, and within a container's limit.
Bytes availableMemory();

} // namespace ridgepoint
