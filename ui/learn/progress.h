#pragma once

#include "core/lessons/lesson_record.h"

// What a student has done, kept in the window's settings file under each lesson's id.
namespace ridgepoint {

/// The step that was open last; 0 for a lesson that is new or was played to its end.
std::size_t rememberedStep(const std::string& lessonId);
void rememberStep(const std::string& lessonId, std::size_t stepIndex);
/// Of the step that was remembered last.
std::string latestLessonId();

bool isLessonFinished(const std::string& lessonId);
void rememberFinished(const std::string& lessonId);

LessonRecord rememberedRecord(const Lesson& lesson);
void rememberRecord(const Lesson& lesson, const LessonRecord& record);

void forgetProgress();

} // namespace ridgepoint
