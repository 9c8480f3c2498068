#include "core/workspace/chart_edits.h"

#include "core/text/format.h"
#include "core/text/quantity.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

AxisRange roundedRange(AxisRange range) {
    const double largest = std::max(std::abs(range.low), std::abs(range.high));
    const int digits = 3 + std::max(0, static_cast<int>(std::log10(largest / (range.high - range.low))));
    const AxisRange rounded{parseNumber(formatNumber(range.low, digits)),
                            parseNumber(formatNumber(range.high, digits))};
    return rounded.hasLength() ? rounded : range;
}

} // namespace

std::string scenarioKey(int colour) {
    return "scenario" + std::to_string(colour + 1) + '.';
}

void ChartEdits::showAll(bool all) {
    showsAll = all;
    shown.clear();
}

void ChartEdits::forgetScenario(int colour) {
    const std::string start = scenarioKey(colour);
    const auto isItsKey = [&start](const auto& entry) { return entry.first.starts_with(start); };
    std::erase_if(shown, isItsKey);
    std::erase_if(labels, isItsKey);
    std::erase_if(notes, [&start](const ChartNote& note) {
        return note.panel.starts_with(start) || note.mark.starts_with(start);
    });
}

void ChartEdits::keepZoom(const AxisRanges& zoom) {
    for (const auto direction : {&AxisRanges::x, &AxisRanges::y}) {
        if (const std::optional<AxisRange>& range = zoom.*direction; range && range->hasLength()) {
            ranges.*direction = roundedRange(*range);
        }
    }
}

} // namespace ridgepoint
