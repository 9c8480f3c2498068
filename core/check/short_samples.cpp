#include "core/base/largest_passing.h"
#include "core/check/check.h"
#include "core/check/step_floor.h"
#include "core/text/format.h"
#include "core/text/phrase.h"
#include "core/text/rounding.h"

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double shortestAverage = 32; // tokens; hardly any data set is shorter

/// The largest length from the shortest average to `most` that passes a test which all smaller ones pass, rounded down.
template <typename Test>
std::optional<double> longestPassing(double most, Test passes) {
    const std::optional<double> largest = largestPassing(shortestAverage, most, passes);
    return largest ? std::optional(roundedDownTo(*largest, 2)) : std::nullopt;
}

} // namespace

std::optional<Explanation> shortSamples(Scenario scenario, MeasuredRate measured) {
    const Estimate result = estimate(scenario);
    if (!result.tokensPerStep || generates(scenario)) {
        return std::nullopt;
    }
    const double ofASample = *result.tokensPerStep / result.samplesPerStep;
    const double counted = ofASample / (scenario.job == Job::Dpo ? 2 : 1);
    Training& training = scenario.training;
    MeasuredRate rate = measured;
    if (measured.unit == RateUnit::TokensPerSecond) {
        rate = {RateUnit::SamplesPerSecond, roundedTo(measured.value / ofASample, 4)};
    }
    if (!training.steps && !training.samples) {
        training.samples = std::ceil(result.steps * result.samplesPerStep / training.epochs);
        training.tokens.reset();
    }
    training.padding = training.padding == Padding::Fixed ? Padding::Packed : training.padding;
    const auto averaging = [&](double length) -> const Scenario& {
        training.averageSequence = length;
        return scenario;
    };
    const auto longest = longestPassing(counted, [&](double length) { return isPossible(averaging(length), rate); });
    const auto likely =
        longestPassing(counted, [&](double length) { return speedRatio(rate, estimate(averaging(length))) <= 1; });
    const bool wasPossible = isPossible(averaging(counted), rate);
    if (!longest || (wasPossible && !likely)) {
        return std::nullopt;
    }
    // Rounded down, the limit would be one that some possible lengths exceed.
    const double limit = *longest + std::max(1.0, std::pow(10.0, std::floor(std::log10(*longest)) - 1));
    auto text = Phrase("Check", "Your samples must average under {0} tokens, not the {1} that were counted.");
    if (wasPossible || (likely && limit >= counted)) {
        text = Phrase("Check", "Your samples may average about {2} tokens, not the {1} that were counted.");
    } else if (likely) {
        text = Phrase("Check", "Your samples must average under {0} tokens, not the {1} that were counted; about {2} "
                               "would match the estimate.");
    }
    return Explanation{
        text.with(formatExact(std::min(limit, counted)), formatExact(counted), formatExact(likely.value_or(0))),
        averaging(likely.value_or(*longest)), rate};
}

} // namespace ridgepoint
