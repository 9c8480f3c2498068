#pragma once

#include "core/lessons/lesson.h"

namespace ridgepoint {

enum class StepStage { Predict, Act, Explain };

/// Where a student stands in a lesson.
class LessonPlay {
public:
    /// A step beyond the lesson's last counts as its first.
    LessonPlay(Lesson lesson, std::size_t stepIndex);

    const Lesson& lesson() const { return m_lesson; }
    std::size_t stepIndex() const { return m_stepIndex; }
    const LessonStep& step() const { return m_lesson.steps[m_stepIndex]; }
    bool isLastStep() const { return m_stepIndex + 1 == m_lesson.steps.size(); }
    StepStage stage() const;

    std::optional<std::size_t> guess() const { return m_guess; }
    void setGuess(std::size_t choice) { m_guess = choice; }

    /// Takes note of the live workspace. A goal that was met stays met, so that the student can play on.
    void observe(const Workspace& now);
    /// What the explanation speaks of: the latest workspace that met the goal.
    const Workspace& outcome() const { return m_reached ? *m_reached : step().solved; }

private:
    Lesson m_lesson;
    std::size_t m_stepIndex;
    std::optional<std::size_t> m_guess;
    std::optional<Workspace> m_reached;
};

} // namespace ridgepoint
