#include "core/lessons/score.h"

#include "core/lessons/question.h"

#include <fmt/ranges.h>

namespace ridgepoint {

Score scoreOf(const Lesson& lesson, const LessonRecord& record) {
    Score score;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const LessonStep& step = lesson.steps[index];
        const StepRecord& done = record.steps.at(index);
        const bool hasAnswered = done.question == FirstTry::Own;
        const bool isRight = hasAnswered && isRightAnswer(step, done.answer);
        score.questions += step.question.empty() ? 0 : 1;
        score.right += isRight ? 1 : 0;
        score.wrong += hasAnswered && !isRight ? 1 : 0;
        score.tasks += step.task.empty() ? 0 : 1;
        score.solved += done.task == FirstTry::Own ? 1 : 0;
        score.shown += done.task == FirstTry::Shown ? 1 : 0;
        if ((!step.question.empty() && !isRight) || (!step.task.empty() && done.task != FirstTry::Own)) {
            score.toRevisit.push_back(index + 1);
        }
    }
    return score;
}

std::string scoreHeadline(const Score& score) {
    const int points = score.questions + score.tasks;
    return points == 0 ? "" : Phrase("Lessons", "Score: {0} of {1}").with(score.right + score.solved, points);
}

std::vector<std::string> scoreDetails(const Score& score) {
    std::vector<std::string> lines;
    const auto add = [&lines](const Phrase& line, int count, int all) {
        if (all > 0) {
            lines.push_back(line.with(count, all));
        }
    };
    const int unanswered = score.questions - score.right - score.wrong;
    add(Phrase("Lessons", "Right at the first try: {0} of {1}"), score.right, score.questions);
    add(Phrase("Lessons", "Not answered: {0}"), unanswered, unanswered);
    add(Phrase("Lessons", "Tasks solved alone: {0} of {1}"), score.solved, score.tasks);
    add(Phrase("Lessons", "Solved with Show Me: {0}"), score.shown, score.shown);
    if (!score.toRevisit.empty()) {
        lines.push_back(
            Phrase("Lessons", "Steps to look at again: {0}").with(fmt::format("{}", fmt::join(score.toRevisit, ", "))));
    }
    return lines;
}

} // namespace ridgepoint
