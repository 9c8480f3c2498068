#include "core/base/embedded_files.h"
#include "core/base/system.h"
#include "core/explain/names.h"
#include "core/files/error_place.h"
#include "core/files/scenario_json.h"
#include "core/files/view_json.h"
#include "core/json/tolerant_json.h"
#include "core/lessons/formula.h"
#include "core/lessons/lesson.h"
#include "core/lessons/lesson_text.h"
#include "core/scenario/conflicts.h"
#include "core/schema/setting_rows.h"
#include "core/settings/setting_table.h"
#include "core/workspace/workspace_edits.h"

namespace ridgepoint {
namespace {

using Json = nlohmann::json;
using Changes = std::map<const Setting*, SettingValue>; // in the order of the settings table

constexpr std::size_t maxSteps = 200;
constexpr std::size_t maxListItems = 20;

template <typename Read>
auto readAt(const char* key, Read read) {
    return placingErrors([key] { return std::string(key); }, read);
}

void requireObject(const Json& value) {
    if (!value.is_object()) {
        throw InputError(Phrase("Lessons", "{0} is not allowed. Use an object in braces.").with(quotedJson(value)));
    }
}

void requireKey(const Fields& fields, const char* key) {
    if (!fields.hasValue(key) || fields.at(key).empty() || fields.at(key) == "") {
        throw InputError(Phrase("Lessons", "The key {0} is missing or empty.").with(key));
    }
}

void requireTogether(const Fields& fields, std::initializer_list<const char*> keys) {
    if (std::ranges::any_of(keys, [&](const char* key) { return fields.hasValue(key); })) {
        std::ranges::for_each(keys, [&](const char* key) { requireKey(fields, key); });
    }
}

Json listAt(const Fields& fields, const char* key, std::size_t most) {
    Json list = fields.list(key);
    if (list.size() > most) {
        throw InputError(
            Phrase("Lessons", "{0} has {1} items, but may have at most {2}.").with(key, list.size(), most));
    }
    return list;
}

std::vector<std::string> textsAt(const Fields& fields, const char* key) {
    std::vector<std::string> texts;
    for (const Json& item : listAt(fields, key, maxListItems)) {
        if (!item.is_string()) {
            throw InputError(
                Phrase("json", "{0}: {1} is not allowed. Use text in quotes.").with(key, quotedJson(item)));
        }
        texts.push_back(item.get<std::string>());
    }
    return texts;
}

/// People count from 1.
std::size_t indexAt(const Fields& fields, const char* key, std::size_t count) {
    const Setting number{.key = key, .type = SettingType::Integer, .minimum = 1, .maximum = static_cast<double>(count)};
    return static_cast<std::size_t>(std::get<double>(fields.valueOf(number))) - 1;
}

Changes changesAt(const Fields& fields, const char* key) {
    Changes changes;
    if (fields.hasValue(key)) {
        readAt(key, [&] {
            requireObject(fields.at(key));
            for (const auto& [name, value] : fields.at(key).get_ref<const Json::object_t&>()) {
                const Setting& setting = findSetting(name);
                changes[&setting] = settingFromJson(setting, value);
            }
        });
    }
    return changes;
}

/// As the window's controls would change it.
Workspace changed(Workspace workspace, const Changes& changes) {
    const bool sharesJob = hasOneJob(workspace);
    for (WorkspaceEntry& entry : workspace.entries) {
        for (const auto& [setting, value] : changes) {
            if (&entry.scenario == &workspace.selected() || (sharesJob && describesJob(*setting))) {
                setting->set(entry.scenario, value);
            }
        }
        requireConsistent(entry.scenario);
    }
    return workspace;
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
    const Setting reset{.key = "reset", .type = SettingType::Switch};
    Workspace start = fields.hasValue(reset.key) && std::get<bool>(fields.valueOf(reset)) ? first : previous;
    if (fields.hasValue("select")) {
        start.view.selected = indexAt(fields, "select", start.entries.size());
    }
    start.view.tab = fields.hasValue("tab") ? readTab("tab", fields.at("tab")) : previous.view.tab;
    return changed(std::move(start), changesAt(fields, "set"));
}

/// The solution stands in for a missing goal, and its settings are always highlighted.
void readTask(const Fields& fields, LessonStep& step) {
    requireTogether(fields, {"task", "solution"});
    if (fields.hasValue("goal")) {
        requireKey(fields, "task");
    }
    const Changes solution = changesAt(fields, "solution");
    step.solved = readAt("solution", [&] { return changed(step.start, solution); });
    step.task = fields.text("task");
    step.watch = fields.text("watch");
    step.goal = textsAt(fields, "goal");
    for (const std::string& key : textsAt(fields, "highlight")) {
        step.highlight.push_back(readAt("highlight", [&] { return findSetting(key).key; }));
    }
    const bool hasOwnGoal = !step.goal.empty();
    for (const auto& [setting, value] : solution) {
        step.highlight.push_back(setting->key);
        if (!hasOwnGoal) {
            const char sign = std::holds_alternative<double>(value) ? '~' : '=';
            step.goal.push_back(fmt::format("{} {} {}", setting->key, sign, spellSetting(*setting, value)));
        }
    }
}

void readQuestion(const Fields& fields, LessonStep& step) {
    requireTogether(fields, {"question", "choices", "answer"});
    step.question = fields.text("question");
    step.choices = textsAt(fields, "choices");
    if (!step.choices.empty()) {
        step.answer = indexAt(fields, "answer", step.choices.size());
    }
}

void tryFormulas(const LessonStep& step) {
    const auto tryTexts = [&](const char* key, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            readAt(key, [&] { return fillLessonText(text, step, step.start); });
        }
    };
    const auto tryConditions = [&](const char* key, const std::vector<std::string>& conditions) {
        for (const std::string& condition : conditions) {
            readAt(key, [&] { return conditionHolds(condition, step, step.start); });
        }
    };
    tryTexts("text", {step.text});
    tryTexts("question", {step.question});
    tryTexts("choices", step.choices);
    tryTexts("task", {step.task});
    tryTexts("watch", {step.watch});
    tryTexts("explanation", {step.explanation});
    tryConditions("goal", step.goal);
    tryConditions("claims", step.claims);
}

LessonStep readStep(const Json& object, const Workspace& first, const Workspace& previous) {
    static const Schema schema({"reset", "select", "set", "tab", "dot", "text", "question", "choices", "answer", "task",
                                "solution", "goal", "highlight", "watch", "explanation", "claims"});
    Fields fields(schema);
    requireObject(object);
    fields.addMembers(object);
    requireKey(fields, "text");
    LessonStep step;
    step.start = startFrom(fields, first, previous);
    step.dot = dotFrom(fields);
    step.text = fields.text("text");
    readQuestion(fields, step);
    readTask(fields, step);
    step.explanation = fields.text("explanation");
    step.claims = textsAt(fields, "claims");
    tryFormulas(step);
    return step;
}

Workspace firstWorkspace(const Fields& fields, const ReadOptions& options) {
    Json workspace{
        {"scenarios", fields.hasValue("scenarios") ? fields.at("scenarios") : Json::array({Json::object()})}};
    if (fields.hasValue("view")) {
        workspace["view"] = fields.at("view");
    }
    return readWorkspace(workspace.dump(), options);
}

} // namespace

Lesson readLesson(std::string_view text, const ReadOptions& options) {
    static const Schema schema({"version", "title", "scenarios", "view", "steps"});
    const Json root = parseJson(text);
    requireObject(root);
    requireKnownVersion(root);
    Fields fields(schema);
    fields.addMembers(root);
    requireKey(fields, "title");
    requireKey(fields, "steps");

    Lesson lesson{.id = {}, .title = fields.text("title"), .steps = {}};
    const Workspace first = firstWorkspace(fields, options);
    for (const Json& object : listAt(fields, "steps", maxSteps)) {
        const Workspace& previous = lesson.steps.empty() ? first : lesson.steps.back().solved;
        const auto place = [&] { return Phrase("Lessons", "Step {0}").with(lesson.steps.size() + 1); };
        lesson.steps.push_back(placingErrors(place, [&] { return readStep(object, first, previous); }));
    }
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

} // namespace ridgepoint
