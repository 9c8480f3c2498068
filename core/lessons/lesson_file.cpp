#include "core/base/embedded_files.h"
#include "core/base/system.h"
#include "core/explain/names.h"
#include "core/files/scenario_json.h"
#include "core/files/view_json.h"
#include "core/json/tolerant_json.h"
#include "core/lessons/formula.h"
#include "core/lessons/lesson_fields.h"
#include "core/lessons/lesson_settings.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/question.h"
#include "core/schema/setting_rows.h"
#include "core/sweep/sweep.h"
#include "core/text/quantity.h"

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

constexpr std::size_t maxSteps = 200;

SettingChanges changesAt(const Fields& fields, const char* key) {
    if (!fields.hasValue(key)) {
        return {};
    }
    return readAt(key, [&] {
        requireObject(fields.at(key));
        return readChanges(fields.at(key));
    });
}

std::optional<Group> dotFrom(const Fields& fields) {
    Setting dot{.key = "dot", .type = SettingType::Choice};
    for (const Group group : enumerators<Group>) {
        const std::string id(groupId(group));
        dot.choices.push_back(choice(id, id));
    }
    if (!fields.hasValue(dot.key)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(dot.choices, std::get<std::string>(fields.valueOf(dot)), &Choice::id);
    return static_cast<Group>(found - dot.choices.begin());
}

Workspace startFrom(const Fields& fields, const Workspace& first, const Workspace& previous) {
    Workspace start = switchAt(fields, "reset") ? first : previous;
    if (fields.hasValue("select")) {
        start.view.selected = indexAt(fields, "select", start.entries.size());
    }
    start.view.tab = fields.hasValue("tab") ? readTab("tab", fields.at("tab")) : previous.view.tab;
    if (fields.hasObject("sweep") || fields.hasAnyUnder("sweep")) {
        requireKey(fields, "sweep.result");
        requireKey(fields, "sweep.vary");
        start.view.sweep = {fields.text("sweep.result"), stringsAt(fields, "sweep.vary")};
        readAt("sweep", [&] {
            findScalarResult(start.view.sweep.result);
            parseSweepAxes(start.view.sweep.vary);
        });
    }
    return withChanges(std::move(start), changesAt(fields, "set"));
}

/// The solution stands in for a missing goal, and its settings are always highlighted.
void readTask(const Fields& fields, LessonStep& step) {
    requireTogether(fields, {"task", "solution"});
    if (fields.hasValue("goal")) {
        requireKey(fields, "task");
    }
    const SettingChanges solution = changesAt(fields, "solution");
    step.solved = readAt("solution", [&] { return withChanges(step.start, solution); });
    step.task = lessonTextAt(fields, "task");
    step.watch = lessonTextAt(fields, "watch");
    step.goal = stringsAt(fields, "goal");
    const auto highlight = [&step](const std::string& key) {
        if (std::ranges::count(step.highlight, key) == 0) {
            step.highlight.push_back(key);
        }
    };
    for (const std::string& key : stringsAt(fields, "highlight")) {
        highlight(readAt("highlight", [&] { return findLessonSetting(key).key; }));
    }
    const bool hasOwnGoal = !step.goal.empty();
    for (const auto& [setting, value] : solution) {
        highlight(setting->key);
        if (!hasOwnGoal) {
            const char sign = std::holds_alternative<double>(value) ? '~' : '=';
            step.goal.push_back(fmt::format("{} {} {}", setting->key, sign, spellSetting(*setting, value)));
        }
    }
}

void readTolerance(const Fields& fields, NumberAnswer& answer) {
    const Json given = fields.hasValue("tolerance") ? fields.at("tolerance") : Json("10%");
    const std::string text = given.is_string() ? given.get<std::string>() : given.dump();
    const NumberAndUnit tolerance = splitQuantity(trimmed(text));
    answer.isRelative = tolerance.unit == "%";
    answer.tolerance = answer.isRelative ? tolerance.number / 100 : tolerance.number;
    if (tolerance.number < 0 || (!answer.isRelative && !tolerance.unit.empty())) {
        throw InputError(Phrase("Lessons", "{0} is not allowed. Use a percentage such as \"5%\", or a plain number in "
                                           "the unit of the answer.")
                             .with(quotedJson(given)));
    }
}

/// A plain number is in the question's unit already.
NumberAnswer numberAnswerFrom(const Fields& fields, const LessonStep& step) {
    NumberAnswer answer{.unit = fields.text("unit")};
    readAt("tolerance", [&] { readTolerance(fields, answer); });
    const Json& given = fields.at("number");
    answer.value = given.is_number() ? given.get<double>() : readAt("number", [&] {
        const std::string formula = fields.text("number");
        const NamedValue value = evaluateFormula(formula, step, step.solved);
        if (!value.number) {
            throw InputError(Phrase("Lessons", "{0} gives no number in this step.").with(inQuotes(formula)));
        }
        return isPlainNumber(formula) ? *value.number : inAnswerUnit(value, answer.unit);
    });
    return answer;
}

void readQuestion(const Fields& fields, LessonStep& step) {
    step.question = lessonTextAt(fields, "question");
    step.veil = switchAt(fields, "hide_marks") ? Veil::Marks : Veil::Conclusions;
    if (!fields.hasValue("number") && !fields.hasValue("unit") && !fields.hasValue("tolerance")) {
        requireTogether(fields, {"question", "choices", "answer"});
        step.choices = lessonTextsAt(fields, "choices");
        step.answer = step.choices.empty() ? 0 : indexAt(fields, "answer", step.choices.size());
        return;
    }
    if (fields.hasValue("choices") || fields.hasValue("answer")) {
        throw InputError(
            Phrase("Lessons", "A question takes either choices and answer, or number, unit and tolerance.").text());
    }
    requireKey(fields, "question");
    requireKey(fields, "number");
    step.number = numberAnswerFrom(fields, step);
}

void tryTexts(const char* key, const std::vector<LessonText>& texts, const LessonStep& step) {
    for (const LessonText& text : texts) {
        for (const std::string& version : {text.usual, text.korean}) {
            readAt(key, [&] { return fillLessonText(version, step, step.start); });
        }
    }
}

void tryFormulas(const LessonStep& step) {
    const auto tryConditions = [&](const char* key, const std::vector<std::string>& conditions) {
        for (const std::string& condition : conditions) {
            readAt(key, [&] { return conditionHolds(condition, step, step.start); });
        }
    };
    tryTexts("text", {step.text}, step);
    tryTexts("question", {step.question}, step);
    tryTexts("choices", step.choices, step);
    tryTexts("task", {step.task}, step);
    tryTexts("watch", {step.watch}, step);
    tryTexts("explanation", {step.explanation}, step);
    tryConditions("goal", step.goal);
    tryConditions("claims", step.claims);
}

LessonStep readStep(const Json& object, const Workspace& first, const Workspace& previous) {
    static const Schema schema({"reset",  "select",    "set",       "tab",         "sweep.result", "sweep.vary",
                                "dot",    "title",     "text",      "question",    "choices",      "answer",
                                "number", "unit",      "tolerance", "hide_marks",  "task",         "solution",
                                "goal",   "highlight", "watch",     "explanation", "claims"});
    Fields fields(schema);
    requireObject(object);
    fields.addMembers(object);
    requireKey(fields, "text");
    LessonStep step;
    step.start = startFrom(fields, first, previous);
    step.dot = dotFrom(fields);
    step.title = lessonTextAt(fields, "title");
    step.text = lessonTextAt(fields, "text");
    readTask(fields, step);
    readQuestion(fields, step);
    step.explanation = lessonTextAt(fields, "explanation");
    step.claims = stringsAt(fields, "claims");
    tryFormulas(step);
    return step;
}

Workspace firstWorkspace(const Fields& fields, const ReadOptions& options) {
    Json workspace{
        {"scenarios", fields.hasValue("scenarios") ? fields.at("scenarios") : Json::array({Json::object()})}};
    for (const char* key : {"version", "view"}) {
        if (fields.hasValue(key)) {
            workspace[key] = fields.at(key);
        }
    }
    return readWorkspace(workspace.dump(), options);
}

} // namespace

