#pragma once

#include <optional>
#include <string>

namespace ridgepoint {

/// What a trainer's logs tell of a run. A step is an optimizer step, and rates are over all devices.
struct RunLog {
    std::optional<double> usualStepSeconds; // without evaluations, saving and restarts
    std::optional<double> steps;            // of the whole run
    std::optional<double> stepsDone;

    // The closing summary, which includes evaluations and saving.
    std::optional<double> runtime;
    std::optional<double> samplesPerSecond;
    std::optional<double> stepsPerSecond; // to three decimals
    std::optional<double> tokensPerSecond;

    std::optional<double> tokensPerStep;
    std::optional<double> paddedTokensPerStep;
    std::optional<double> flops;               // 6 x padded tokens x the weights outside the input embedding
    std::optional<double> lossTokensPerSecond; // of one device, and only those that carry a loss

    // The opening banner.
    std::optional<double> examples;
    std::optional<double> epochs;
    std::optional<double> microBatch;
    std::optional<double> accumulation;
    std::optional<double> devices;
    std::string device;
    std::string trainer; // its id

    bool operator==(const RunLog&) const = default;
};

/// Takes over what a later log tells.
void merge(RunLog& log, const RunLog& later);

/// The best that the log gives.
std::optional<double> stepSecondsOf(const RunLog& log);

/// Whether the summary is far faster than a step. After a resume it has all the steps, and the time of the last ones.
bool wasResumed(const RunLog& log, std::optional<double> stepSeconds);

/// With the summary as if the run had not been resumed.
RunLog asOneRun(RunLog log);

/// Whether the step comes from a rate which three decimals leave more than 1% uncertain.
bool hasCoarseStep(const RunLog& log);

} // namespace ridgepoint
