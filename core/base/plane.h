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
    static constexpr double largestEnd = 1e30;

    double low = 0;
    double high = 1;

    /// Whether an axis can be drawn over it.
    constexpr bool hasLength() const {
        constexpr double finest = 1e-9; // of its ends, or ticks could not be told apart
        return low >= -largestEnd && high <= largestEnd &&
               high - low > finest * (high > -low ? high : -low) + 1 / largestEnd;
    }
    constexpr bool suitsALogAxis() const { return low >= 1 / largestEnd; }
    bool operator==(const AxisRange&) const = default;
};

/// An axis without one fits its marks.
struct AxisRanges {
    std::optional<AxisRange> x{};
    std::optional<AxisRange> y{};

    bool operator==(const AxisRanges&) const = default;
};

} // namespace ridgepoint
