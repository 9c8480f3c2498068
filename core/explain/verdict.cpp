#include "core/explain/verdict.h"

#include "core/accuracy/evidence.h"
#include "core/explain/names.h"
#include "core/explain/warnings.h"
#include "core/presets/engines.h"
#include "core/presets/model_presets.h"
#include "core/presets/trainers.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// "61 of 113 GiB": the unit stands once where both have the same.
std::string usedOf(Bytes used, Bytes capacity) {
    std::string part = formatMemory(used);
    const std::string whole = formatMemory(capacity);
    const std::size_t space = part.rfind(' ');
    if (whole.ends_with(part.substr(space))) {
        part.resize(space);
    }
    return Phrase("Verdict", "{0} of {1}").with(part, whole);
}

std::string memoryText(const MemoryPlan& memory) {
    if (memory.fits) {
        return usedOf(memory.reserved, memory.capacity);
    }
    if (memory.reserved > memory.capacity) {
        return Phrase("Verdict", "needs {0}, {1} too much")
            .with(usedOf(memory.reserved, memory.capacity), formatMemory(memory.reserved - memory.capacity));
    }
    return Phrase("Verdict", "needs {0} of host memory, {1} too much")
        .with(formatMemory(memory.host), formatMemory(memory.host - memory.hostCapacity.value_or(Bytes{})));
}

std::string rateText(const Estimate& result) {
    const std::string rate =
        formatThroughput(result.tokensPerSecond.value_or(result.samplesPerSecond), result.tokensPerSecond.has_value());
    return result.job == Job::Generation && result.samplesPerStep > 1 ? Phrase("Verdict", "{0} in all").with(rate)
                                                                      : rate;
}

std::string jobText(const Scenario& scenario, const Estimate& result) {
    std::vector<std::string> parts{modelLabel(scenario.model), methodLabel(scenario)};
    if (trains(scenario) && scenario.training.software != noTrainer) {
        parts.push_back(trainerOf(scenario).name);
    }
    if (generates(scenario)) {
        parts.push_back(engineOf(scenario).name);
    }
    parts.push_back(trains(scenario) ? std::string(precisionLabel(scenario.training.precision))
                                     : servedFormatLabel(scenario));
    const std::string length = runLengthText(scenario, result);
    parts.push_back(scenario.model.shape.towerParameters > 0 ? Phrase("Verdict", "{0}, text only").with(length)
                                                             : length);
    return commaList(parts);
}

std::string stagesText(const Scenario& scenario, const Estimate& result) {
    if (result.job == Job::Generation) {
        const Generated& generated = result.generation.value();
        const std::optional<double> room = result.memory.fits ? largestBatch(scenario) : std::nullopt;
        const Phrase text =
            room
                ? Phrase(
                      "Verdict",
                      "Each sequence decodes at {0}, and the first token takes {1}. Memory has room for {2} sequences.")
                : Phrase("Verdict", "Each sequence decodes at {0}, and the first token takes {1}.");
        return text.with(formatThroughput(generated.sequenceRate, true), formatDuration(generated.firstToken),
                         formatExact(room.value_or(0)));
    }
    if (result.job == Job::Grpo) {
        return Phrase("Verdict", "The rollout takes {0} of each step, and generates {1}.")
            .with(formatPercent(rolloutShare(result)), formatThroughput(result.generation.value().outputRate, true));
    }
    const std::optional<WorkTotal> reference = totalOf(result, Group::Reference);
    return reference ? Phrase("Verdict", "The reference takes {0} of each step.")
                           .with(formatPercent(reference->seconds / result.stepTime))
                     : std::string();
}

} // namespace

std::string runLengthText(const Scenario& scenario, const Estimate& result) {
    if (const Generation& generation = scenario.generation; !trains(scenario)) {
        return Phrase("Verdict", "{0} × ({1} + {2}) tokens")
            .with(formatExact(allRequests(scenario)), formatExact(generation.context + generation.prompt),
                  formatExact(generation.output));
    }
    return result.tokensPerStep
               ? Phrase("Verdict", "{0} tokens").with(formatCount(result.steps * *result.tokensPerStep))
               : Phrase("Verdict", "{0} samples").with(formatCount(result.steps * result.samplesPerStep));
}

