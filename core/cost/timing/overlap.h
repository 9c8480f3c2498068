#pragma once

#include "core/base/quantities.h"

#include <algorithm>
#include <cmath>

// Two things that run side by side overlap imperfectly: together they take the 4-norm of their times.
namespace ridgepoint {

constexpr double fourthPower(Seconds time) {
    const double square = time.value * time.value;
    return square * square;
}

/// The longer of the two when they differ much, and 19% more when they are equal.
inline Seconds smoothMax(Seconds a, Seconds b) {
    return {std::sqrt(std::sqrt(fourthPower(a) + fourthPower(b)))};
}

/// The part of smoothMax(a, b) that `a` accounts for: making `a` 1% shorter saves this share of 1%.
constexpr double shareOfFirst(Seconds a, Seconds b) {
    const double first = fourthPower(a);
    return first > 0 ? first / (first + fourthPower(b)) : 0;
}

/// What `hidden` adds when it runs behind `cover`.
inline Seconds uncovered(Seconds hidden, Seconds cover) {
    return std::max(Seconds{}, smoothMax(hidden, cover) - cover);
}

} // namespace ridgepoint
