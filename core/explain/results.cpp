#include "core/explain/results.h"

#include "core/explain/breakdown.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Value = std::optional<double>;

template <auto Member>
Value number(const Estimate& result) {
    return result.*Member;
}

template <auto Member>
Value quantity(const Estimate& result) {
    return (result.*Member).value;
}

template <Bytes MemoryPlan::*Member>
Value memory(const Estimate& result) {
    return (result.memory.*Member).value;
}

template <MemoryPart Part>
Value memoryPart(const Estimate& result) {
    return result.memory.parts[Part].value;
}

template <Limit Cause>
Value share(const Estimate& result) {
    return result.timeShare[Cause];
}

template <auto Member>
Value generated(const Estimate& result) {
    if constexpr (std::is_same_v<decltype(Member), double Generated::*>) {
        return result.generation ? Value((*result.generation).*Member) : std::nullopt;
    } else {
        return result.generation ? Value(((*result.generation).*Member).value) : std::nullopt;
    }
}

Value shareGenerating(const Estimate& result) {
    return result.generation ? Value(rolloutShare(result)) : std::nullopt;
}

Value costOfAMillionTokens(const Estimate& result) {
    const bool isKnown = result.job == Job::Generation && result.costUsd;
    return isKnown ? Value(*result.costUsd * 1e6 / dataOfRun(result)) : std::nullopt;
}

Value bytesMoved(const Estimate& result) {
    return stepTotal(result).busBytes.value;
}

Value stepIntensity(const Estimate& result) {
    return stepTotal(result).intensity().value;
}

Value stepSpeed(const Estimate& result) {
    return stepTotal(result).rate().value;
}

/// As in Chowdhery et al. 2022 (PaLM), only the model's own passes count: no recomputation, casts or optimizer.
Value shareOfPeak(const Estimate& result) {
    Flops useful{};
    for (const Operation& operation : result.operations) {
        const Group group = groupOf(operation);
        const bool counts = group != Group::Recomputation && group != Group::Casts && group != Group::Optimizer;
        useful += counts ? operation.flops : Flops{};
    }
    return useful / result.stepTime / result.peak;
}

Value needsBaseline(const Estimate& /*result*/) {
    return std::nullopt;
}

/// As many steps take in more data on more devices, which counts as speed.
Value speedupOver(const Estimate& baseline, const Estimate& result) {
    const bool isAlike = result.job == baseline.job && result.job != Job::Generation &&
                         result.steps == baseline.steps &&
                         result.tokensPerStep.has_value() == baseline.tokensPerStep.has_value();
    return speedupOf(baseline, result) * (isAlike ? dataOfRun(result) / dataOfRun(baseline) : 1);
}

/// For the same work, as the speed-up is.
Value costRatioTo(const Estimate& baseline, const Estimate& result) {
    if (!result.costUsd || !baseline.costUsd || *baseline.costUsd <= 0) {
        return std::nullopt;
    }
    const double moreWork = speedupOver(baseline, result).value() * (result.trainingTime / baseline.trainingTime);
    return *result.costUsd / *baseline.costUsd / moreWork;
}

