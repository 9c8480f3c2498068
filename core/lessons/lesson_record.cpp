#include "core/lessons/lesson_record.h"

#include "core/base/mapped.h"
#include "core/lessons/step_goal.h"
#include "core/schema/fields.h"

namespace ridgepoint {

NLOHMANN_JSON_SERIALIZE_ENUM(FirstTry, {{FirstTry::None, "none"}, {FirstTry::Own, "own"}, {FirstTry::Shown, "shown"}})

namespace {

nlohmann::json whatIsAsked(const LessonStep& step) {
    return {step.question.usual, mapped(step.choices, &LessonText::usual), step.task.usual};
}

StepRecord readStepRecord(const LessonStep& step, const nlohmann::json& saved) {
    const StepRecord record{saved.at("question"), saved.at("answer"), saved.at("task"),
                            readChanges(saved.at("solution"))};
    const bool isAChoice = record.answer >= 0 && record.answer < static_cast<double>(step.choices.size());
    const bool answerSuits = record.question != FirstTry::Own || step.number || isAChoice;
    const bool solutionSuits = record.task != FirstTry::Own || goalIsMet(step, recordedOutcome(step, record));
    if (saved.at("asked") != whatIsAsked(step) || !answerSuits) {
        return {};
    }
    return {record.question, record.answer, record.task, solutionSuits ? record.solution : SettingChanges()};
}

} // namespace

Workspace recordedOutcome(const LessonStep& step, const StepRecord& record) {
    return record.solution.empty() ? step.solved : withChanges(step.start, record.solution);
}

std::string writeRecord(const Lesson& lesson, const LessonRecord& record) {
    nlohmann::json steps = nlohmann::json::array();
    for (std::size_t index = 0; index < record.steps.size(); ++index) {
        const StepRecord& step = record.steps[index];
        nlohmann::json solution = nlohmann::json::object();
        for (const auto& [setting, value] : step.solution) {
            const bool isUnset = std::holds_alternative<std::monostate>(value);
            solution[setting->key] = isUnset ? nlohmann::json() : nlohmann::json(spellSetting(*setting, value));
        }
        steps.push_back({{"asked", whatIsAsked(lesson.steps[index])},
                         {"question", step.question},
                         {"answer", step.answer},
                         {"task", step.task},
                         {"solution", solution}});
    }
    return nlohmann::json{{"attempt", record.attempt}, {"finished", record.isFinished}, {"steps", steps}}.dump();
}

LessonRecord readRecord(const Lesson& lesson, std::string_view text) {
    LessonRecord record{.steps = std::vector<StepRecord>(lesson.steps.size())};
    try {
        const nlohmann::json saved = nlohmann::json::parse(text);
        record.attempt = saved.at("attempt");
        record.isFinished = saved.at("finished");
        for (std::size_t index = 0; index < record.steps.size(); ++index) {
            record.steps[index] = readStepRecord(lesson.steps[index], saved.at("steps").at(index));
        }
    } catch (const std::exception&) { // what was read before it stays
        return record;
    }
    return record;
}

} // namespace ridgepoint
