#pragma once

#include "core/check/measured_rate.h"
#include "core/explain/arithmetic.h"

namespace ridgepoint {

enum class RateVerdict { Plausible, Slow, Optimistic, Impossible };

std::string_view rateVerdictId(RateVerdict verdict);
std::string rateVerdictLabel(RateVerdict verdict);

/// A way in which the run may differ from its description.
struct Explanation {
    std::string sentence;
    Scenario scenario;        // the description, corrected
    MeasuredRate rate;        // the same measurement, as it reads in that scenario
    bool isCorrection = true; // otherwise only measuring again can settle it, and `rate` is the estimate
};

struct RateCheck {
    RateVerdict verdict = RateVerdict::Plausible;
    std::string summary;
    MeasuredRate measured;
    MeasuredRate estimated;                 // in the same unit, and without any calibration
    Seconds stepTime{};                     // that the measurement stands for
    double speedRatio = 1;                  // measured over estimated speed
    double shareOfPeak = 0;                 // above 1 where it is impossible for want of compute
    std::optional<double> shareOfBandwidth; // for a job that generates, where that is the tighter limit
    Intensity intensity{};                  // with `rate`, its place on the roofline
    FlopRate rate{};
    std::vector<ArithmeticLine> arithmetic;
    std::vector<Explanation> explanations; // the likeliest first; none for a plausible rate
    std::optional<Scenario> calibrated;    // whose estimate is the measured rate
    std::string calibrationNote;           // what calibrating does, or why it cannot be done
};

/// Tokens/s of generation are read as those of the decode alone, where they are nearer to that.
/// Throws InputError for a unit that does not apply to the model.
RateCheck checkRate(const Scenario& scenario, MeasuredRate measured);

/// Measured over estimated speed, and how far it may lie from 1, either way, before it needs explaining.
double speedRatio(MeasuredRate measured, const Estimate& result);
double plausibleRatio(const Scenario& scenario);

/// "Calibrated to 1,200 tokens/s: operations take 1.3x the modelled time."
std::string calibrationSentence(const Calibration& calibration);

/// What `check --json` prints. Each scenario in it is complete, and can be read back.
std::string writeCheck(const RateCheck& check);

/// Corrections of the scenario that bring its estimate nearer to the rate. Those that make it plausible come first,
/// short samples before the others; causes that could match any rate come last. An impossible rate always gets one.
std::vector<Explanation> explainRate(const Scenario& scenario, MeasuredRate measured);

/// A trainer that multiplies samples by the longest length reports tokens that were never there. This finds the
/// average length that would explain a fast rate, if one does.
std::optional<Explanation> shortSamples(Scenario scenario, MeasuredRate measured);

} // namespace ridgepoint
