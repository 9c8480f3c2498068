#include "core/base/largest_passing.h"
#include "core/cost/setup/engine_traits.h"
#include "core/explain/warnings.h"
#include "core/presets/engines.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/rounding.h"

namespace ridgepoint {
namespace {

/// What comes before the output, at the same batch. The cached context gives way first.
std::optional<double> longestContext(Scenario scenario) {
    const Generation given = scenario.generation;
    return largestPassing(1, given.context + given.prompt, [&](double tokens) {
        scenario.generation.prompt = std::min(given.prompt, tokens);
        scenario.generation.context = tokens - scenario.generation.prompt;
        return estimate(scenario).memory.fits;
    });
}

std::string whatWouldFit(const Scenario& scenario, const MemoryPlan& memory) {
    const std::optional<double> batch = largestBatch(scenario);
    const std::optional<double> context = longestContext(scenario);
    const Bytes weights = memory.parts[MemoryPart::Weights];
    const Phrase text =
        batch && context ? Phrase("Warnings", "The cache does not fit. A batch of up to {0} would, or this batch with "
                                              "up to {1} tokens of context and prompt.")
        : batch          ? Phrase("Warnings", "The cache does not fit. A batch of up to {0} would.")
        : context ? Phrase("Warnings", "The cache does not fit. It would with up to {1} tokens of context and prompt.")
        : weights > memory.capacity
            ? Phrase("Warnings", "No batch fits: the weights alone take {2}.")
            : Phrase("Warnings", "Beside {2} of weights there is no room for the cache of even one such sequence.");
    return text.with(formatExact(batch.value_or(0)), formatExact(roundedDownTo(context.value_or(1), 3)),
                     formatMemory(weights));
}

void addRolloutCautions(const Scenario& scenario, const Generated& rollout, std::vector<std::string>& sentences) {
    constexpr double noticeableWaves = 1.05;
    const EngineTraits& traits = engineTraits(scenario.generation.engine);
    const std::string& engine = engineOf(scenario).name;
    if (!traits.inProcess && scenario.rl.engineMemory.value_or(INFINITY) < rollout.leastEngineShare) {
        sentences.push_back(
            Phrase("Warnings", "{0} is given {2} of the memory, but needs {1} to start. The estimate assumes {1}, "
                               "which leaves room for one sequence.")
                .with(engine, formatPercent(rollout.leastEngineShare), formatPercent(*scenario.rl.engineMemory)));
    }
    if (rollout.waves > noticeableWaves) {
        const Phrase text = traits.continuous
                                ? Phrase("Warnings", "The rollout is too large for its cache, so it runs in {0} waves.")
                                : Phrase("Warnings", "The rollout is too large for its cache, so it is timed in {0} "
                                                     "waves. {1} does not divide it by itself.");
        sentences.push_back(text.with(formatNumber(rollout.waves, 2), engine));
    }
    if (globalBatch(scenario) % scenario.rl.group != 0) {
        sentences.push_back(Phrase("Warnings", "A step has {0} completions, but trainers need whole groups of {1}. "
                                               "Change the micro-batch or the accumulation.")
                                .with(formatExact(globalBatch(scenario)), formatExact(scenario.rl.group)));
    }
}

} // namespace

std::optional<double> largestBatch(Scenario scenario) {
    static const double most = findSetting("generation.batch").maximum;
    scenario.generation.requests.reset();
    return largestPassing(1, most, [&scenario](double batch) {
        scenario.generation.batch = static_cast<Count>(batch);
        return estimate(scenario).memory.fits;
    });
}

std::vector<std::string> generationCautions(const Scenario& scenario, const Estimate& result) {
    std::vector<std::string> sentences;
    if (trains(scenario)) {
        addRolloutCautions(scenario, result.generation.value(), sentences);
    } else if (!result.memory.fits) {
        sentences.push_back(whatWouldFit(scenario, result.memory));
    }
    const Generation& generation = scenario.generation;
    if (const double sequences = result.generation.value().sequences;
        generation.longest() > sequences * generation.output) {
        sentences.push_back(Phrase("Warnings", "No output reaches {0} tokens in a batch of {1} that averages {2}. The "
                                               "batch is timed until then anyway, which understates the rate.")
                                .with(formatExact(generation.longest()), formatExact(std::ceil(sequences)),
                                      formatExact(generation.output)));
    }
    return sentences;
}

} // namespace ridgepoint
