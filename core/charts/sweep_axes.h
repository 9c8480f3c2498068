#pragma once

#include "core/charts/chart.h"
#include "core/sweep/sweep.h"

// What sweep lines and heat maps have in common.
namespace ridgepoint {

Axis settingAxis(const SweepAxis& axis);

/// Logarithmic when the values, which are in the axis's unit, span more than a linear axis can show.
Axis valueAxis(const ScalarResult& result, const std::vector<double>& values);

/// The point's value in the unit of valueAxis().
double plottedValue(const ScalarResult& result, const SweepPoint& point);

/// "model size" for "Model size", but "LoRA rank" as it is.
std::string inSentence(const Phrase& label);

void addRules(Panel& panel, const std::vector<AxisMark>& marks, bool horizontal);

} // namespace ridgepoint