using enum ResultUnit;
constexpr auto results = std::to_array<ScalarResult>({
    {"parameters", Phrase("Result", "Parameters"), Number, number<&Estimate::parameters>},
    {"active_parameters", Phrase("Result", "Active parameters"), Number, number<&Estimate::activeParameters>},
    {"trainable_parameters", Phrase("Result", "Trainable parameters"), Number, number<&Estimate::trainableParameters>},
    {"step_seconds", Phrase("Result", "Step time"), Duration, quantity<&Estimate::stepTime>},
    {"steps", Phrase("Result", "Steps"), Number, number<&Estimate::steps>},
    {"tokens_per_s", Phrase("Result", "Tokens per second"), Rate, number<&Estimate::tokensPerSecond>},
    {"samples_per_s", Phrase("Result", "Samples per second"), Rate, number<&Estimate::samplesPerSecond>},
    {"training_seconds", Phrase("Result", "Training time"), Duration, quantity<&Estimate::trainingTime>},
    {"peak_bytes", Phrase("Result", "Memory in live tensors"), Memory, memory<&MemoryPlan::peak>},
    {"reserved_bytes", Phrase("Result", "Memory needed"), Memory, memory<&MemoryPlan::reserved>},
    {"memory_bytes.weights", Phrase("Result", "Memory for weights"), Memory, memoryPart<MemoryPart::Weights>},
    {"memory_bytes.gradients", Phrase("Result", "Memory for gradients"), Memory, memoryPart<MemoryPart::Gradients>},
    {"memory_bytes.optimizer", Phrase("Result", "Memory for the optimizer"), Memory, memoryPart<MemoryPart::Optimizer>},
    {"memory_bytes.activations", Phrase("Result", "Memory for activations"), Memory,
     memoryPart<MemoryPart::Activations>},
    {"memory_bytes.other", Phrase("Result", "Other memory"), Memory, memoryPart<MemoryPart::Other>},
    {"host_bytes", Phrase("Result", "Offloaded memory"), Memory, memory<&MemoryPlan::host>},
    {"capacity_bytes", Phrase("Result", "Usable memory"), Memory, memory<&MemoryPlan::capacity>},
    {"energy_joules", Phrase("Result", "Energy"), Energy, number<&Estimate::energyJoules>},
    {"cost_usd", Phrase("Result", "Cost"), Dollars, number<&Estimate::costUsd>},
    {"time_share.compute", Phrase("Result", "Time spent computing"), Share, share<Limit::Compute>},
    {"time_share.bandwidth", Phrase("Result", "Time waiting on memory"), Share, share<Limit::Bandwidth>},
    {"time_share.link", Phrase("Result", "Time waiting on links"), Share, share<Limit::Link>},
    {"time_share.input", Phrase("Result", "Time waiting on input"), Share, share<Limit::Input>},
    {"time_share.overhead", Phrase("Result", "Time lost to overhead"), Share, share<Limit::Overhead>},
    {"weight_matmul_flops", Phrase("Result", "Weight matmul work per step"), ResultUnit::Work,
     quantity<&Estimate::weightMatmulFlops>},
    {"memory_bytes.cache", Phrase("Result", "Memory for the cache"), Memory, memoryPart<MemoryPart::Cache>, true},
    {"generation.prefill_tokens_per_s", Phrase("Result", "Prefill, tokens per second"), Rate,
     generated<&Generated::prefillRate>, true},
    {"generation.decode_tokens_per_s", Phrase("Result", "Decode, tokens per second"), Rate,
     generated<&Generated::decodeRate>, true},
    {"generation.output_tokens_per_s", Phrase("Result", "Output, tokens per second"), Rate,
     generated<&Generated::outputRate>, true},
    {"generation.sequence_tokens_per_s", Phrase("Result", "Tokens per second of a sequence"), Rate,
     generated<&Generated::sequenceRate>, true},
    {"generation.first_token_seconds", Phrase("Result", "Time to the first token"), Duration,
     generated<&Generated::firstToken>, true},
    {"generation.cache_bytes", Phrase("Result", "Cache of the whole batch"), Memory, generated<&Generated::cache>,
     true},
    {"generation.time_share", Phrase("Result", "Time spent generating"), Share, shareGenerating, true},
    {"generation.usd_per_million_tokens", Phrase("Result", "Cost of a million tokens"), Dollars, costOfAMillionTokens,
     true},
    {"speedup", Phrase("Result", "Speed-up over the baseline"), Ratio, needsBaseline, true, speedupOver},
    {"cost_ratio", Phrase("Result", "Cost against the baseline"), Ratio, needsBaseline, true, costRatioTo},
    {"bus_bytes", Phrase("Result", "Bytes moved per step"), DataMoved, bytesMoved, true},
    {"flops_per_byte", Phrase("Result", "Arithmetic intensity"), FlopsPerByte, stepIntensity, true},
    {"flops_per_s", Phrase("Result", "Speed per device"), Speed, stepSpeed, true},
    {"mfu", Phrase("Result", "Share of the peak (MFU)"), Share, shareOfPeak, true},
});

constexpr ScalarResult generationTime{"training_seconds", Phrase("Result", "Total time"), Duration,
                                      quantity<&Estimate::trainingTime>};

} // namespace

std::span<const ScalarResult> scalarResults() {
    static const std::vector<ScalarResult> absolute = [] {
        std::vector<ScalarResult> all(results.begin(), results.end());
        std::erase_if(all, [](const ScalarResult& result) { return result.against != nullptr; });
        return all;
    }();
    return absolute;
}

std::span<const ScalarResult> sweepResults() {
    return results;
}

std::optional<double> resultValue(const ScalarResult& wanted, const Estimate& result, const Estimate* baseline) {
    return wanted.against != nullptr && baseline != nullptr ? wanted.against(*baseline, result) : wanted.get(result);
}

const ScalarResult& findScalarResult(std::string_view key, Job job) {
    const std::string wanted = normalizedName(key);
    std::vector<std::string> keys;
    for (const ScalarResult& result : results) {
        if (normalizedName(result.key) == wanted) {
            return job == Job::Generation && result.key == generationTime.key ? generationTime : result;
        }
        keys.emplace_back(result.key);
    }
    throw InputError(Phrase("Result", "{0} is not a result. Did you mean {1}? The results are: {2}.")
                         .with(inQuotes(key), nearestName(key, keys), commaList(keys)));
}

std::string formatResult(ResultUnit unit, double value) {
    switch (unit) {
    case Number: return formatCount(value);
    case Duration: return formatDuration({value});
    case Memory: return formatMemory({value});
    case Share: return formatPercent(value);
    case Energy: return formatEnergy(value);
    case Dollars: return formatDollars(value);
    case ResultUnit::Work: return formatFlops({value});
    case Ratio: return formatRatio(value);
    case DataMoved: return formatTraffic({value});
    case FlopsPerByte: return formatIntensity({value});
    case Speed: return formatRate(FlopRate{value});
    case Rate: break;
    }
    return formatNumber(value);
}

std::string formatResultLike(ResultUnit unit, double value, double model) {
    switch (unit) {
    case Duration: return formatDurationInUnitOf({value}, {model});
    case Memory: return formatMemoryInUnitOf({value}, {model});
    case Energy: return formatEnergyInUnitOf(value, model);
    default: return formatResult(unit, value);
    }
}

} // namespace ridgepoint
