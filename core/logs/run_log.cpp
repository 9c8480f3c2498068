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

bool wasResumed(const RunLog& log, std::optional<double> stepSeconds) {
    constexpr double leastShare = 0.8;
    return log.runtime && log.steps && stepSeconds && *log.runtime / *log.steps < leastShare * *stepSeconds;
}

RunLog asOneRun(RunLog log) {
    if (log.runtime && log.steps && log.usualStepSeconds && wasResumed(log, log.usualStepSeconds)) {
        const double share = *log.runtime / (*log.steps * *log.usualStepSeconds);
        *log.runtime /= share;
        for (std::optional<double>* rate : {&log.samplesPerSecond, &log.stepsPerSecond}) {
            *rate = *rate ? std::optional(**rate * share) : std::nullopt;
        }
        log.tokensPerSecond.reset();
    }
    return log;
}

bool hasCoarseStep(const RunLog& log) {
    constexpr double finestCoarseRate = 0.05;
    return !log.usualStepSeconds && !log.steps && log.stepsPerSecond < finestCoarseRate;
}

} // namespace ridgepoint
