#include "ui/forms/number_steps.h"

#include "core/presets/sized_model.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr double slack = 1e-9; // so that a value on a rung counts as on it

double nextMultiple(double value, bool up) {
    return up ? std::floor(value + slack) + 1 : std::ceil(value - slack) - 1;
}

double nextOneTwoFive(double value, bool up) {
    const double decade = std::pow(10.0, std::floor(std::log10(value) + slack));
    constexpr std::array rungs{0.5, 1.0, 2.0, 5.0, 10.0};
    const double mantissa = value / decade;
    const auto* above = std::ranges::upper_bound(rungs, up ? mantissa + slack : mantissa - slack);
    return decade * *std::clamp(up ? above : above - 1, rungs.begin(), rungs.end() - 1);
}

} // namespace

double steppedValue(const Setting& setting, double value, bool up) {
    double next = 0;
    if (setting.unit == Unit::Share) {
        next = nextMultiple(value * 10, up) / 10;
    } else if (value <= 0) {
        next = up ? 1 : 0;
    } else if (setting.countsInPowersOfTwo ||
               (setting.type == SettingType::Integer && setting.maximum < 1e9)) { // not sizes of models or of data
        next = std::floor(std::exp2(nextMultiple(std::log2(value), up)));
    } else {
        next = nextOneTwoFive(value, up);
    }
    return std::clamp(next, setting.minimum, setting.maximum);
}

double SliderScale::valueAt(int position) const {
    const double value = lowest * std::pow(highest / lowest, static_cast<double>(position) / lastPosition);
    const double lastDigit = std::max(1.0, std::pow(10.0, std::floor(std::log10(value)) - 2));
    return std::round(value / lastDigit) * lastDigit;
}

int SliderScale::positionOf(double value) const {
    const double share = std::log(std::clamp(value, lowest, highest) / lowest) / std::log(highest / lowest);
    return static_cast<int>(std::lround(share * lastPosition));
}

double DoublingScale::valueAt(int position) {
    return std::round(std::exp2(static_cast<double>(position) / positionsPerDoubling));
}

int DoublingScale::positionOf(double value) {
    return static_cast<int>(std::lround(std::log2(value) * positionsPerDoubling));
}

std::optional<SliderScale> sliderScale(const Setting& setting) {
    if (setting.key == "hardware.bandwidth_gb_s") {
        return SliderScale{50, 20000}; // from a laptop's DDR to twice the fastest HBM
    }
    if (setting.key == "model.parameters") {
        return SliderScale{smallestModelSize, largestModelSize};
    }
    return std::nullopt;
}

} // namespace ridgepoint
