#pragma once

#include <cmath>
#include <optional>

namespace ridgepoint {

/// The largest whole number from `least` to `most` that passes a test which all smaller ones pass.
template <typename Test>
std::optional<double> largestPassing(double least, double most, Test passes) {
    if (most < least || !passes(least)) {
        return std::nullopt;
    }
    double low = least;
    for (double high = std::floor(most) + 1; high - low > 1;) {
        const double middle = std::floor((low + high) / 2);
        (passes(middle) ? low : high) = middle;
    }
    return low;
}

} // namespace ridgepoint
