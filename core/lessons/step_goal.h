#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/lesson_settings.h"

namespace ridgepoint {

/// Whether the workspace still has the step's scenarios, so that its formulas can be evaluated.
bool hasStepScenarios(const LessonStep& step, const Workspace& now);

/// A sentence about a change that the step did not ask for. With one, its explanation might not be true.
std::optional<std::string> strayChange(const LessonStep& step, const Workspace& now);

/// Whether it holds anything that the step did not ask for, names and the sweep included.
bool goesBeyondStep(const LessonStep& step, const Workspace& now);

/// The highlighted settings that differ from the start, in the scenario that the step works on.
SettingChanges ownChanges(const LessonStep& step, const Workspace& now);

/// Every condition of the goal holds, and nothing else was changed.
bool goalIsMet(const LessonStep& step, const Workspace& now);

/// A sentence for each goal that is met from the start or missed by its solution, and for each false claim.
/// These are not errors of the file, since a later cost model may move a number.
std::vector<std::string> lessonFaults(const Lesson& lesson);

} // namespace ridgepoint
