#pragma once

#include "core/lessons/lesson_record.h"

namespace ridgepoint {

enum class StepStage { Predict, Act, Explain, Summary };

/// Where a student stands in a lesson, and how they have done.
class LessonPlay {
public:
    LessonPlay(Lesson lesson, LessonRecord record);

    const Lesson& lesson() const { return m_lesson; }
    const LessonRecord& record() const { return m_record; }
    std::size_t stepIndex() const { return m_stepIndex; }
    const LessonStep& step() const { return m_lesson.steps[m_stepIndex]; }
    bool isLastStep() const { return m_stepIndex + 1 == m_lesson.steps.size(); }
    StepStage stage() const;
    Staging staging() const;

    /// At its beginning. A step beyond the lesson's last counts as its first.
    void openStep(std::size_t index);
    /// From the last step. It finishes the record: after that, only what was left open can still be added.
    void showSummary();
    /// The record stays until there is something to put in the next one.
    void beginAttempt() { m_holdsLastAttempt = true; }

    /// Unset while the question is open, and if it was passed over.
    std::optional<double> answer() const { return m_answer; }
    /// Closes the question. Without an answer, it is passed over.
    void closeQuestion(std::optional<double> answer);
    void noteSolutionShown();
    bool wasSolutionShown() const { return m_wasShown; }

    /// Takes note of the live workspace. A goal that was met stays met, so that the student can play on.
    void observe(const Workspace& now);
    /// What the explanation speaks of: the latest workspace that met the goal.
    const Workspace& outcome() const { return m_reached ? *m_reached : step().solved; }

private:
    StepRecord& recordToChange();

    Lesson m_lesson;
    LessonRecord m_record;
    bool m_holdsLastAttempt = false;
    std::size_t m_stepIndex = 0;
    bool m_isAsking = false;
    bool m_wasShown = false;
    bool m_showsSummary = false;
    std::optional<double> m_answer;
    std::optional<Workspace> m_reached;
};

} // namespace ridgepoint
