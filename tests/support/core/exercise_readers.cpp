#include "tests/support/core/exercise_readers.h"

#include "core/cost/estimate.h"
#include "core/files/scenario_file.h"
#include "core/lessons/homework.h"
#include "core/lessons/lesson_play.h"
#include "core/lessons/step_goal.h"
#include "core/logs/log_reader.h"
#include "core/recipes/job_import.h"
#include "core/recipes/recipe_writing.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <cmath>

namespace ridgepoint::test {
namespace {

constexpr std::size_t longestQuantity = 64;

template <typename Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string faultOf(const Workspace& workspace) {
    if (accepted([&] { return readWorkspace(writeWorkspace(workspace)); }) != workspace) {
        return "saving changes it";
    }
    for (const WorkspaceEntry& entry : workspace.entries) {
        const Estimate result = estimate(entry.scenario);
        if (!std::isfinite(result.trainingTime.value + result.memory.reserved.value) || result.stepTime.value <= 0) {
            return "its estimate is not finite and positive";
        }
    }
    return {};
}

std::string quantityFault(std::string_view text) {
    accepted([&] { return parseDuration(text); });
    if (const auto number = accepted([&] { return parseNumber(text); });
        number && parseNumber(spellNumber(*number)) != *number) {
        return "spelling changes the number";
    }
    const Setting& setting =
        allSettings()[text.empty() ? 0 : static_cast<unsigned char>(text.front()) % allSettings().size()];
    const auto value = accepted([&] { return parseSetting(setting, text.substr(text.empty() ? 0 : 1)); });
    return value && parseSetting(setting, spellSetting(setting, *value)) != *value ? "spelling changes " + setting.key
                                                                                   : "";
}

/// The text as a recipe and as a log at once, on a known model, so that the readers' later steps are reached.
std::string importFault(std::string_view text) {
    ImportSources sources;
    sources.recipe = accepted([&] { return readRecipe(text).value_or(Recipe()); }).value_or(Recipe());
    sources.log = looksLikeLog(text) ? accepted([&] { return readLog(text); }) : std::nullopt;
    if (sources.recipe.keys.empty() && !sources.log) {
        return {};
    }
    std::optional<ImportedJob> job = accepted([&] { return importJob(sources); });
    sources.model = defaultScenario().model;
    job = job ? job : accepted([&] { return importJob(sources); });
    if (!job) {
        return {};
    }
    writeImport(*job);
    if (sources.recipe.trainer != nullptr && text.size() % 32 == 0) { // it is far slower than reading
        accepted([&] { return writeRecipeChanges(defaultScenario(), {sources.recipe, job->scenario.model}); });
    }
    Workspace workspace;
    workspace.entries.push_back({.scenario = job->scenario});
    return faultOf(workspace);
}

std::string lessonFault(const Lesson& lesson) {
    lessonFaults(lesson);
    LessonPlay play(lesson, {});
    play.closeQuestion(play.step().question.empty() ? std::nullopt : std::optional(0.0));
    play.observe(play.step().solved);
    const LessonRecord kept = readRecord(lesson, writeRecord(lesson, play.record()));
    accepted([&] { return answersReport(lesson, kept, "", ""); });
    return kept.steps.front().task != play.record().steps.front().task ? "its record is lost" : "";
}

} // namespace

std::string exerciseReaders(std::string_view bytes) {
    if (std::string fault = importFault(bytes); !fault.empty()) {
        return fault;
    }
    if (const auto lesson = accepted([&] { return readLesson(bytes); })) {
        return lessonFault(*lesson);
    }
    std::optional<Workspace> workspace = accepted([&] { return readWorkspace(bytes); });
    if (!workspace) {
        const std::vector<std::string_view> lines = splitAt(bytes, "\n");
        workspace = accepted([&] { return readWorkspace("{}", {.overrides = {lines.begin(), lines.end()}}); });
    }
    return workspace ? faultOf(*workspace) : quantityFault(bytes.substr(0, longestQuantity));
}

} // namespace ridgepoint::test
