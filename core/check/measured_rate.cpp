#include "core/check/measured_rate.h"

#include "core/logs/log_reader.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <algorithm>

namespace ridgepoint {
namespace {

// Far beyond any real run, and far from what would overflow.
constexpr double smallestRate = 1e-9;
constexpr double largestRate = 1e15;

struct Spellings {
    RateUnit unit;
    std::string_view above; // the words before the slash, the usual one first
    std::string_view below;
};

constexpr std::string_view secondWords = "s sec secs second seconds 초";
constexpr std::string_view stepWords = "it its iter iters iteration iterations step steps 스텝";
constexpr std::array spellings{
    Spellings{RateUnit::TokensPerSecond, "tokens token tok toks t 토큰", secondWords},
    Spellings{RateUnit::SamplesPerSecond, "samples sample examples images img imgs sequences seq 샘플", secondWords},
    Spellings{RateUnit::StepsPerSecond, stepWords, secondWords},
    Spellings{RateUnit::SecondsPerStep, secondWords, stepWords}};

std::optional<MeasuredRate> withUnit(double number, std::string_view unit) {
    const std::string lower = lowerCased(unit);
    std::vector<std::string_view> words = splitAt(lower, "/ _");
    std::erase_if(words, [](std::string_view word) { return word.empty() || word == "per"; });
    if (words.size() != 2) {
        return std::nullopt;
    }
    if (words[0] == "ms" && isAmong(words[1], stepWords)) {
        return MeasuredRate{RateUnit::SecondsPerStep, number / 1000};
    }
    for (const Spellings& spelling : spellings) {
        if (isAmong(words[0], spelling.above) && isAmong(words[1], spelling.below)) {
            return MeasuredRate{spelling.unit, number};
        }
    }
    return std::nullopt;
}

MeasuredRate inRange(MeasuredRate rate, std::string_view text) {
    constexpr double fewestUsualTokens = 20; // a second: a 70B model on a Spark trains on more
    requireClearPoint(text, rate.value, rate.unit == RateUnit::TokensPerSecond ? fewestUsualTokens : 0);
    if (rate.value < smallestRate || rate.value > largestRate) {
        throw InputError(
            Phrase("Check", "{0} is out of range. Use a number above zero, from 1e-9 to 1e15.").with(inQuotes(text)));
    }
    return rate;
}

/// What the rate counts of one step, or for a total the steps of the run.
double countPerStep(RateUnit unit, const Estimate& job) {
    if (unit == RateUnit::TokensPerSecond && !job.tokensPerStep) {
        throw InputError(
            Phrase("Check", "This model reads no text, so it has no rate in tokens. Give samples/s.").text());
    }
    switch (unit) {
    case RateUnit::TokensPerSecond: return *job.tokensPerStep;
    case RateUnit::SamplesPerSecond: return job.samplesPerStep;
    case RateUnit::TotalSeconds: return job.steps;
    default: return 1;
    }
}

bool isTime(RateUnit unit) {
    return unit == RateUnit::SecondsPerStep || unit == RateUnit::TotalSeconds;
}

} // namespace

MeasuredRate parseMeasuredRate(std::string_view text) {
    if (const std::optional<double> step = looksLikeLog(text) ? stepSecondsOf(readLog(text)) : std::nullopt) {
        return inRange({RateUnit::SecondsPerStep, *step}, text);
    }
    const NumberAndUnit quantity = splitQuantity(text);
    if (const std::optional<MeasuredRate> rate = withUnit(quantity.number, quantity.unit)) {
        return inRange(*rate, text);
    }
    Seconds total{};
    try {
        total = parseDuration(text);
    } catch (const InputError&) {
        throw InputError(Phrase("Check", "{0} needs a unit: tokens/s, samples/s, it/s or s/it, or else give a total "
                                         "time such as 4h12m.")
                             .with(inQuotes(text)));
    }
    return inRange({RateUnit::TotalSeconds, total.value}, text);
}

MeasuredRate parseMeasuredRate(std::string_view text, RateUnit unit) {
    if (looksLikeLog(text)) {
        return parseMeasuredRate(text);
    }
    if (unit == RateUnit::TotalSeconds) {
        return inRange({unit, parseDuration(text).value}, text);
    }
    const NumberAndUnit quantity = splitQuantity(text);
    if (const auto rate = withUnit(quantity.number, quantity.unit); rate && rate->unit == unit) {
        return inRange(*rate, text);
    }
    if (unit == RateUnit::SecondsPerStep && !quantity.unit.empty()) {
        return inRange({unit, parseDuration(text).value}, text);
    }
    return inRange({unit, parseNumber(text)}, text);
}

std::string spellRate(MeasuredRate rate, int significantDigits) {
    if (rate.unit == RateUnit::TotalSeconds) {
        const bool inHours = rate.value >= hour.value;
        return formatNumber(inHours ? rate.value / hour.value : rate.value, significantDigits) +
               (inHours ? " h" : " s");
    }
    const Spellings& spelling = *std::ranges::find(spellings, rate.unit, &Spellings::unit);
    return fmt::format("{} {}/{}", formatNumber(rate.value, significantDigits), splitAt(spelling.above, " ").front(),
                       splitAt(spelling.below, " ").front());
}

Seconds stepTimeAt(MeasuredRate rate, const Estimate& job) {
    const double count = countPerStep(rate.unit, job);
    return {isTime(rate.unit) ? rate.value / count : count / rate.value};
}

MeasuredRate estimatedRate(RateUnit unit, const Estimate& job) {
    const double count = countPerStep(unit, job);
    return {unit, isTime(unit) ? job.stepTime.value * count : count / job.stepTime.value};
}

} // namespace ridgepoint
