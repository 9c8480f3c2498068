#pragma once

#include "core/explain/breakdown.h"
#include "core/files/scenario_file.h"
#include "core/workspace/workspace.h"

#include <string>
#include <vector>

namespace ridgepoint {

/// Texts and conditions are kept as they were written; docs/lessons.md describes them. Any but `text` may be empty.
struct LessonStep {
    Workspace start;
    Workspace solved; // `start`, with the author's solution
    std::optional<Group> dot;

    std::string text;
    std::string question;
    std::vector<std::string> choices;
    std::size_t answer = 0; // an index into the choices

    std::string task;
    std::string watch; // a line that follows the controls
    std::vector<std::string> highlight;
    std::vector<std::string> goal;

    std::string explanation;
    std::vector<std::string> claims; // what the texts assert of `solved`
};

struct Lesson {
    std::string id; // under which progress is remembered
    std::string title;
    std::vector<LessonStep> steps;
};

/// Those of resources/lessons, in the order of the course.
const std::vector<Lesson>& builtInLessons();

/// Throws InputError, which names the step and the key. Every text and condition of the result can be evaluated. The
/// id is left empty.
Lesson readLesson(std::string_view text, const ReadOptions& options = {});

} // namespace ridgepoint
