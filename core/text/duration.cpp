#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

struct TypedUnit {
    std::string_view spellings;
    double seconds;
};

constexpr auto typedUnits = std::to_array<TypedUnit>({{"ms millisecond milliseconds", 1e-3},
                                                      {"s sec secs second seconds 초", 1},
                                                      {"m min mins minute minutes 분", 60},
                                                      {"h hr hrs hour hours 시간", 3600},
                                                      {"d day days 일", 86400},
                                                      {"w week weeks 주", 7 * 86400},
                                                      {"y year years 년", 365 * 86400}});

std::optional<double> takeUnit(std::string_view& text) {
    const std::string word = lowerCased(text.substr(0, text.find_first_of("0123456789 ,.")));
    for (const TypedUnit& unit : typedUnits) {
        if (isAmong(word, unit.spellings)) {
            text.remove_prefix(word.size());
            text = trimmed(text.substr(text.starts_with(',') ? 1 : 0));
            return unit.seconds;
        }
    }
    return std::nullopt;
}

/// The ":12:00" after the hours. Two parts alone could be hours and minutes, or minutes and seconds.
std::optional<double> minutesAndSeconds(std::string_view text) {
    std::vector<std::string_view> parts = splitAt(text.substr(1), ":");
    if (parts.size() != 2) {
        return std::nullopt;
    }
    double total = 0;
    for (std::string_view& part : parts) {
        const std::optional<Decimal> number = takeDecimal(part);
        if (!number || !part.empty() || number->value() < 0 || number->value() >= 60) {
            return std::nullopt;
        }
        total = total * 60 + number->value();
    }
    return total;
}

std::optional<double> sumOfParts(std::string_view text) {
    double total = 0;
    while (!text.empty()) {
        const std::optional<Decimal> number = takeDecimal(text);
        if (!number || std::signbit(number->value())) {
            return std::nullopt;
        }
        if (text.starts_with(':')) {
            const std::optional<double> rest = minutesAndSeconds(text);
            return rest ? std::optional(total + number->value() * hour.value + *rest) : std::nullopt;
        }
        const std::optional<double> unit = takeUnit(text);
        if (!unit) {
            return std::nullopt;
        }
        total += number->value() * *unit;
    }
    return total;
}

} // namespace

Seconds parseDuration(std::string_view text) {
    const std::optional<double> seconds = sumOfParts(text);
    if (!seconds || !std::isfinite(*seconds) || *seconds <= 0) {
        throw InputError(
            Phrase("quantity", "{0} is not a length of time such as 90s, 45 min, 4h12m, 2 days or 4:12:00.")
                .with(inQuotes(text)));
    }
    return {*seconds};
}

} // namespace ridgepoint
