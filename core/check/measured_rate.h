#pragma once

#include "core/cost/estimate.h"

#include <string_view>

namespace ridgepoint {

enum class RateUnit { TokensPerSecond, SamplesPerSecond, StepsPerSecond, SecondsPerStep, TotalSeconds };

/// A speed as a trainer prints it, over all devices. A step is an optimizer step.
struct MeasuredRate {
    RateUnit unit = RateUnit::TokensPerSecond;
    double value = 0;

    bool operator==(const MeasuredRate&) const = default;
};

/// "1,200 tokens/s", "3.5 samples/s", "2.1it/s", "4.8 s/it", a total such as "4h12m", or a progress line. Throws
/// InputError.
MeasuredRate parseMeasuredRate(std::string_view text);

/// Likewise where the unit is known, and may be left out.
MeasuredRate parseMeasuredRate(std::string_view text, RateUnit unit);

/// In the same form in every language, so that it can be saved and typed again.
std::string spellRate(MeasuredRate rate, int significantDigits = 6);

/// The step time that the rate stands for in this job. Throws InputError for tokens of a model that reads no text.
Seconds stepTimeAt(MeasuredRate rate, const Estimate& job);

/// The estimate's own speed in this unit.
MeasuredRate estimatedRate(RateUnit unit, const Estimate& job);

} // namespace ridgepoint
