#include "core/recipes/logged_run.h"

#include "core/base/largest_passing.h"
#include "core/cost/estimate.h"
#include "core/cost/jobs/stages.h"
#include "core/scenario/conflicts.h"
#include "core/settings/length_unit.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"

namespace ridgepoint {
namespace {

/// Batch times accumulation times devices, which the summary cannot tell apart.
std::optional<double> loggedBatch(const RunLog& log) {
    if (log.samplesPerSecond && log.runtime && log.steps) {
        return *log.samplesPerSecond * *log.runtime / *log.steps;
    }
    const bool isFine = log.samplesPerSecond && log.stepsPerSecond && !hasCoarseStep(log);
    return isFine ? std::optional(*log.samplesPerSecond / *log.stepsPerSecond) : std::nullopt;
}

/// The last batch of an epoch is seldom full.
bool isAbout(double value, double other) {
    constexpr double tolerance = 0.1;
    return std::abs(value / other - 1) < tolerance;
}

class LogLearner {
public:
    LogLearner(const RunLog& log, const Described& described, Scenario& scenario, std::vector<std::string>& learned)
        : m_log(log), m_described(described), m_scenario(scenario), m_learned(learned) {}

    void learnSetup() {
        if (const HardwarePreset* preset = loggedDevice(m_log)) {
            take("hardware", preset->id);
        }
        if (!m_log.trainer.empty()) {
            take("training.software", m_log.trainer);
        }
        learn("training.micro_batch", m_log.microBatch);
        learn("training.accumulation", m_log.accumulation);
        learn("cluster.devices", m_log.devices);
        if (const std::optional<double> batch = loggedBatch(m_log); batch && m_described.batch && !m_log.devices) {
            const double devices = *batch / globalBatch(m_scenario) * m_scenario.cluster.devices;
            learn("cluster.devices", isAbout(devices, std::round(devices)) ? std::round(devices) : 0);
        }
    }

    /// In tokens. Where padding was counted, the scenario gets the length that would be padded to it.
    std::optional<double> learnLength() {
        if (m_scenario.job != Job::Supervised || !readsText(m_scenario.model.shape) || isInRows()) {
            return std::nullopt;
        }
        const std::optional<double> real = perSample(m_log.tokensPerStep);
        const std::optional<double> counted = real ? real : paddedLengthInLog();
        if (counted < 1) {
            return std::nullopt;
        }
        Training training = m_scenario.training;
        const auto isPaddedToLess = [&](double average) {
            training.averageSequence = average;
            return paddedLength(training) <= std::round(*counted);
        };
        if (*counted < training.sequence + 1) {
            learn("training.average_sequence",
                  real ? std::round(*real) : largestPassing(1, training.sequence, isPaddedToLess));
        }
        return counted;
    }

    void learnSize() {
        if (std::ranges::any_of(runLengthKeys.values, m_described.gives)) {
            return;
        }
        learn("training.epochs", m_log.epochs);
        const double epochs = m_scenario.training.epochs;
        const Estimate step = estimate(m_scenario);
        const bool countsSamples = !isInRows() && !generates(m_scenario);
        const std::optional<double> examples = countsSamples ? m_log.examples : std::nullopt;
        const bool endsEarly = examples && m_log.steps && *examples * epochs > 2 * *m_log.steps * step.samplesPerStep;
        const std::optional<double> batch = countsSamples ? loggedBatch(m_log) : std::nullopt;
        const bool hasOtherBatch = batch && !isAbout(*batch, step.samplesPerStep);
        if (examples && !endsEarly) {
            learn("training.samples", examples);
        } else if (m_log.steps && (m_described.batch || hasOtherBatch) && (!endsEarly || hasOtherBatch)) {
            const double samples = hasOtherBatch ? *batch : step.samplesPerStep;
            const double perStep = isInRows() ? step.tokensPerStep.value_or(0) : samples;
            learn(isInRows() ? "training.tokens" : "training.samples", std::round(*m_log.steps * perStep / epochs));
        } else if (m_log.steps) {
            learn("training.steps", std::round(*m_log.steps / epochs));
        } else if (m_log.samplesPerSecond && m_log.runtime && !isInRows() && m_described.gives("training.epochs")) {
            learn("training.samples", std::round(*m_log.samplesPerSecond * *m_log.runtime / epochs));
        }
    }

    /// Rows are full, so the steps give the tokens, and with the number of samples their length.
    void learnLengthInRows() {
        const Training& training = m_scenario.training;
        if (isInRows() && m_log.steps && training.samples && m_described.batch &&
            m_described.gives("training.samples")) {
            const double tokens = *m_log.steps * estimate(m_scenario).tokensPerStep.value_or(0);
            learn("training.average_sequence", std::round(tokens / training.epochs / *training.samples));
        }
    }

private:
    bool isInRows() const { return m_scenario.training.padding == Padding::Rows; } // which the log calls samples

    std::optional<double> samplesPerStep() const {
        const bool isKnown = m_described.batch || (m_log.microBatch && m_log.accumulation);
        return loggedBatch(m_log) || !isKnown ? loggedBatch(m_log) : globalBatch(m_scenario);
    }

    std::optional<double> perSample(std::optional<double> perStep) const {
        return perStep && samplesPerStep() ? std::optional(*perStep / *samplesPerStep()) : std::nullopt;
    }

