#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/lesson_settings.h"

namespace ridgepoint {

/// How a question or a task went the first time. Going back to a step does not change it.
enum class FirstTry { None, Own, Shown };

struct StepRecord {
    FirstTry question = FirstTry::None;
    double answer = 0; // the student's own: see question.h
    FirstTry task = FirstTry::None;
    SettingChanges solution{}; // the student's own, as they left it

    bool operator==(const StepRecord&) const = default;
};

/// A student's way through a lesson.
struct LessonRecord {
    int attempt = 1;
    bool isFinished = false;
    std::vector<StepRecord> steps{}; // one for each of the lesson's

    bool operator==(const LessonRecord&) const = default;
};

/// The step with the student's own solution if there is one, and else with the author's.
Workspace recordedOutcome(const LessonStep& step, const StepRecord& record);

std::string writeRecord(const Lesson& lesson, const LessonRecord& record);

/// Drops what is damaged, and the record of a step that the author has rewritten since.
LessonRecord readRecord(const Lesson& lesson, std::string_view text);

} // namespace ridgepoint
