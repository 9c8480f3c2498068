#include "core/accuracy/evidence.h"

#include "core/accuracy/constants_file.h"
#include "core/presets/hardware_presets.h"

#include <algorithm>

namespace ridgepoint {
namespace {

EnumSet<Gap> gapsOf(const Scenario& scenario, std::string_view leftOut) {
    const Training& training = scenario.training;
    const auto anyRunOnDevice = [&](auto test) {
        return std::ranges::any_of(publishedRuns(), [&](const PublishedRun& run) {
            return run.scenario.hardware.base == scenario.hardware.base && run.source != leftOut && test(run.scenario);
        });
    };
    const bool toSsd = !training.offload.empty() && training.offloadTo == OffloadTarget::Nvme;
    EnumSet<Gap> gaps;
    if (!runsLikePreset(scenario.hardware)) {
        gaps.set(Gap::CustomDevice);
    } else if (!anyRunOnDevice([](const Scenario&) { return true; })) {
        gaps.set(Gap::Device);
    } else if (offloadsModelState(scenario) && !toSsd && !scenario.hardware.unifiedMemory) {
        gaps.set(Gap::OffloadingOnDevice, !anyRunOnDevice(offloadsModelState));
    }
    gaps.set(Gap::Fp4, training.precision == Precision::Fp4);
    gaps.set(Gap::Ssd, toSsd);
    gaps.set(Gap::TwoOfFour, training.pruning == Pruning::TwoOfFour);
    gaps.set(Gap::StandIn, !scenario.model.standInFor.empty());
    gaps.set(Gap::Mamba, stacks(scenario.model.shape, EnumSet<BlockPart>::of(BlockPart::Mamba1, BlockPart::Mamba2)));
    gaps.set(Gap::SpreadExperts, expertParallel(scenario) > 1);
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

std::string evidenceLabel(Evidence evidence) {
    constexpr EnumArray<Evidence, Phrase> labels{{Phrase("Accuracy", "Backed by published runs"),
                                                  Phrase("Accuracy", "Near published runs"),
                                                  Phrase("Accuracy", "Far from published runs")}};
    return labels[evidence].text();
}

TimeRange likelyRange(const Scenario& scenario, const Estimate& result) {
    const Evidence evidence = backingOf(scenario).evidence;
    const double factor = rangeFactors()[evidence];
    return {result.trainingTime / factor, result.trainingTime * factor, evidence};
}

} // namespace ridgepoint
