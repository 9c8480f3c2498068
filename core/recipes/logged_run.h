#pragma once

#include "core/logs/run_log.h"
#include "core/presets/hardware_presets.h"

#include <functional>

// A log held against the description of its run.

namespace ridgepoint {

/// Each is unset where the log cannot tell.
struct Measured {
    std::optional<double> stepSeconds;
    std::optional<double> samplesPerSecond;
    std::optional<double> tokensPerSecond;
    std::optional<double> steps;
    std::optional<double> trainingSeconds;
    std::optional<double> averageSequence; // with padding, where the log counts that
    std::string rate;                      // the one to check, as it would be typed; empty without any
    std::vector<std::string> cautions;
};

/// How far the description of a run can be trusted.
struct Described {
    bool model = false;
    bool batch = false;
    /// Whether the user or a recipe gave this setting, so that the log must leave it.
    std::function<bool(std::string_view key)> gives;
};

/// Null where the log names none, or one that is no preset.
const HardwarePreset* loggedDevice(const RunLog& log);

/// Sets what the log knows and the description does not, and adds the keys of those settings to `learned`.
Measured learnFromLog(const RunLog& log, const Described& described, Scenario& scenario,
                      std::vector<std::string>& learned);

} // namespace ridgepoint
