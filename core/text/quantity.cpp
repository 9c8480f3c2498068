#include "core/text/quantity.h"

#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <span>

namespace ridgepoint {
namespace {

struct Multiplier {
    std::string_view word;
    int powerOfTen;
};

constexpr auto multipliers = std::to_array<Multiplier>(
    {{"k", 3},       {"thousand", 3}, {"m", 6},         {"million", 6}, {"b", 9},     {"g", 9},     {"bn", 9},
     {"billion", 9}, {"t", 12},       {"trillion", 12}, {"백", 2},      {"천", 3},    {"만", 4},    {"십만", 5},
     {"백만", 6},    {"천만", 7},     {"억", 8},        {"십억", 9},    {"백억", 10}, {"천억", 11}, {"조", 12}});
constexpr std::array<std::string_view, 6> groupSeparators{",", "_", " ", "'", "\u00a0", "\u202f"};
constexpr std::array<std::string_view, 1> point{"."};
constexpr int hugeExponent = 100'000'000;

bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool takeMinus(std::string_view& text) {
    return !take(text, "+") && (take(text, "-") || take(text, "\u2212"));
}

/// One of the separators and exactly three digits.
std::string_view takeGroup(std::string_view& text, std::span<const std::string_view> separators) {
    for (const std::string_view separator : separators) {
        std::string_view rest = text;
        if (take(rest, separator)) {
            const std::string_view digits = takeDigits(rest);
            if (digits.size() == 3) {
                text = rest;
                return digits;
            }
        }
    }
    return {};
}

bool canLeadGroups(std::string_view digits) {
    return !digits.empty() && digits.size() <= 3 && digits.front() != '0';
}

/// A point separates thousands only where it comes twice, as in "1.000.000".
std::string takeWholePart(std::string_view& text) {
    std::string digits(takeDigits(text));
    if (canLeadGroups(digits)) {
        std::string_view ahead = text;
        const bool byPoints = !takeGroup(ahead, point).empty() && !takeGroup(ahead, point).empty();
        const auto separators = byPoints ? std::span<const std::string_view>(point) : groupSeparators;
        for (std::string_view group = takeGroup(text, separators); !group.empty();
             group = takeGroup(text, separators)) {
            digits += group;
        }
    }
    return digits;
}

int takeExponent(std::string_view& text) {
    std::string_view rest = text;
    if (!take(rest, "e") && !take(rest, "E")) {
        return 0;
    }
    const bool negative = takeMinus(rest);
    const std::string_view digits = takeDigits(rest);
    int exponent = 0;
    for (const char digit : digits) {
        exponent = std::min(exponent * 10 + (digit - '0'), hugeExponent);
    }
    text = digits.empty() ? text : rest;
    return negative ? -exponent : exponent;
}

InputError notANumber(std::string_view text) {
    return InputError(
        Phrase("quantity", "{0} is not a number such as 4, 0.5, 2,048, 1e8 or 100M.").with(inQuotes(text)));
}

} // namespace

double Decimal::value(int powerOfTen) const {
    const std::string text = fmt::format("{}e{}", digits, exponent + powerOfTen);
    // With no decimal point, the locale has no say. Apple's C++ library lacks from_chars() for doubles.
    const double number = std::strtod(text.c_str(), nullptr);
    const bool vanished = number == 0 && digits.find_first_of("123456789") != std::string::npos;
    return vanished || std::isinf(number) ? std::numeric_limits<double>::infinity() : number;
}

std::optional<Decimal> takeDecimal(std::string_view& text) {
    std::string_view rest = trimmed(text);
    const bool negative = takeMinus(rest);
    const std::string whole = takeWholePart(rest);
    const std::string_view fraction = take(rest, ".") ? takeDigits(rest) : std::string_view();
    if (whole.empty() && fraction.empty()) {
        return std::nullopt;
    }
    if (std::string_view after = rest; take(after, ",") && !takeDigits(after).empty()) {
        throw InputError(Phrase("quantity", "The comma in {0} is unclear. Write decimals with a point, as in 1.5; a "
                                            "comma may only separate thousands, as in 2,048.")
                             .with(inQuotes(text)));
    }
    const int exponent = takeExponent(rest);
    text = trimmed(rest);
    return Decimal{fmt::format("{}{}{}", negative ? "-" : "", whole, fraction),
                   exponent - static_cast<int>(fraction.size())};
}

bool pointMayMeanThousands(std::string_view text) {
    std::string_view rest = trimmed(text);
    take(rest, "$");
    const bool hasOneGroup = canLeadGroups(takeDigits(rest)) && takeGroup(rest, point).ends_with('0');
    const std::size_t length = rest.size();
    takeExponent(rest);
    return hasOneGroup && rest.size() == length && !rest.starts_with('.');
}

void requireClearPoint(std::string_view text, double number, double leastUsual) {
    if (number < leastUsual && pointMayMeanThousands(text)) {
        throw InputError(Phrase("quantity", "The point in {0} is unclear: it may separate thousands. Write {1} or {2}.")
                             .with(inQuotes(text), spellNumber(std::round(1000 * number)), spellNumber(number)));
    }
}

int takeMultiplier(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    const auto* found = std::ranges::find(multipliers, lowerCased(word), &Multiplier::word);
    if (found == multipliers.end()) {
        return 0;
    }
    text = trimmed(text.substr(word.size()));
    return found->powerOfTen;
}

NumberAndUnit splitQuantity(std::string_view text) {
    std::string_view rest = text;
    const std::optional<Decimal> decimal = takeDecimal(rest);
    if (!decimal) {
        throw notANumber(text);
    }
    const double number = decimal->value(takeMultiplier(rest));
    if (!std::isfinite(number)) {
        throw InputError(Phrase("quantity", "{0} is too large or too small to compute with.").with(inQuotes(text)));
    }
    return {number, rest};
}

double parseNumber(std::string_view text) {
    const NumberAndUnit quantity = splitQuantity(text);
    if (!quantity.unit.empty()) {
        throw notANumber(text);
    }
    return quantity.number;
}

std::string spellNumber(double value) {
    constexpr double largestExactWhole = 9e15;
    if (std::abs(value) < largestExactWhole && value == std::trunc(value)) {
        return fmt::to_string(static_cast<long long>(value));
    }
    return fmt::to_string(value);
}

} // namespace ridgepoint