    std::optional<double> paddedLengthInLog() const {
        // Under ZeRO-3, transformers counts only a shard of the weights.
        const bool hasFlops = m_log.flops && m_described.model && m_scenario.cluster.sharding != Sharding::Zero3;
        if (m_log.paddedTokensPerStep || !hasFlops) {
            return perSample(m_log.paddedTokensPerStep);
        }
        const ModelShape& shape = m_scenario.model.shape;
        const Estimate counts = estimate(m_scenario);
        const double weights = counts.parameters + shape.towerParameters -
                               static_cast<double>(shape.vocab * shape.hidden) +
                               (usesLora(m_scenario) ? counts.trainableParameters : 0);
        const double tokens = *m_log.flops / (6 * weights);
        if (m_log.samplesPerSecond && m_log.runtime) {
            return tokens / (*m_log.samplesPerSecond * *m_log.runtime);
        }
        return m_log.stepsDone ? perSample(tokens / *m_log.stepsDone) : std::nullopt;
    }

    void learn(const char* key, std::optional<double> number) {
        const Setting& setting = findSetting(key);
        if (number >= setting.minimum && number <= setting.maximum) {
            take(key, setting.type == SettingType::Integer ? std::round(*number) : *number);
        }
    }

    void take(const char* key, const SettingValue& value) {
        Scenario changed = m_scenario;
        findSetting(key).set(changed, value);
        if (!m_described.gives(key) && isConsistent(changed)) {
            m_scenario = std::move(changed);
            m_learned.emplace_back(key);
        }
    }

    const RunLog& m_log;
    const Described& m_described;
    Scenario& m_scenario;
    std::vector<std::string>& m_learned;
};

std::optional<double> tokenRateOf(const RunLog& log, const Measured& measured) {
    const std::optional<double> perStep = log.tokensPerStep ? log.tokensPerStep : log.paddedTokensPerStep;
    if (log.tokensPerSecond) {
        return log.tokensPerSecond;
    }
    if (measured.averageSequence && log.samplesPerSecond) {
        return *measured.averageSequence * *log.samplesPerSecond;
    }
    return perStep && measured.stepSeconds ? std::optional(*perStep / *measured.stepSeconds) : std::nullopt;
}

/// The time of a step says nothing where the description has another batch.
void chooseRate(const RunLog& log, const Scenario& scenario, Measured& measured) {
    constexpr int digits = 4;
    const std::optional<double> batch = loggedBatch(log);
    const bool hasOtherBatch = batch && !isAbout(*batch, globalBatch(scenario));
    if (hasOtherBatch) {
        measured.cautions.push_back(Phrase("log", "A step of the log holds {0} samples, but one of the job as it is "
                                                  "described holds {1}. Check the batch and the number of devices.")
                                        .with(formatExact(std::round(*batch)), formatExact(globalBatch(scenario))));
    }
    if (log.samplesPerSecond && (hasOtherBatch || hasCoarseStep(log))) {
        const double rows = scenario.training.padding == Padding::Rows
                                ? scenario.training.sequence / averageLength(scenario.training)
                                : 1;
        measured.rate = formatNumber(*log.samplesPerSecond * rows, digits) + " samples/s";
    } else if (measured.stepSeconds) {
        measured.rate = formatNumber(*measured.stepSeconds, digits) + " s/it";
    } else if (measured.tokensPerSecond) {
        measured.rate = formatNumber(*measured.tokensPerSecond, digits) + " tokens/s";
    }
}

} // namespace

const HardwarePreset* loggedDevice(const RunLog& log) {
    return log.device.empty() ? nullptr : hardwarePresetOrNull(log.device);
}

Measured learnFromLog(const RunLog& log, const Described& described, Scenario& scenario,
                      std::vector<std::string>& learned) {
    LogLearner learner(log, described, scenario, learned);
    learner.learnSetup();
    Measured measured{stepSecondsOf(log), log.samplesPerSecond,  {}, log.steps,
                      log.runtime,        learner.learnLength(), {}, {}};
    learner.learnSize();
    learner.learnLengthInRows();
    measured.tokensPerSecond = tokenRateOf(log, measured);
    if (!measured.tokensPerSecond && !measured.stepSeconds && log.lossTokensPerSecond) {
        measured.tokensPerSecond = *log.lossTokensPerSecond * scenario.cluster.devices;
        measured.cautions.push_back(Phrase("log", "The log counts only the tokens that carry a loss, without prompts "
                                                  "and padding, so the run is faster than it seems.")
                                        .text());
    }
    if (log.runtime && !log.usualStepSeconds) {
        measured.cautions.push_back(
            Phrase("log", "The log's time includes any evaluation and saving, and is too short if the run was resumed.")
                .text());
    }
    if (!log.device.empty() && loggedDevice(log) == nullptr) {
        measured.cautions.push_back(
            Phrase("log", "The log names the device {0}, which is no preset.").with(inQuotes(log.device)));
    }
    chooseRate(log, scenario, measured);
    if (measured.rate.empty()) {
        measured.cautions.push_back(Phrase("log", "This log holds no time, as is usual for a checkpoint's. Give "
                                                  "trainer_log.jsonl, the console log or a progress line.")
                                        .text());
    }
    return measured;
}

} // namespace ridgepoint
