#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/named_values.h"

// The formulas of a lesson. `now` has as many scenarios as the step. Each throws InputError for a formula that is
// badly written, whatever `now` holds.
namespace ridgepoint {

/// "ridge", "tokens_per_s@2 / tokens_per_s@start", "2 * parameters", "capacity_bytes in GB".
NamedValue evaluateFormula(std::string_view formula, const LessonStep& step, const Workspace& now);

bool isPlainNumber(std::string_view formula);

/// "speedup > 1.5", "training.precision = fp8", "hardware.bandwidth_gb_s ~ 546".
bool conditionHolds(std::string_view condition, const LessonStep& step, const Workspace& now);

/// The formula on the left of a condition.
std::string_view conditionSubject(std::string_view condition);

} // namespace ridgepoint
