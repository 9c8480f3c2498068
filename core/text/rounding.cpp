#include "core/text/rounding.h"

#include "core/text/format.h"

#include <cmath>

namespace ridgepoint {
namespace {

double toDigits(double value, int digits, double (*toWhole)(double)) {
    constexpr double largestExactPower = 22;
    const double shift = digits - 1 - std::floor(std::log10(std::abs(value)));
    if (!std::isfinite(shift) || std::abs(shift) > largestExactPower) {
        return value;
    }
    // Negative powers of ten are not exact, so they are never used as a factor.
    const double scale = std::pow(10.0, std::abs(shift));
    return shift >= 0 ? toWhole(value * scale) / scale : toWhole(value / scale) * scale;
}

} // namespace

double roundedTo(double value, int digits) {
    return toDigits(value, digits, [](double scaled) { return std::round(scaled); });
}

double roundedDownTo(double value, int digits) {
    return toDigits(value, digits, [](double scaled) { return std::floor(scaled); });
}

std::string formatCloseDuration(Seconds time) {
    const Seconds unit = durationUnit(time);
    return formatDurationLike(unit * roundedTo(time / unit, 3), time);
}

} // namespace ridgepoint
