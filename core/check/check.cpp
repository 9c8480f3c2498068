#include "core/check/check.h"

#include "core/accuracy/evidence.h"
#include "core/check/step_floor.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <cmath>
#include <utility>

namespace ridgepoint {
namespace {

constexpr double smallestTimeFactor = 0.01;
constexpr double largestTimeFactor = 1000;

RateVerdict judge(const RateCheck& check, const Scenario& scenario, const StepFloor& floor) {
    if (check.stepTime < floor.time()) {
        return RateVerdict::Impossible;
    }
    const double plausible = plausibleRatio(scenario);
    if (check.speedRatio > plausible) {
        return RateVerdict::Optimistic;
    }
    return check.speedRatio < 1 / plausible ? RateVerdict::Slow : RateVerdict::Plausible;
}

std::string summarizeImpossible(const RateCheck& check, const StepFloor& floor) {
    constexpr double readsAsMultiple = 1.5;
    const double excess = floor.time() / check.stepTime;
    const bool lacksCompute = floor.memoryTime < floor.computeTime;
    const std::string measured = spellRate(check.measured);
    const std::string estimated = spellRate(check.estimated, 3);
    if (excess < readsAsMultiple) {
        const Phrase text =
            lacksCompute
                ? Phrase("Check", "For the job as it is described, {0} would take {1} of the device's peak "
                                  "compute. The estimate is {2}, so the run must differ from its description.")
                : Phrase("Check", "For the job as it is described, {0} would take {1} of the device's memory "
                                  "bandwidth. The estimate is {2}, so the run must differ from its description.");
        // Rounded up, so that it never reads as 100%.
        return text.with(measured, formatNumber(std::ceil(1000 * excess) / 10, 4) + '%', estimated);
    }
    const Phrase text =
        lacksCompute ? Phrase("Check", "For the job as it is described, {0} would take {1} the device's peak "
                                       "compute. The estimate is {2}, so the run must differ from its description.")
                     : Phrase("Check", "For the job as it is described, {0} would take {1} the device's memory "
                                       "bandwidth. The estimate is {2}, so the run must differ from its description.");
    return text.with(measured, formatRatio(excess), estimated);
}

std::string summarize(const RateCheck& check, const StepFloor& floor, Job job) {
    const std::string measured = spellRate(check.measured);
    const std::string estimated = spellRate(check.estimated, 3);
    const std::string share = formatPercent(check.shareOfPeak);
    switch (check.verdict) {
    case RateVerdict::Plausible:
        return (rlJobs.has(job)
                    ? Phrase("Check",
                             "{0} is within the wide range around the estimate of {1}, and is {2} of the peak.")
                    : Phrase("Check", "{0} agrees with the estimate of {1}, and is {2} of the peak."))
            .with(measured, estimated, share);
    case RateVerdict::Slow:
        return Phrase("Check", "{0} is {3} slower than the estimate of {1}, and {2} of the peak.")
            .with(measured, estimated, share, formatRatio(1 / check.speedRatio));
    case RateVerdict::Optimistic:
        return Phrase("Check", "{0} is {3} faster than the estimate of {1}. At {2} of the peak, it is not ruled out.")
            .with(measured, estimated, share, formatRatio(check.speedRatio));
    case RateVerdict::Impossible: break;
    }
    return summarizeImpossible(check, floor);
}

std::string stepSum(const RateCheck& check, const Estimate& result) {
    const std::string rate = spellRate(check.measured);
    std::string step = formatDuration(check.stepTime);
    switch (check.measured.unit) {
    case RateUnit::TokensPerSecond:
        return quotient(Phrase("Check", "{0} tokens").with(formatExact(*result.tokensPerStep)), rate, step);
    case RateUnit::SamplesPerSecond:
        return quotient(Phrase("Check", "{0} samples").with(formatExact(result.samplesPerStep)), rate, step);
    case RateUnit::StepsPerSecond: return quotient("1", rate, step);
    case RateUnit::TotalSeconds:
        return quotient(rate, Phrase("Check", "{0} steps").with(formatExact(result.steps)), step);
    case RateUnit::SecondsPerStep: break;
    }
    return step;
}

std::vector<ArithmeticLine> arithmeticOf(const RateCheck& check, const Estimate& result, const StepFloor& floor) {
    const std::string step = formatDuration(check.stepTime);
    const std::string needed = formatRate(floor.matmulWork / check.stepTime);
    std::vector<ArithmeticLine> lines{
        {Phrase("Check", "One step").text(), stepSum(check, result)},
        {Phrase("Check", "Matmuls on one device").text(), quotient(formatFlops(floor.matmulWork), step, needed)},
        {Phrase("Check", "Share of the peak").text(),
         quotient(needed, formatRate(floor.matmulWork / floor.computeTime), formatPercent(check.shareOfPeak))}};
    if (floor.computeTime < floor.memoryTime) {
        const std::string reading = formatRate(floor.weightTraffic / check.stepTime);
        const Phrase read = result.generation ? Phrase("Check", "Reading the weights and the cache")
                                              : Phrase("Check", "Reading the weights");
        lines.push_back({read.text(), quotient(formatTraffic(floor.weightTraffic), step, reading)});
        lines.push_back({Phrase("Check", "Share of the bandwidth").text(),
                         quotient(reading, formatRate(floor.weightTraffic / floor.memoryTime),
                                  formatPercent(floor.memoryTime / check.stepTime))});
    }
    return lines;
}

/// By bisection, because estimate() keeps each operation under the device's peaks, and so is not linear in the factor.
std::optional<Scenario> calibratedTo(Scenario scenario, MeasuredRate measured, Seconds stepTime) {
    constexpr int halvings = 48;
    constexpr double tolerance = 1e-6;
    double low = smallestTimeFactor;
    double high = largestTimeFactor;
    scenario.calibration = Calibration{1, spellRate(measured)};
    for (int halving = 0; halving < halvings; ++halving) {
        double& factor = scenario.calibration->timeFactor;
        factor = std::sqrt(low * high);
        (estimate(scenario).stepTime < stepTime ? low : high) = factor;
    }
    const bool matches = std::abs(estimate(scenario).stepTime / stepTime - 1) < tolerance;
    return matches ? std::optional(std::move(scenario)) : std::nullopt;
}

Phrase calibrationNote(const RateCheck& check) {
    if (check.calibrated) {
        return Phrase("Check", "Calibrating scales this scenario and its what-ifs to the measurement.");
    }
    return check.verdict == RateVerdict::Slow
               ? Phrase("Check", "It is too far from the estimate to calibrate. Correct the description first.")
               : Phrase("Check", "These settings cannot reach that rate even at the device's peaks, so it cannot "
                                 "calibrate them. Correct the description first.");
}

} // namespace

std::string_view rateVerdictId(RateVerdict verdict) {
    constexpr EnumArray<RateVerdict, std::string_view> ids{{"plausible", "slow", "optimistic", "impossible"}};
    return ids[verdict];
}

std::string rateVerdictLabel(RateVerdict verdict) {
    constexpr EnumArray<RateVerdict, Phrase> labels{{Phrase("Check", "Plausible"), Phrase("Check", "Slow"),
                                                     Phrase("Check", "Optimistic"),
                                                     Phrase("Check", "Impossible as described")}};
    return labels[verdict].text();
}

namespace {

RateCheck checkAsDescribed(const Scenario& described, MeasuredRate measured) {
    const Estimate result = estimate(described);
    const StepFloor floor = stepFloor(described, result);
    const WorkTotal step = stepTotal(result);

    RateCheck check;
    check.measured = measured;
    check.estimated = estimatedRate(measured.unit, result);
    check.stepTime = stepTimeAt(measured, result);
    check.speedRatio = speedRatio(measured, result);
    check.shareOfPeak = floor.computeTime / check.stepTime;
    check.intensity = step.intensity();
    check.rate = step.flops / check.stepTime;
    check.verdict = judge(check, described, floor);
    if (check.verdict != RateVerdict::Impossible) {
        check.calibrated = calibratedTo(described, measured, check.stepTime);
    }
    if (rlJobs.has(described.job) && check.verdict == RateVerdict::Plausible && !check.calibrated) {
        check.verdict = RateVerdict::Optimistic; // their range is wide enough to reach beyond the peaks
    }
    if (generates(described) && floor.computeTime < floor.memoryTime) {
        check.shareOfBandwidth = floor.memoryTime / check.stepTime;
    }
    check.summary = summarize(check, floor, described.job);
    if (check.shareOfBandwidth && check.verdict != RateVerdict::Impossible) {
        check.summary += ' ' + Phrase("Check", "Decoding at that rate takes at least {0} of the memory bandwidth.")
                                   .with(formatPercent(*check.shareOfBandwidth));
    }
    if (!result.memory.fits) {
        check.summary += ' ' + Phrase("Check", "As it is described, the job would not fit in memory.").text();
    }
    check.arithmetic = arithmeticOf(check, result, floor);
    if (check.verdict != RateVerdict::Plausible) {
        check.explanations = explainRate(described, measured);
    }
    check.calibrationNote = calibrationNote(check).text();
    return check;
}

/// Engines print either rate. Where the two are about the same, nothing is gained by guessing.
bool countsDecodeAlone(const Scenario& scenario, MeasuredRate measured) {
    constexpr double apart = 1.1;
    if (trains(scenario) || measured.unit != RateUnit::TokensPerSecond) {
        return false;
    }
    const Generated generated = estimate(scenario).generation.value();
    return measured.value > std::sqrt(generated.outputRate * generated.decodeRate) &&
           (generated.decodeRate > apart * generated.outputRate || !isPossible(scenario, measured));
}

/// As if the prompt were in the cache already. The scenarios that it suggests get theirs back.
RateCheck checkDecode(Scenario scenario, MeasuredRate measured) {
    const Generation given = scenario.generation;
    scenario.generation.context += std::exchange(scenario.generation.prompt, 0);
    RateCheck check = checkAsDescribed(scenario, measured);
    check.summary = Phrase("Check", "The rate is read as that of the decode alone.").text() + ' ' + check.summary;
    const auto restorePrompt = [&given](Scenario& suggested) {
        suggested.generation.context = given.context;
        suggested.generation.prompt = given.prompt;
    };
    std::ranges::for_each(check.explanations, restorePrompt, &Explanation::scenario);
    if (check.calibrated) {
        restorePrompt(*check.calibrated);
    }
    return check;
}

} // namespace

RateCheck checkRate(const Scenario& scenario, MeasuredRate measured) {
    Scenario described = scenario;
    described.calibration.reset();
    return countsDecodeAlone(described, measured) ? checkDecode(described, measured)
                                                  : checkAsDescribed(described, measured);
}

double speedRatio(MeasuredRate measured, const Estimate& result) {
    return result.stepTime / stepTimeAt(measured, result);
}

double plausibleRatio(const Scenario& scenario) {
    constexpr double beyondRange = 1.1; // since one real run in five lies outside the range
    return rangeFactor(backingOf(scenario).evidence, estimate(scenario)) * beyondRange;
}

std::string calibrationSentence(const Calibration& calibration) {
    return Phrase("Check", "Calibrated to {0}: operations take {1} the modelled time.")
        .with(calibration.measured, formatRatio(calibration.timeFactor));
}

} // namespace ridgepoint
