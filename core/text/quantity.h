#pragma once

#include "core/base/quantities.h"

#include <optional>
#include <string>
#include <string_view>

// Numbers as people type them, read the same under any locale. Errors are InputError, and quote the text.
namespace ridgepoint {

/// A number that is still in decimal, so that "1.1B" and "4.8 TB/s" scale without a rounding error.
struct Decimal {
    std::string digits; // "-125" for -12.5
    int exponent = 0;   // of ten

    /// Infinite when it is too large or too small for a double.
    double value(int powerOfTen = 0) const;
};

/// Removes "2,048", "1_000", "-0.5" or "1e8" from the start of the text, if it is there. Throws for a decimal comma.
std::optional<Decimal> takeDecimal(std::string_view& text);

/// Whether it starts with a number such as "50.000", which is fifty thousand in much of the world. Its last
/// digit is a zero, so spellNumber() never gives one.
bool pointMayMeanThousands(std::string_view text);

/// Throws for such a text, if `number`, its reading with a decimal point, is below what people usually mean.
void requireClearPoint(std::string_view text, double number, double leastUsual);

/// Removes a multiplier such as k, M, B, T, "million" or 억 from the start of the text; gives its power of ten, or 0.
int takeMultiplier(std::string_view& text);

struct NumberAndUnit {
    double number = 0;
    std::string_view unit; // whatever follows, trimmed
};

/// "1.2k tokens/s" is 1200 and "tokens/s". The number is finite.
NumberAndUnit splitQuantity(std::string_view text);

/// "2,048", "4.0", "1e8", "100M", "8B", "1.5T". It is finite.
double parseNumber(std::string_view text);

/// For files and CSV: the shortest text that reads back as the same double, and whole numbers in full.
std::string spellNumber(double value);

/// "4h12m", "90 s", "1.5 days", "4:12:00": a time above zero. Throws InputError, also for a number without a unit.
Seconds parseDuration(std::string_view text);

} // namespace ridgepoint
