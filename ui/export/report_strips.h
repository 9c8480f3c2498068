#pragma once

#include "core/report/report.h"
#include "ui/charts/chart_plot.h"

#include <functional>

namespace ridgepoint {

inline constexpr double reportUnitsPerInch = 288;

/// A slice of a printed report, as wide as its text, that a page break never divides.
struct Strip {
    double height = 0;
    std::function<void(ChartCanvas&)> paint{}; // from its top left corner
    double gapAbove = 0;                       // dropped at the top of a page
    bool keepWithNext = false;
    std::shared_ptr<const Strip> tableHeader{}; // repeated above it at the top of a page
    bool endsPage = false;
};

/// From top to bottom.
std::vector<Strip> stripsOf(const Report& report, double width);

} // namespace ridgepoint
