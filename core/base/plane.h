#pragma once

#include <optional>

namespace ridgepoint {

/// In the units of the axes. On an axis of rows, y is the row's index.
struct ChartPoint {
    double x = 0;
    double y = 0;

    bool operator==(const ChartPoint&) const = default;
};

struct AxisRange {
    double low = 0;
    double high = 1;

    /// Whether an axis can be drawn over it.
    constexpr bool hasLength() const {
        constexpr double largest = 1e30;
        constexpr double finest = 1e-9; // of its ends, or ticks could not be told apart
        return low >= -largest && high <= largest && high - low > finest * (high > -low ? high : -low) + 1 / largest;
    }
    bool operator==(const AxisRange&) const = default;
};

/// An axis without one fits its marks.
struct AxisRanges {
    std::optional<AxisRange> x{};
    std::optional<AxisRange> y{};

    bool operator==(const AxisRanges&) const = default;
};

} // namespace ridgepoint