Lesson readLesson(std::string_view text, const ReadOptions& options) {
    static const Schema schema({"version", "title", "scenarios", "view", "steps", "summary"});
    const Json root = parseJson(text);
    requireObject(root);
    requireKnownVersion(root);
    Fields fields(schema);
    fields.addMembers(root);
    requireKey(fields, "title");
    requireKey(fields, "steps");

    Lesson lesson{
        .id = {}, .title = lessonTextAt(fields, "title"), .steps = {}, .summary = lessonTextsAt(fields, "summary")};
    const Workspace first = firstWorkspace(fields, options);
    for (const Json& object : listAt(fields, "steps", maxSteps)) {
        const Workspace& previous = lesson.steps.empty() ? first : lesson.steps.back().solved;
        const auto place = [&] { return Phrase("Lessons", "Step {0}").with(lesson.steps.size() + 1); };
        lesson.steps.push_back(placingErrors(place, [&] { return readStep(object, first, previous); }));
    }
    tryTexts("summary", lesson.summary, lesson.steps.back());
    return lesson;
}

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> course = [] {
        std::vector<Lesson> lessons;
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (file.name.starts_with("lessons/")) {
                lessons.push_back(readLesson(file.text));
                lessons.back().id = textOfPath(pathFromText(file.name).stem());
            }
        }
        return lessons;
    }();
    return course;
}

const std::vector<Lesson>& claimLessons() {
    static const std::vector<Lesson> claims = [] {
        const Lesson& all = builtInLessons().back();
        std::vector<Lesson> lessons;
        lessons.reserve(all.steps.size());
        for (const LessonStep& step : all.steps) {
            lessons.push_back({fmt::format("{}-{}", all.id, lessons.size() + 1), all.title, {step}, all.summary});
        }
        return lessons;
    }();
    return claims;
}

} // namespace ridgepoint
