#pragma once

#include "core/charts/chart.h"

#include <functional>

namespace ridgepoint {

/// The curves on which a value given on a grid is zero, by marching squares. Their points are in columns and rows,
/// and lie between the grid's. A value that is not finite ends a curve.
std::vector<std::vector<ChartPoint>> zeroContours(std::size_t columns, std::size_t rows,
                                                  const std::function<double(std::size_t, std::size_t)>& valueAt);

} // namespace ridgepoint
