#include "core/accuracy/evidence.h"

#include "core/accuracy/constants_file.h"
#include "core/cost/setup/engine_traits.h"
#include "core/presets/hardware_presets.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

bool generatesEagerly(const Scenario& scenario) {
    return generates(scenario) && engineTraits(scenario.generation.engine).eager;
}

void addTrainingGaps(const Scenario& scenario, EnumSet<Gap>& gaps) {
    const Training& training = scenario.training;
    gaps.set(Gap::Fp4, training.precision == Precision::Fp4);
    gaps.set(Gap::Ssd, !training.offload.empty() && training.offloadTo == OffloadTarget::Nvme);
    gaps.set(Gap::TwoOfFour, training.pruning == Pruning::TwoOfFour);
    gaps.set(Gap::Mamba, stacks(scenario.model.shape, BlockPart::Mamba1, BlockPart::Mamba2));
    gaps.set(Gap::SpreadExperts, expertParallel(scenario) > 1);
    gaps.set(Gap::Rl, rlJobs.has(scenario.job));
}

EnumSet<Gap> gapsOf(const Scenario& scenario, std::string_view leftOut) {
    const ModelShape& shape = scenario.model.shape;
    const auto anyRunOnDevice = [&](auto test) {
        return std::ranges::any_of(publishedRuns(), [&](const PublishedRun& run) {
            return run.scenario.hardware.base == scenario.hardware.base && run.source != leftOut && test(run.scenario);
        });
    };
    const Job backing = trains(scenario) ? Job::Supervised : Job::Generation;
    EnumSet<Gap> gaps;
    if (trains(scenario)) {
        addTrainingGaps(scenario, gaps);
    }
    if (!runsLikePreset(scenario.hardware)) {
        gaps.set(Gap::CustomDevice);
    } else if (!anyRunOnDevice([backing](const Scenario& run) { return run.job == backing; })) {
        gaps.set(Gap::Device);
    } else if (trains(scenario) && offloadsModelState(scenario) && !gaps.has(Gap::Ssd) &&
               !scenario.hardware.unifiedMemory) {
        gaps.set(Gap::OffloadingOnDevice, !anyRunOnDevice(offloadsModelState));
    }
    const bool isKnownDevice = !gaps.has(Gap::CustomDevice) && !gaps.has(Gap::Device);
    gaps.set(Gap::EagerOnDevice, isKnownDevice && generatesEagerly(scenario) && !anyRunOnDevice(generatesEagerly));
    gaps.set(Gap::UnusualCache, generates(scenario) && (hasScans(shape) || shape.latent.kvRank > 0));
    gaps.set(Gap::StandIn, !scenario.model.standInFor.empty());
    return gaps;
}

} // namespace

Backing backingOf(const Scenario& scenario, std::string_view leftOut) {
    constexpr double measuredWithin = 1;
    constexpr double nearWithin = 2.5;
    Backing backing{Evidence::Near, gapsOf(scenario, leftOut), nearestRuns(scenario, 1, leftOut).front()};
    const double distance = backing.nearest.distance();
    if (!backing.gaps.empty() || distance > nearWithin) {
        backing.evidence = Evidence::Extrapolated;
    } else if (distance <= measuredWithin && backing.nearest.run->scenario.hardware.base == scenario.hardware.base) {
        backing.evidence = Evidence::Measured;
    }
    return backing;
}

std::string_view evidenceId(Evidence evidence) {
    constexpr EnumArray<Evidence, std::string_view> ids{{"measured", "near", "extrapolated"}};
    return ids[evidence];
}

std::string evidenceLabel(Evidence evidence, Job job) {
    constexpr EnumArray<Evidence, Phrase> labels{{Phrase("Accuracy", "Backed by published runs"),
                                                  Phrase("Accuracy", "Near published runs"),
                                                  Phrase("Accuracy", "Far from published runs")}};
    return (rlJobs.has(job) ? Phrase("Accuracy", "Rough: few published runs") : labels[evidence]).text();
}

double rangeFactor(Evidence evidence, const Estimate& result) {
    if (result.job != Job::Generation) {
        return rangeFactors(result.job == Job::Supervised ? RunKind::Training : RunKind::Rl)[evidence];
    }
    return std::lerp(rangeFactors(RunKind::Generation)[evidence], rangeFactors(RunKind::Prefill)[evidence],
                     result.generation.value().firstToken / result.stepTime);
}

TimeRange likelyRange(const Scenario& scenario, const Estimate& result) {
    const Evidence evidence = backingOf(scenario).evidence;
    const double factor = rangeFactor(evidence, result);
    return {result.trainingTime / factor, result.trainingTime * factor, evidence};
}

} // namespace ridgepoint
