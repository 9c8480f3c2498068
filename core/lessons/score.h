#pragma once

#include "core/lessons/lesson_record.h"

namespace ridgepoint {

/// A point for each question that was answered rightly at the first try, and for each task that was solved unaided.
struct Score {
    int questions = 0;
    int right = 0;
    int wrong = 0;
    int tasks = 0;
    int solved = 0;
    int shown = 0;                        // tasks, by Show Me
    std::vector<std::size_t> toRevisit{}; // the numbers of the steps that lost a point
};

Score scoreOf(const Lesson& lesson, const LessonRecord& record);

/// "Score: 6 of 8". Empty for a lesson that asks nothing.
std::string scoreHeadline(const Score& score);
std::vector<std::string> scoreDetails(const Score& score);

} // namespace ridgepoint
