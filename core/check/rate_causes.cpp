#include "core/advice/ideas.h"
#include "core/check/suspects.h"
#include "core/explain/names.h"
#include "core/scenario/conflicts.h"
#include "core/text/format.h"
#include "core/text/phrase.h"
#include "core/text/rounding.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ridgepoint {
namespace {

constexpr std::size_t mostExplanations = 4;

bool explainsAll(const Explanation& found) {
    return gap(found.scenario, found.rate) <= std::log(plausibleRatio(found.scenario));
}

void suspectSwappedUnits(Suspects& suspects) {
    const auto [unit, value] = suspects.measured();
    const auto suspectUnit = [&](const Phrase& cause, MeasuredRate meant) {
        suspects.suspect(
            cause.text(), [](Scenario&) {}, meant);
    };
    if (countsSteps(unit)) {
        const RateUnit other = unit == RateUnit::SecondsPerStep ? RateUnit::StepsPerSecond : RateUnit::SecondsPerStep;
        suspectUnit(Phrase("Check", "The units may be swapped: progress bars switch between it/s and s/it."),
                    {other, value});
    } else if (unit == RateUnit::SamplesPerSecond && estimate(suspects.scenario()).tokensPerStep) {
        suspectUnit(Phrase("Check", "The number may count tokens, not samples."), {RateUnit::TokensPerSecond, value});
    }
}

void suspectFasterRun(Suspects& suspects, double ratio) {
    const Scenario& scenario = suspects.scenario();
    const RateUnit unit = suspects.measured().unit;
    if (countsSteps(unit) && trains(scenario)) {
        suspects.suspectReading(Phrase("Check", "Your trainer may count each micro-batch as an iteration."),
                                1 / static_cast<double>(scenario.training.accumulation));
    }
    suspectSwappedUnits(suspects);
    if (scenario.job == Job::Dpo && unit == RateUnit::SamplesPerSecond) {
        suspects.suspectReading(Phrase("Check", "The number may count both sides of each pair."), 0.5);
    }
    suspects.suspect(Phrase("Check", "The reference's scores may have been computed beforehand.").text(),
                     [](Scenario& changed) { changed.rl.reference = false; });
    for (const Idea& idea : narrowerPrecisions(AdviceDraft(scenario))) {
        const Precision precision = idea.scenario.training.precision;
        suspects.suspect(Phrase("Check", "The matmuls may run in {0}.").with(precisionLabel(precision)),
                         [&](Scenario& changed) { changed.training.precision = precision; });
    }
    suspects.suspectSetting(Phrase("Check", "The trainer may use hand-tuned kernels."), &Training::kernels,
                            Kernels::Tuned);
    suspects.suspectSetting(Phrase("Check", "It may be a LoRA run."), &Training::method, Method::Lora);
    suspects.suspectSetting(Phrase("Check", "Checkpointing may be off."), &Training::checkpointing,
                            Checkpointing::None);
    suspects.suspectSetting(Phrase("Check", "The scans may run in fused kernels."), &Training::scan, ScanKernel::Fused);
    suspects.suspectSetting(Phrase("Check", "Offloading may be off."), &Training::offload, EnumSet<Offload>{});
    suspects.suspectSetting(scenario.training.padding == Padding::Rows
                                ? Phrase("Check", "Packing may have been asked for, and not done.")
                                : Phrase("Check", "The samples may be packed."),
                            &Training::padding, Padding::Packed);
    suspects.suspect(Phrase("Check", "The machine may not have been shared.").text(),
                     [](Scenario& changed) { changed.sharing = {}; });

    const double devices = static_cast<double>(scenario.cluster.devices) * std::exp2(std::round(std::log2(ratio)));
    constexpr double oneNode = 8; // nobody mistakes a larger cluster for one device
    if (!countsSteps(unit) && devices <= std::min<double>(oneNode * scenario.cluster.devices, mostDevicesAdvised)) {
        suspects.suspect(Phrase("Check", "It may be the total of {0} devices.").with(formatExact(devices)),
                         [&](Scenario& changed) { changed.cluster.devices = static_cast<Count>(devices); });
    }
}

void suspectSlowSettings(Suspects& suspects) {
    const auto eager = Phrase("Check", "The trainer may run plain PyTorch, without compiled kernels.");
    const auto checkpointing = Phrase("Check", "Checkpointing may be on, as it is by default in many trainers.");
    suspects.suspectSetting(eager, &Training::kernels, Kernels::Eager);
    suspects.suspectSetting(checkpointing, &Training::checkpointing, Checkpointing::Full);
    suspects.suspectSetting(Phrase("Check", "Attention may run without FlashAttention."), &Training::attention,
                            Attention::Naive);
    suspects.suspectSetting(Phrase("Check", "The scans may run in plain PyTorch, for lack of their package."),
                            &Training::scan, ScanKernel::Plain);
    suspects.suspectSetting(Phrase("Check", "The matmuls may run in FP32, without mixed precision."),
                            &Training::precision, Precision::Fp32);
    suspects.suspectSetting(Phrase("Check", "Samples may be padded to the full length."), &Training::padding,
                            Padding::Fixed);
    const Training& training = suspects.scenario().training;
    if (training.kernels != Kernels::Eager && training.checkpointing != Checkpointing::Full) {
        suspects.suspect(Phrase("Check", "The trainer may run plain PyTorch with checkpointing.").text(),
                         [](Scenario& changed) {
                             changed.training.kernels = Kernels::Eager;
                             changed.training.checkpointing = Checkpointing::Full;
                         });
    }
}

/// Causes that can be made to match any slow rate, and so say least. They are listed last.
void suspectSlowSurroundings(Suspects& suspects, const Estimate& result) {
    const double share = speedRatio(suspects.measured(), result);
    const auto rounded = [](double value) { return roundedTo(value, 2); };
    constexpr double smallestShare = 0.01;
    const Sharing& sharing = suspects.scenario().sharing;
    if (std::min(sharing.compute, sharing.bandwidth) * share >= smallestShare) {
        suspects.suspect(Phrase("Check", "Other jobs or throttling may leave it {0} of the device.")
                             .with(formatPercent(sharing.compute * share)),
                         [&](Scenario& changed) {
                             changed.sharing.compute = rounded(sharing.compute * share);
                             changed.sharing.bandwidth = rounded(sharing.bandwidth * share);
                         });
    }
    Scenario starved = suspects.scenario();
    starved.training.inputGbS =
        rounded(inputBytes(result) / stepTimeAt(suspects.measured(), result) / gigabytePerSecond);
    if (!generates(starved) && isInRange(starved, "training.input_gb_s")) {
        suspects.suspect(Phrase("Check", "The data loader may not keep up.").text(),
                         [&](Scenario& changed) { changed = starved; });
    }
}

/// The fewest devices whose peaks allow the rate. Each keeps its batch, so they cannot explain the time of a step.
std::optional<Explanation> enoughDevices(Scenario scenario, MeasuredRate measured, const Estimate& result) {
    const double factor = std::ceil(stepFloor(scenario, result).time() / stepTimeAt(measured, result));
    const double devices = factor * static_cast<double>(scenario.cluster.devices);
    if (countsSteps(measured.unit) || devices > mostDevicesAdvised) {
        return std::nullopt;
    }
    scenario.cluster.devices = static_cast<Count>(devices);
    if (!isConsistent(scenario) || !isPossible(scenario, measured)) {
        return std::nullopt;
    }
    const Phrase text = Phrase("Check", "It may be the total of a cluster: it takes at least {0} of these devices.");
    return Explanation{text.with(formatExact(devices)), std::move(scenario), measured};
}

Explanation unsynchronisedTimer(const Scenario& scenario, MeasuredRate estimated) {
    const Phrase text =
        Phrase("Check", "The timer may not wait for the GPU, and so time only the launch of its kernels. "
                        "Call torch.cuda.synchronize() before reading the clock.");
    return {.sentence = text.text(), .scenario = scenario, .rate = estimated, .isCorrection = false};
}

std::vector<Explanation> explainFast(const Scenario& scenario, MeasuredRate measured, const Estimate& result) {
    Suspects suspects(scenario, measured);
    suspectFasterRun(suspects, speedRatio(measured, result));
    if (generates(scenario)) {
        suspectFasterGeneration(suspects, result);
    }
    std::vector<Explanation> found = suspects.nearestFirst();
    if (std::optional<Explanation> shorter = shortSamples(scenario, measured)) {
        found.insert(found.begin(), std::move(*shorter));
    }
    std::ranges::stable_partition(found, explainsAll);
    found.resize(std::min(found.size(), mostExplanations));
    if (!isPossible(scenario, measured) && std::ranges::none_of(found, explainsAll)) {
        if (std::optional<Explanation> cluster = enoughDevices(scenario, measured, result)) {
            found.push_back(std::move(*cluster));
        }
        found.push_back(unsynchronisedTimer(scenario, estimatedRate(measured.unit, result)));
    }
    return found;
}

std::vector<Explanation> explainSlow(const Scenario& scenario, MeasuredRate measured, const Estimate& result) {
    Suspects settings(scenario, measured);
    if (countsData(measured.unit)) {
        settings.suspectReading(Phrase("Check", "Your trainer may print the rate of one device."),
                                static_cast<double>(scenario.cluster.devices));
    }
    suspectSlowSettings(settings);
    if (generates(scenario)) {
        suspectSlowerGeneration(settings, result);
    }
    std::vector<Explanation> found = settings.nearestFirst();
    found.resize(std::min(found.size(), mostExplanations - 1));

    Suspects surroundings(scenario, measured);
    suspectSlowSurroundings(surroundings, result);
    std::ranges::move(surroundings.nearestFirst(), std::back_inserter(found));
    return found;
}

} // namespace

std::vector<Explanation> explainRate(const Scenario& scenario, MeasuredRate measured) {
    const Estimate result = estimate(scenario);
    std::vector<Explanation> found =
        (speedRatio(measured, result) > 1 ? explainFast : explainSlow)(scenario, measured, result);
    for (Explanation& explanation : found) {
        if (!explainsAll(explanation)) {
            explanation.sentence += ' ' + Phrase("Check", "That explains only part of the gap.").text();
        }
    }
    return found;
}

} // namespace ridgepoint
