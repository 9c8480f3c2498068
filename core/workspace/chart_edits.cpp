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

void ChartEdits::showAll(bool all) {
    showsAll = all;
    shown.clear();
}

void ChartEdits::keepZoom(const AxisRanges& zoom) {
    for (const auto direction : {&AxisRanges::x, &AxisRanges::y}) {
        if (const std::optional<AxisRange>& range = zoom.*direction; range && range->hasLength()) {
            ranges.*direction = roundedRange(*range);
        }
    }
}

} // namespace ridgepoint
