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

/// What `hidden` adds when it runs behind `cover`.
inline Seconds uncovered(Seconds hidden, Seconds cover) {
    return std::max(Seconds{}, smoothMax(hidden, cover) - cover);
}

/// Likewise for the CPU's work, which comes in bursts and so hides less well: by the 3-norm.
inline Seconds uncoveredInBursts(Seconds hidden, Seconds cover) {
    const auto cubed = [](Seconds time) { return time.value * time.value * time.value; };
    const double both = std::cbrt(cubed(hidden) + cubed(cover));
    // Equal to both - cover, in which the last bit of a C library's cbrt() would outweigh a small remainder.
    return {both > 0 ? cubed(hidden) / (both * both + both * cover.value + cover.value * cover.value) : 0};
}

} // namespace ridgepoint