std::string servedFormatLabel(const Scenario& scenario) {
    static const Setting& weights = findSetting("generation.weights");
    return weights.choices.at(static_cast<std::size_t>(servedFormat(scenario))).label();
}

std::string Verdict::reasons() const {
    return joined({stages, limit}, " ");
}

std::string Verdict::headline() const {
    return fmt::format("{} · {} ({}) · {} · {}", fit, time, range, rate, memory);
}

std::string Verdict::timeWithEnoughMemory() const {
    return Phrase("Verdict", "With enough memory it would take {0} ({1}), at {2}.").with(time, range, rate);
}

Verdict verdict(const Scenario& scenario, const Estimate& result) {
    const auto [low, high, evidence] = likelyRange(scenario, result);
    return {.fits = result.memory.fits,
            .fit = (result.memory.fits ? Phrase("Verdict", "Fits") : Phrase("Verdict", "Does not fit")).text(),
            .time = formatDuration(result.trainingTime),
            .range = formatDurationRange(low, high),
            .evidence = evidenceLabel(evidence, scenario.job),
            .rate = rateText(result),
            .memory = memoryText(result.memory),
            .job = jobText(scenario, result),
            .stages = stagesText(scenario, result),
            .limit = limitSentence(result)};
}

std::string limitSentence(const Estimate& result) {
    constexpr PerLimit<Phrase> sentences{{
        Phrase("Verdict", "{0} of each step waits on memory bandwidth; compute is the main limit ({1})."),
        Phrase("Verdict", "{0} of each step waits on memory bandwidth, which is the main limit."),
        Phrase("Verdict", "{0} of each step waits on memory bandwidth; transfers over links are the main limit ({1})."),
        Phrase("Verdict", "{0} of each step waits on memory bandwidth; the input pipeline is the main limit ({1})."),
        Phrase("Verdict", "{0} of each step waits on memory bandwidth; launching kernels and standing idle are the "
                          "main limit ({1})."),
    }};
    constexpr double aboutEven = 0.06;
    const double compute = result.timeShare[Limit::Compute];
    const double bandwidth = result.timeShare[Limit::Bandwidth];
    if (result.bound <= Limit::Bandwidth && std::abs(compute - bandwidth) < aboutEven) {
        return Phrase("Verdict", "{0} of each step waits on memory bandwidth, and about as much on compute.")
            .with(formatPercent(bandwidth));
    }
    return sentences[result.bound].with(formatPercent(bandwidth), formatPercent(result.timeShare[result.bound]));
}

std::string comparisonSentence(const std::string& otherLabel, const Estimate& other, const Estimate& reference) {
    constexpr double noticeable = 1.05;
    const bool byRate = other.job == Job::Generation && reference.job == Job::Generation; // their runs may differ
    const double speedup = byRate ? other.tokensPerSecond.value() / reference.tokensPerSecond.value()
                                  : reference.trainingTime / other.trainingTime;
    const std::string time = byRate ? rateText(other) : formatDuration(other.trainingTime);
    const bool fits = other.memory.fits;
    if (speedup > noticeable) {
        return (fits ? Phrase("Verdict", "{0} is {1} faster ({2}).")
                     : Phrase("Verdict", "{0} would be {1} faster ({2}), but does not fit."))
            .with(otherLabel, formatRatio(speedup), time);
    }
    if (speedup < 1 / noticeable) {
        return (fits ? Phrase("Verdict", "{0} takes {1} as long ({2}).")
                     : Phrase("Verdict", "{0} would take {1} as long ({2}), and does not fit."))
            .with(otherLabel, formatRatio(1 / speedup), time);
    }
    return (fits ? Phrase("Verdict", "{0} takes about as long ({1}).")
                 : Phrase("Verdict", "{0} would take about as long ({1}), but does not fit."))
        .with(otherLabel, time);
}

std::string scopeSentence() {
    return Phrase("Verdict", "PPO, reward models, speculative decoding and diffusion are not modelled.").text();
}

} // namespace ridgepoint
