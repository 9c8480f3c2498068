#include "core/logs/run_log.h"

namespace ridgepoint {

void merge(RunLog& log, const RunLog& later) {
    for (const auto field :
         {&RunLog::usualStepSeconds, &RunLog::steps, &RunLog::stepsDone, &RunLog::runtime, &RunLog::samplesPerSecond,
          &RunLog::stepsPerSecond, &RunLog::tokensPerSecond, &RunLog::tokensPerStep, &RunLog::paddedTokensPerStep,
          &RunLog::flops, &RunLog::lossTokensPerSecond, &RunLog::examples, &RunLog::epochs, &RunLog::microBatch,
          &RunLog::accumulation, &RunLog::devices}) {
        log.*field = later.*field ? later.*field : log.*field;
    }
    log.device = later.device.empty() ? log.device : later.device;
    log.trainer = later.trainer.empty() ? log.trainer : later.trainer;
}

std::optional<double> stepSecondsOf(const RunLog& log) {
    if (log.usualStepSeconds) {
        return log.usualStepSeconds;
    }
    if (log.runtime && log.steps) {
        return *log.runtime / *log.steps;
    }
    return log.stepsPerSecond ? std::optional(1 / *log.stepsPerSecond) : std::nullopt;
}

bool hasCoarseStep(const RunLog& log) {
    constexpr double finestCoarseRate = 0.05;
    return !log.usualStepSeconds && !log.steps && log.stepsPerSecond < finestCoarseRate;
}

} // namespace ridgepoint
