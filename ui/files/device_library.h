#pragma once

#include "core/hardware/device.h"

#include <vector>

// The user's own devices, remembered by name: one JSON file each, in the user's data folder.
namespace ridgepoint {

/// Sorted by name. A file that cannot be read is left out, and left alone.
std::vector<Device> savedDevices();

/// Makes their names known to files, --set and sweeps.
void loadSavedDevices();

/// Replaces the device of the same name. Throws FileError.
void saveDevice(const Device& device);

void forgetDevice(const std::string& name);

} // namespace ridgepoint
