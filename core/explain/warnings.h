#pragma once

#include "core/cost/estimate.h"

#include <vector>

namespace ridgepoint {

/// Written to an SSD in one run. A 4 TB drive is rated for 1 to 3 PB in its life.
inline constexpr Bytes noticeableWear{100e12};

/// Nine in ten published memory peaks are at most this share above the estimate: see docs/accuracy.md.
inline constexpr double memoryMargin = 0.1;

enum class WarningKind {
    Caution,     // something may go wrong, or does not do what the user expects
    Extrapolated // no published run backs this kind of estimate
};

struct Warning {
    WarningKind kind;
    std::string sentence;
};

/// Cautions first.
std::vector<Warning> warnings(const Scenario& scenario, const Estimate& result);

/// A sentence for each way in which the scenario lies outside the published runs that the model was fitted to.
std::vector<std::string> extrapolations(const Scenario& scenario);

/// A sentence for each kernel, trainer or engine that does not run on the device, and each value that the engine lacks.
std::vector<std::string> kernelLacks(const Scenario& scenario);

/// Those, and one for each other setting that the device or the trainer lacks.
std::vector<std::string> lackSentences(const Scenario& scenario);

/// Of a job of generation: the most sequences whose cache fits.
std::optional<double> largestBatch(Scenario scenario);

/// On the cache and the engine of a job that generates.
std::vector<std::string> generationCautions(const Scenario& scenario, const Estimate& result);

/// What the trainer does to this job that its user may not expect.
std::vector<std::string> trainerSurprises(const Scenario& scenario, const Estimate& result);

} // namespace ridgepoint
