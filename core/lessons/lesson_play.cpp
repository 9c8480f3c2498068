#include "core/lessons/lesson_play.h"

#include "core/lessons/step_goal.h"

namespace ridgepoint {

LessonPlay::LessonPlay(Lesson lesson, std::size_t stepIndex)
    : m_lesson(std::move(lesson)), m_stepIndex(stepIndex < m_lesson.steps.size() ? stepIndex : 0) {}

StepStage LessonPlay::stage() const {
    if (m_reached) {
        return StepStage::Explain;
    }
    if (!step().choices.empty() && !m_guess) {
        return StepStage::Predict;
    }
    return step().goal.empty() ? StepStage::Explain : StepStage::Act;
}

void LessonPlay::observe(const Workspace& now) {
    if (!step().goal.empty() && goalIsMet(step(), now)) {
        m_reached = now;
    }
}

} // namespace ridgepoint
