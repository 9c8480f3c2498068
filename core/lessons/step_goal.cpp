#include "core/lessons/step_goal.h"

#include "core/base/mapped.h"
#include "core/lessons/formula.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "core/workspace/sandbox_settings.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// Another device brings its figures along, and another model or size its whole shape.
bool follows(const Setting& setting, const std::string& highlighted) {
    if (highlighted == "model" || highlighted == "model.parameters") {
        return setting.section == Section::Model;
    }
    return setting.key == highlighted || (highlighted == "hardware" && setting.key.starts_with("hardware."));
}

bool isStray(const Setting& setting, const LessonStep& step, const Workspace& now, std::size_t index) {
    const SettingValue value = lessonSettingValue(setting, now, index);
    return value != lessonSettingValue(setting, step.start, index) &&
           value != lessonSettingValue(setting, step.solved, index) &&
           std::ranges::none_of(step.highlight, [&](const std::string& key) { return follows(setting, key); });
}

void addFaults(const LessonStep& step, std::size_t number, std::vector<std::string>& faults) {
    if (!step.goal.empty() && goalIsMet(step, step.start)) {
        faults.push_back(Phrase("Lessons", "Step {0}: the goal is met before anything is changed.").with(number));
    }
    for (const std::vector<std::string>* conditions : {&step.goal, &step.claims}) {
        for (const std::string& condition : *conditions) {
            if (!conditionHolds(condition, step, step.solved)) {
                const NamedValue value = evaluateFormula(conditionSubject(condition), step, step.solved);
                faults.push_back(Phrase("Lessons", "Step {0}: {1} does not hold for the solution, which gives {2}.")
                                     .with(number, inQuotes(condition), value.text));
            }
        }
    }
}

} // namespace

bool hasStepScenarios(const LessonStep& step, const Workspace& now) {
    return now.entries.size() == step.start.entries.size();
}

std::optional<std::string> strayChange(const LessonStep& step, const Workspace& now) {
    if (!hasStepScenarios(step, now)) {
        return Phrase("Lessons", "A scenario was added or removed. Undo that, or restart the step.").text();
    }
    std::vector<const Setting*> settings = mapped(allSettings(), [](const Setting& setting) { return &setting; });
    if (step.start.view.tab == Tab::Sandbox) {
        std::ranges::transform(sandboxSettings(), std::back_inserter(settings),
                               [](const SandboxSetting& row) { return &row.setting; });
    }
    for (std::size_t index = 0; index < now.entries.size(); ++index) {
        for (const Setting* setting : settings) {
            if (isStray(*setting, step, now, index)) {
                return Phrase("Lessons", "“{0}” is not part of this step. Undo that change, or restart the step.")
                    .with(setting->label.text());
            }
        }
    }
    return std::nullopt;
}

SettingChanges ownChanges(const LessonStep& step, const Workspace& now) {
    SettingChanges changes;
    const std::size_t index = step.start.view.selected;
    for (const std::string& key : step.highlight) {
        const Setting& setting = findLessonSetting(key);
        if (SettingValue value = lessonSettingValue(setting, now, index);
            value != lessonSettingValue(setting, step.start, index)) {
            changes[&setting] = std::move(value);
        }
    }
    return changes;
}

bool goesBeyondStep(const LessonStep& step, const Workspace& now) {
    const auto nameOf = [](const WorkspaceEntry& entry) { return entry.scenario.name; };
    const auto wordsOf = [](const ChartEdits& edits) { return std::tie(edits.title, edits.caption, edits.notes); };
    return !std::ranges::equal(now.view.charts.values, step.start.view.charts.values, {}, wordsOf, wordsOf) ||
           strayChange(step, now) || now.view.sweep != step.start.view.sweep ||
           now.view.baseline != step.start.view.baseline ||
           !std::ranges::equal(now.entries, step.start.entries, {}, nameOf, nameOf);
}

bool goalIsMet(const LessonStep& step, const Workspace& now) {
    return !strayChange(step, now) && std::ranges::all_of(step.goal, [&](const std::string& condition) {
        return conditionHolds(condition, step, now);
    });
}

std::vector<std::string> lessonFaults(const Lesson& lesson) {
    std::vector<std::string> faults;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        addFaults(lesson.steps[index], index + 1, faults);
    }
    return faults;
}

} // namespace ridgepoint
