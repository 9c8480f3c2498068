#include "core/text/format.h"

#include "core/text/phrase.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace ridgepoint {
namespace {

constexpr std::array countSuffixes{"", "k", "M", "B", "T"};
constexpr std::array metricPrefixes{"", "k", "M", "G", "T", "P", "E", "Z", "Y"};
constexpr std::array binaryPrefixes{"", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"};

/// Two significant digits, and three from 100 on, where the third takes no more room.
int briefDigits(double value) {
    return std::abs(value) < 100 ? 2 : 3;
}

int threeDigits(double /*value*/) {
    return 3;
}

std::string formatBrief(double value) {
    return formatNumber(value, briefDigits(value));
}

std::string withThousandsSeparators(std::string digits) {
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

/// The number, then `separator`, the prefix of its magnitude, or of that of `model`, and `unit`.
std::string formatScaled(double value, double step, std::span<const char* const> prefixes, int (*digits)(double),
                         const char* separator, const char* unit, std::optional<double> model = std::nullopt) {
    constexpr double roundsToFourDigits = 999.5;
    std::size_t prefix = 0;
    double size = std::abs(model.value_or(value));
    while (std::isfinite(size) && size >= roundsToFourDigits && prefix + 1 < prefixes.size()) {
        size /= step;
        value /= step;
        ++prefix;
    }
    return fmt::format("{}{}{}{}", formatNumber(value, digits(value)), separator, prefixes[prefix], unit);
}

std::string formatMetric(double value, int (*digits)(double), const char* unit) {
    return formatScaled(value, 1000, metricPrefixes, digits, " ", unit);
}

struct TimeUnit {
    double seconds;
    double usedFrom; // in seconds; past one of the unit, because "90 min" says more than "1.5 h"
    Phrase pattern;
};

constexpr double day = 24 * hour.value;
constexpr double year = 365.25 * day;
constexpr std::array timeUnits{
    TimeUnit{1e-9, 0, Phrase("units", "{0} ns")},         TimeUnit{1e-6, 0.9995e-6, Phrase("units", "{0} µs")},
    TimeUnit{1e-3, 0.9995e-3, Phrase("units", "{0} ms")}, TimeUnit{1, 0.9995, Phrase("units", "{0} s")},
    TimeUnit{60, 99.5, Phrase("units", "{0} min")},       TimeUnit{hour.value, 99.5 * 60, Phrase("units", "{0} h")},
    TimeUnit{day, 3 * day, Phrase("units", "{0} days")},  TimeUnit{year, 2 * year, Phrase("units", "{0} years")},
};

const TimeUnit& unitFor(Seconds time) {
    const double size = time.value == 0 || !std::isfinite(time.value) ? 1 : std::abs(time.value);
    return *std::find_if(timeUnits.rbegin(), timeUnits.rend(),
                         [size](const TimeUnit& unit) { return size >= unit.usedFrom; });
}

} // namespace

std::string formatNumber(double value, int significantDigits) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "–" : (value < 0 ? "-∞" : "∞");
    }
    // fmt rounds in decimal, which arithmetic on doubles cannot do exactly; what is left is to move the point.
    const std::string scientific = fmt::format("{:.{}e}", std::abs(value), std::max(significantDigits, 1) - 1);
    const std::size_t mark = scientific.find('e');
    const int wholeDigits = std::stoi(scientific.substr(mark + 1)) + 1;
    std::string digits = scientific.substr(0, mark);
    std::erase(digits, '.');
    if (wholeDigits < 1) {
        digits.insert(0, 1 - wholeDigits, '0');
    }
    const std::size_t point = std::max(wholeDigits, 1);
    digits.resize(std::max(digits.find_last_not_of('0') + 1, point), '0');

    const std::string whole = (value < 0 ? "-" : "") + withThousandsSeparators(digits.substr(0, point));
    return digits.size() > point ? whole + '.' + digits.substr(point) : whole;
}

std::string formatExact(double count) {
    constexpr int digitsOfADouble = 17;
    return formatNumber(std::round(count), digitsOfADouble);
}

std::string formatCount(double count) {
    return formatScaled(count, 1000, countSuffixes, threeDigits, "", "");
}

std::string formatTick(double value) {
    return formatScaled(value, 1000, metricPrefixes, threeDigits, "", "");
}

std::string formatPercent(double share) {
    const double percent = 100 * share;
    return formatBrief(std::abs(percent) < 1 ? std::round(10 * percent) / 10 : percent) + '%';
}

std::string formatShare(double share) {
    constexpr double least = 0.001;
    return share > 0 && share < least / 2 ? '<' + formatPercent(least) : formatPercent(share);
}

std::string formatRatio(double ratio) {
    const bool wouldHideTheGain = ratio > 1 && ratio < 1.1;
    return Phrase("units", "{0}x").with(wouldHideTheGain ? formatNumber(ratio) : formatBrief(ratio));
}

std::string formatDuration(Seconds time) {
    return formatDurationInUnitOf(time, time);
}

std::string formatDurationInUnitOf(Seconds time, Seconds model) {
    const TimeUnit& unit = unitFor(model);
    return unit.pattern.with(formatBrief(time.value / unit.seconds));
}

std::string formatDurationRange(Seconds low, Seconds high) {
    const TimeUnit& unit = unitFor((low + high) / 2);
    const std::string from = formatBrief(low.value / unit.seconds);
    const std::string to = formatBrief(high.value / unit.seconds);
    return unit.pattern.with(from == to ? from : from + "–" + to);
}

Seconds durationUnit(Seconds time) {
    return {unitFor(time).seconds};
}

std::string formatDurationLike(Seconds time, Seconds model) {
    const TimeUnit& unit = unitFor(model);
    return unit.pattern.with(formatNumber(time.value / unit.seconds, 9));
}

std::string formatMemory(Bytes capacity) {
    return formatMemoryInUnitOf(capacity, capacity);
}

std::string formatMemoryInUnitOf(Bytes capacity, Bytes model) {
    return formatScaled(capacity.value, 1024, binaryPrefixes, briefDigits, " ", "B", model.value);
}

std::string formatTraffic(Bytes moved) {
    return formatMetric(moved.value, briefDigits, "B");
}

std::string formatFlops(Flops work) {
    return formatMetric(work.value, threeDigits, "FLOP");
}

std::string formatRate(FlopRate rate) {
    return formatMetric(rate.value, threeDigits, "FLOP/s");
}

std::string formatRate(ByteRate rate) {
    return formatMetric(rate.value, threeDigits, "B/s");
}

std::string formatThroughput(double perSecond, bool ofTokens) {
    return (ofTokens ? Phrase("Verdict", "{0} tokens/s") : Phrase("Verdict", "{0} samples/s"))
        .with(formatNumber(perSecond));
}

std::string formatIntensity(Intensity intensity) {
    return Phrase("units", "{0} FLOP/byte").with(formatBrief(intensity.value));
}

std::string formatEnergy(double joules) {
    return formatEnergyInUnitOf(joules, joules);
}

std::string formatEnergyInUnitOf(double joules, double model) {
    return formatScaled(joules / hour.value, 1000, metricPrefixes, briefDigits, " ", "Wh", model / hour.value);
}

std::string formatDollars(double dollars) {
    const double size = std::abs(dollars);
    const char* sign = dollars < 0 ? "-" : "";
    if (size >= 0.01 && size < 9.995) {
        return fmt::format("{}${:.2f}", sign, size);
    }
    return fmt::format("{}${}", sign, size < 0.01 ? formatNumber(size, 1) : formatBrief(size));
}

} // namespace ridgepoint
