#include "core/report/axis_range_text.h"

#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <array>

namespace ridgepoint {
namespace {

struct AxisUnit {
    TickStyle ticks;
    std::string_view name;
    double size;
};

constexpr auto axisUnits = std::to_array<AxisUnit>({{TickStyle::Duration, "us", 1e-6},
                                                    {TickStyle::Duration, "µs", 1e-6},
                                                    {TickStyle::Duration, "ms", 1e-3},
                                                    {TickStyle::Duration, "s", 1},
                                                    {TickStyle::Duration, "m", 60},
                                                    {TickStyle::Duration, "min", 60},
                                                    {TickStyle::Duration, "h", 3600},
                                                    {TickStyle::Duration, "d", 86'400},
                                                    {TickStyle::Duration, "days", 86'400},
                                                    {TickStyle::Percent, "%", 0.01},
                                                    {TickStyle::Traffic, "b", 1},
                                                    {TickStyle::Traffic, "kb", 1e3},
                                                    {TickStyle::Traffic, "mb", 1e6},
                                                    {TickStyle::Traffic, "gb", 1e9},
                                                    {TickStyle::Traffic, "tb", 1e12},
                                                    {TickStyle::Gibibytes, "mib", 1.0 / 1024},
                                                    {TickStyle::Gibibytes, "gib", 1},
                                                    {TickStyle::KilowattHours, "kwh", 1}});

struct RangeEnd {
    double number;
    std::optional<double> unit;
};

RangeEnd parseRangeEnd(std::string_view text, TickStyle ticks) {
    text = trimmed(text);
    text.remove_prefix(ticks == TickStyle::Dollars && text.starts_with('$') ? 1 : 0);
    std::string_view rest = text;
    if (const std::optional<Decimal> number = takeDecimal(rest)) {
        const std::string name = lowerCased(trimmed(rest));
        for (const AxisUnit& unit : axisUnits) {
            if (unit.ticks == ticks && unit.name == name) {
                return {number->value(), unit.size};
            }
        }
    }
    return {parseNumber(text), std::nullopt};
}

} // namespace

AxisRange parseAxisRange(std::string_view text, const Axis& axis) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos) {
        throw InputError(
            Phrase("export", "{0} is not a range. Use two numbers, such as 1..1000.").with(inQuotes(text)));
    }
    const RangeEnd low = parseRangeEnd(text.substr(0, dots), axis.ticks);
    const RangeEnd high = parseRangeEnd(text.substr(dots + 2), axis.ticks);
    const bool meansPercent = axis.ticks == TickStyle::Percent && high.number > 1;
    const double unit = high.unit.value_or(meansPercent ? 0.01 : 1); // "10..50ms" has one for both
    const AxisRange range{low.number * low.unit.value_or(unit), high.number * unit};
    if (!range.hasLength()) {
        throw InputError(
            Phrase("export",
                   "The range {0} is not allowed. Its end must be larger than its start, and both within ±1e30.")
                .with(inQuotes(text)));
    }
    if (axis.scale == AxisScale::Log && !range.suitsALogAxis()) {
        throw InputError(Phrase("export", "The range {0} must start above zero, since its axis is logarithmic.")
                             .with(inQuotes(text)));
    }
    return range;
}

std::string spellAxisRange(AxisRange range, const Axis& axis) {
    constexpr int digits = 10;
    const bool isPercent = axis.ticks == TickStyle::Percent;
    const double factor = isPercent ? 100 : 1;
    const char* unit = isPercent                            ? "%"
                       : axis.ticks == TickStyle::Duration  ? " s"
                       : axis.ticks == TickStyle::Gibibytes ? " GiB"
                                                            : "";
    const auto spelled = [factor](double value) {
        return spellNumber(parseNumber(formatNumber(factor * value, digits)));
    };
    return spelled(range.low) + ".." + spelled(range.high) + unit;
}

} // namespace ridgepoint
