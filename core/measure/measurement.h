#pragma once

#include "core/base/progress.h"
#include "core/base/quantities.h"
#include "core/hardware/device.h"

#include <algorithm>
#include <vector>

namespace ridgepoint {

/// The rates of one kernel's repeated runs. Other programs only ever slow a run down, so the best one counts.
struct Runs {
    Intensity intensity{0};
    std::vector<FlopRate> rates{};

    FlopRate best() const { return std::ranges::max(rates); }
    FlopRate worst() const { return std::ranges::min(rates); }
    /// How far the worst run fell below the best, as a share of the best.
    double spread() const { return 1 - worst() / best(); }
};

/// The roofline of this computer's CPU, in FP32.
struct Measurement {
    std::string processor; // may be empty
    std::string instructions;
    std::size_t threads = 0;
    Bytes memory{0};
    Runs registers;            // its intensity is unused
    std::vector<Runs> kernels; // by rising intensity; the first is STREAM's triad

    const Runs& triad() const { return kernels.front(); }
    FlopRate peak() const { return registers.best(); }
    ByteRate bandwidth() const { return triad().best() / triad().intensity; }
    Intensity ridge() const { return peak() / bandwidth(); }
};

/// The defaults take about ten seconds on any computer.
struct MeasuringPlan {
    std::size_t passes = 7;
    Seconds roofRun{0.25};         // of the peak, and of the triad
    Seconds dotRun{0.08};          // of each other kernel
    std::optional<Bytes> arrays{}; // unset: far more than the caches hold
};

/// Keeps every allowed processor busy. Returns nothing once `progress.cancelled` is set.
std::optional<Measurement> measureThisComputer(Progress& progress, const MeasuringPlan& plan = {});

/// As a custom device, with its figures rounded to three digits.
Device measuredDevice(const Measurement& measurement);

/// A `hardware` object. Its key "measurement" holds the runs, and is skipped when the device is read.
std::string writeMeasurement(const Measurement& measurement);

} // namespace ridgepoint
