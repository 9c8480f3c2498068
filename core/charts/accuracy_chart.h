#pragma once

#include "core/accuracy/accuracy.h"
#include "core/charts/chart.h"

namespace ridgepoint {

/// Predicted against measured rate per device. A dot's `tag.item` is its index in `accuracy.runs`.
Chart accuracyChart(const Accuracy& accuracy, std::optional<std::size_t> selectedRun);

} // namespace ridgepoint
