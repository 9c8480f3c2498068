#include "core/lessons/lesson_play.h"

#include "core/lessons/step_goal.h"

#include <utility>

namespace ridgepoint {

LessonPlay::LessonPlay(Lesson lesson, LessonRecord record) : m_lesson(std::move(lesson)), m_record(std::move(record)) {
    m_record.steps.resize(m_lesson.steps.size());
    openStep(0);
}

StepStage LessonPlay::stage() const {
    if (m_showsSummary) {
        return StepStage::Summary;
    }
    if (m_isAsking) {
        return StepStage::Predict;
    }
    return step().goal.empty() || m_reached ? StepStage::Explain : StepStage::Act;
}

Staging LessonPlay::staging() const {
    return {step().start, step().solved, m_isAsking ? step().veil : Veil::None};
}

void LessonPlay::openStep(std::size_t index) {
    m_stepIndex = index < m_lesson.steps.size() ? index : 0;
    m_isAsking = !step().question.empty();
    m_wasShown = m_showsSummary = false;
    m_answer.reset();
    m_reached.reset();
}

void LessonPlay::showSummary() {
    m_showsSummary = m_record.isFinished = true;
    m_isAsking &= m_record.steps[m_stepIndex].question == FirstTry::None;
}

void LessonPlay::closeQuestion(std::optional<double> answer) {
    m_isAsking = false;
    m_answer = answer;
    if (StepRecord& record = recordToChange(); record.question == FirstTry::None) {
        record.question = answer ? FirstTry::Own : FirstTry::Shown;
        record.answer = answer.value_or(0);
    }
}

void LessonPlay::noteSolutionShown() {
    m_wasShown = true;
    m_reached = step().solved; // even where a later cost model makes it miss the goal
    if (StepRecord& record = recordToChange(); record.task == FirstTry::None) {
        record.task = FirstTry::Shown;
    }
}

void LessonPlay::observe(const Workspace& now) {
    if (m_isAsking || m_showsSummary || step().goal.empty() || !goalIsMet(step(), now)) {
        return;
    }
    m_reached = now;
    if (m_wasShown) {
        return;
    }
    StepRecord& record = recordToChange();
    if (record.task == FirstTry::None || (record.task == FirstTry::Own && !m_record.isFinished)) {
        record.task = FirstTry::Own;
        record.solution = ownChanges(step(), now);
    }
}

StepRecord& LessonPlay::recordToChange() {
    if (std::exchange(m_holdsLastAttempt, false)) {
        m_record = {m_record.attempt + 1, false, std::vector<StepRecord>(m_lesson.steps.size())};
    }
    return m_record.steps[m_stepIndex];
}

} // namespace ridgepoint
