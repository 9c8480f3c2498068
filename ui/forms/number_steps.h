#pragma once

#include "core/schema/setting.h"

namespace ridgepoint {

/// The next round value up or down, within the setting's range: powers of two for a count, tenths for a share,
/// and 1, 2, 5, 10 for the rest.
double steppedValue(const Setting& setting, double value, bool up);

/// Maps the positions of a slider to values on a logarithmic scale.
struct SliderScale {
    static constexpr int lastPosition = 400;

    double lowest = 1;
    double highest = 10;

    /// Rounded to three digits, so that a drag gives values that one would type.
    double valueAt(int position) const;
    int positionOf(double value) const;
};

/// A slider from 1 to 65,536 that lands on each power of two.
struct DoublingScale {
    static constexpr int positionsPerDoubling = 4;
    static constexpr int lastPosition = 16 * positionsPerDoubling;

    static double valueAt(int position);
    static int positionOf(double value);
};

/// For the settings that have a slider. Their fields take values beyond its ends.
std::optional<SliderScale> sliderScale(const Setting& setting);

} // namespace ridgepoint
