#pragma once

#include "core/charts/chart.h"
#include "core/measure/measurement.h"

namespace ridgepoint {

/// "Peak 310 GFLOP/s · bandwidth 42 GB/s · ridge 7.4 FLOP/byte"
std::string measurementHeadline(const Measurement& measurement);

/// What was measured, and how far its runs spread.
std::string measurementDetails(const Measurement& measurement);

/// Empty unless the runs of a roof spread so far that the computer must have been busy.
std::string measurementWarning(const Measurement& measurement);

/// A row for each kernel, for a terminal.
std::string kernelTable(const Measurement& measurement);

/// The roofline, with a dot at each kernel's best run and a line down to its worst.
Chart measurementChart(const Measurement& measurement);

} // namespace ridgepoint
