#pragma once

#include "core/lessons/lesson_record.h"
#include "core/report/report.h"

// A lesson on paper.
namespace ridgepoint {

/// The score, and each step with the student's first answer, their solution and their chart. It tells the right answer
/// only where the student has seen it.
Report answersReport(const Lesson& lesson, const LessonRecord& record, const std::string& student,
                     const std::string& date);

/// Each step as a student first sees it, with room to answer; or with its answer, its solved chart and its explanation.
Report handoutReport(const Lesson& lesson, bool hasKey);

} // namespace ridgepoint
