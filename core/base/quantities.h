#pragma once

#include <utility> // for <compare>, which Qt 6.4's moc cannot read as its first header

namespace ridgepoint {

/// A double in base units (FLOP, byte, second), with the power of each in its type.
template <int FlopPower, int BytePower, int SecondPower>
struct Quantity {
    double value;

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
    constexpr Quantity& operator*=(double factor) { return *this = *this * factor; }

    friend constexpr bool operator<(Quantity a, Quantity b) { return a.value < b.value; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend constexpr Quantity operator*(Quantity a, double factor) { return {a.value * factor}; }
    friend constexpr Quantity operator*(double factor, Quantity a) { return {a.value * factor}; }
    friend constexpr Quantity operator/(Quantity a, double divisor) { return {a.value / divisor}; }
};

using Flops = Quantity<1, 0, 0>;
using Bytes = Quantity<0, 1, 0>;
using Seconds = Quantity<0, 0, 1>;
using FlopRate = Quantity<1, 0, -1>;
using ByteRate = Quantity<0, 1, -1>;
using Intensity = Quantity<1, -1, 0>;

template <int F1, int B1, int S1, int F2, int B2, int S2>
constexpr auto operator*(Quantity<F1, B1, S1> a, Quantity<F2, B2, S2> b) {
    return Quantity<F1 + F2, B1 + B2, S1 + S2>{a.value * b.value};
}

/// Like quantities divide to a plain ratio.
template <int F1, int B1, int S1, int F2, int B2, int S2>
constexpr auto operator/(Quantity<F1, B1, S1> a, Quantity<F2, B2, S2> b) {
    if constexpr (F1 == F2 && B1 == B2 && S1 == S2) {
        return a.value / b.value;
    } else {
        return Quantity<F1 - F2, B1 - B2, S1 - S2>{a.value / b.value};
    }
}

inline constexpr Bytes gibibyte{1024.0 * 1024.0 * 1024.0};
inline constexpr Bytes mebibyte{1024.0 * 1024.0};
inline constexpr ByteRate gigabytePerSecond{1e9};
inline constexpr FlopRate teraflopPerSecond{1e12};
inline constexpr Seconds microsecond{1e-6};
inline constexpr Seconds hour{3600};

static_assert(Flops{6} / FlopRate{3} == Seconds{2});
static_assert(Intensity{2} * ByteRate{3} == FlopRate{6});
static_assert(Bytes{6} / Bytes{3} == 2.0);

} // namespace ridgepoint
