#pragma once

#include "core/report/report.h"
#include "ui/charts/chart_style.h"

namespace ridgepoint {

/// Widths that add up to `total`, `padding` included. Short columns stay on one line, and long ones share the rest.
std::vector<double> columnWidths(const ReportTable& table, const Typeface& head, const Typeface& body, double total,
                                 double padding);

} // namespace ridgepoint
