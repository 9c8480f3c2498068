#include "core/charts/axis_ticks.h"

#include "core/base/mapped.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

namespace ridgepoint {
namespace {

using Values = std::vector<double>;

constexpr double slack = 1e-9; // keeps a tick on the very end from being lost to rounding
constexpr std::size_t enoughTicks = 3;

bool isInside(const AxisSpan& span, double value) {
    const double share = span.shareOf(value);
    return share >= -slack && share <= 1 + slack;
}

Values multiplesOf(double step, AxisRange range) {
    const double first = std::ceil(range.low / step - slack);
    const double count = std::floor(range.high / step + slack) - first + 1;
    Values values;
    for (int index = 0; index < count; ++index) {
        values.push_back((first + index) * step);
    }
    return values;
}

Values linearValues(AxisRange range, double room, double unit) {
    constexpr double mostIntervals = 10;
    const double least = (range.high - range.low) / std::min(room, mostIntervals) / unit;
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double mantissa : {1.0, 2.0, 5.0}) {
        if (mantissa * decade >= least * (1 - slack)) {
            return multiplesOf(mantissa * decade * unit, range);
        }
    }
    return multiplesOf(10 * decade * unit, range);
}

Values decadeValues(const AxisSpan& span, double unit, int stride, std::initializer_list<double> mantissas) {
    const int first = stride * static_cast<int>(std::floor(std::log10(span.range.low / unit) / stride));
    Values values;
    for (int power = first; std::pow(10.0, power) * unit <= span.range.high * (1 + slack); power += stride) {
        for (const double mantissa : mantissas) {
            if (const double value = mantissa * std::pow(10.0, power) * unit; isInside(span, value)) {
                values.push_back(value);
            }
        }
    }
    return values;
}

Values thinned(const Values& values, const AxisSpan& span, double room) {
    Values kept;
    for (const double value : values) {
        if (isInside(span, value) &&
            (kept.empty() || (span.shareOf(value) - span.shareOf(kept.back())) * room > 0.999)) {
            kept.push_back(value);
        }
    }
    return kept;
}

Values logValues(const AxisSpan& span, double room, double unit) {
    constexpr double fewDecades = 3.6;
    const double length = std::log10(span.range.high / span.range.low);
    const double roomPerDecade = room / length;
    if (roomPerDecade * std::log10(2.0) >= 1 && length < fewDecades) {
        const Values values = decadeValues(span, unit, 1, {1, 2, 5});
        return values.size() >= enoughTicks ? values : thinned(linearValues(span.range, room, unit), span, room);
    }
    const Values decades = decadeValues(span, unit, static_cast<int>(std::ceil(1 / roomPerDecade)), {1});
    const bool thirdsFit = roomPerDecade * std::log10(3.0) >= 1;
    return decades.size() < enoughTicks && thirdsFit ? decadeValues(span, unit, 1, {1, 3}) : decades;
}

/// Lengths of time that people think in, about a factor of ten apart.
Values familiarDurations() {
    constexpr double day = 24 * hour.value;
    Values values{1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1, 10, 60, 600, hour.value, 6 * hour.value, day, 7 * day};
    values.insert(values.end(), {30 * day, 180 * day});
    const double year = durationUnit({1000 * day}).value;
    values.push_back(2 * year);
    for (int power = 1; power < 12; ++power) {
        values.push_back(year * std::pow(10.0, power));
    }
    return values;
}

/// Likewise about a factor of three apart, from a minute to a month.
Values closeDurations() {
    constexpr double day = 24 * hour.value;
    return {60, 180, 600, 1800, hour.value, 3 * hour.value, 8 * hour.value, day, 3 * day, 10 * day, 30 * day};
}

template <typename Format>
std::vector<Tick> labelled(const Values& values, Format format) {
    return mapped(values, [&](double value) { return Tick{value, value == 0 ? "0" : format(value)}; });
}

Values roundValues(const AxisSpan& span, double room, double unit = 1) {
    return span.scale == AxisScale::Log ? logValues(span, room, unit) : linearValues(span.range, room, unit);
}

std::string durationLabel(Seconds time, Seconds model) {
    if (time == durationUnit(model) && time > hour) {
        return (time == 24 * hour ? Phrase("charts", "1 day") : Phrase("charts", "1 year")).text();
    }
    return formatDurationLike(time, model);
}

/// "1 h", where a measured time would read "60 min".
std::string familiarLabel(double seconds) {
    const bool wholeUnit = seconds == 60 || seconds == hour.value;
    return formatDurationLike({seconds}, {wholeUnit ? 2 * seconds : seconds});
}

std::vector<Tick> durationTicks(const AxisSpan& span, double room) {
    if (span.scale == AxisScale::Log) {
        const Values close = thinned(closeDurations(), span, INFINITY);
        const bool areCovered =
            span.range.low > closeDurations().front() / 3 && span.range.high < 3 * closeDurations().back();
        if (areCovered && close.size() > enoughTicks && thinned(close, span, room) == close) {
            return labelled(close, familiarLabel);
        }
        if (const Values values = thinned(familiarDurations(), span, room); values.size() >= enoughTicks) {
            return labelled(values, familiarLabel);
        }
    }
    const Seconds model{span.valueAt(0.75)};
    return labelled(roundValues(span, room, durationUnit(model).value),
                    [model](double value) { return durationLabel({value}, model); });
}

std::vector<Tick> trafficTicks(const Values& values) {
    return labelled(values, [](double value) {
        constexpr std::array units{" B", " kB", " MB", " GB", " TB", " PB"};
        const double thousands =
            std::clamp(std::floor(std::log10(std::abs(value)) / 3 + slack), 0.0, units.size() - 1.0);
        return formatNumber(value / std::pow(1000, thousands), 9) + units.at(static_cast<std::size_t>(thousands));
    });
}

/// "1.25k" holds three digits, which ticks outgrow after a deep zoom.
bool needsMoreDigits(double value) {
    return formatNumber(value, 3) != formatNumber(value, 9);
}

} // namespace

std::vector<Tick> axisTicks(const Axis& axis, const AxisSpan& span, double room) {
    room = std::max(room, 2.0);
    if (!axis.categories.empty()) {
        Values indices = multiplesOf(1, {0, static_cast<double>(axis.categories.size() - 1)});
        return mapped(thinned(indices, span, room), [&](double index) {
            return Tick{index, axis.categories[static_cast<std::size_t>(index)]};
        });
    }
    if (axis.ticks == TickStyle::Duration) {
        return durationTicks(span, room);
    }
    Values values = thinned(axis.ownTicks, span, room);
    if (values.size() < enoughTicks) {
        values = roundValues(span, room);
    }
    if (axis.wholeNumbers) {
        std::erase_if(values, [](double value) { return std::abs(value - std::round(value)) > slack * value; });
    }
    const auto withUnit = [&values](const char* before, double factor, const char* after) {
        return labelled(values, [=](double value) { return before + formatNumber(factor * value, 9) + after; });
    };
    switch (axis.ticks) {
    case TickStyle::Percent: return withUnit("", 100, "%");
    case TickStyle::Traffic: return trafficTicks(values);
    case TickStyle::Gibibytes: return withUnit("", 1, " GiB");
    case TickStyle::KilowattHours: return withUnit("", 1, " kWh");
    case TickStyle::Dollars: return withUnit("$", 1, "");
    default: break;
    }
    if (std::ranges::any_of(values, needsMoreDigits)) {
        return labelled(values, [](double value) { return formatNumber(value, 9); });
    }
    return labelled(values, axis.ticks == TickStyle::Tally ? formatCount : formatTick);
}

} // namespace ridgepoint
