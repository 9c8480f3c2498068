#pragma once

#include "core/measure/measurement.h"

namespace ridgepoint {

/// A `hardware` object. Its key "measurement" holds the runs, and is skipped when the device is read.
std::string writeMeasurement(const Measurement& measurement);

} // namespace ridgepoint
