#include "core/charts/sweep_axes.h"

#include "core/charts/result_axis.h"
#include "core/schema/setting_units.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

TickStyle tickStyleOf(Unit unit) {
    if (unit == Unit::Share) {
        return TickStyle::Percent;
    }
    return unit == Unit::Parameters || unit == Unit::Tokens || unit == Unit::None ? TickStyle::Tally
                                                                                  : TickStyle::Number;
}

/// A ratio of ends from which the low end vanishes on a linear axis.
constexpr double wideRatio = 20;

} // namespace

Axis settingAxis(const SweepAxis& axis) {
    const Setting& setting = axis.setting();
    Axis result{.title = setting.label.text(), .ticks = tickStyleOf(setting.unit)};
    if (!axis.isNumeric()) {
        for (std::size_t index = 0; index < axis.size(); ++index) {
            result.categories.push_back(axis.describe(index));
        }
        return result;
    }
    if (const std::string symbol(unitSymbol(setting.unit)); !symbol.empty()) {
        result.title += " (" + symbol + ')';
    }
    const double first = axis.position(0);
    const bool wideList = !axis.range() && first > 0 && axis.position(axis.size() - 1) > wideRatio * first;
    result.scale = axis.isLogarithmic() || wideList ? AxisScale::Log : AxisScale::Linear;
    for (std::size_t index = 0; !axis.range() && index < axis.size(); ++index) {
        result.ownTicks.push_back(axis.position(index));
    }
    result.wholeNumbers = setting.type == SettingType::Integer;
    return result;
}

Axis valueAxis(const ScalarResult& result, const std::vector<double>& values) {
    Axis axis{.title = result.label.text(), .ticks = resultAxis(result.unit).ticks};
    if (const std::string symbol(resultAxis(result.unit).symbol); !symbol.empty()) {
        axis.title += " (" + symbol + ')';
    }
    AxisRange extent{INFINITY, 0};
    for (const double value : values) {
        if (std::isfinite(value)) {
            extent = {std::min(extent.low, value), std::max(extent.high, value)};
        }
    }
    if (result.unit == ResultUnit::Share) {
        axis.range = AxisRange{0, 1};
    } else if (extent.low > 0 && extent.high > wideRatio * extent.low) {
        axis.scale = AxisScale::Log;
    }
    return axis;
}

double plottedValue(const ScalarResult& result, const SweepPoint& point) {
    return point.value / resultAxis(result.unit).unit;
}

std::string inSentence(const Phrase& label) {
    const std::string text = label.text();
    const std::string rest = text.substr(1);
    return lowerCased(rest) == rest && text.find_first_of("0123456789") == std::string::npos ? lowerCased(text) : text;
}

void addRules(Panel& panel, const std::vector<AxisMark>& marks, bool horizontal) {
    for (const AxisMark& mark : marks) {
        panel.rules.push_back({.at = mark.position, .horizontal = horizontal, .label = mark.label});
    }
}

} // namespace ridgepoint
