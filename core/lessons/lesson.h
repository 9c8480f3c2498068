#pragma once

#include "core/charts/staged_chart.h"
#include "core/files/scenario_file.h"

#include <string>
#include <vector>

namespace ridgepoint {

/// A text as it was written, in one language or in both.
struct LessonText {
    std::string usual{}; // English, or the only one that is given
    std::string korean{};

    bool empty() const { return usual.empty(); }
    /// In the language in use. The translation file has those of the built-in lessons.
    std::string shown() const;
};

/// The right answer to a question that asks for a number. Both numbers are in `unit`.
struct NumberAnswer {
    double value = 0;
    double tolerance = 0;
    bool isRelative = true; // the tolerance is then a share of the value
    std::string unit{};
};

/// Texts and conditions are kept as they were written; docs/lessons.md describes them. Any but `text` may be empty.
struct LessonStep {
    Workspace start;
    Workspace solved; // `start`, with the author's solution
    std::optional<Group> dot;

    LessonText title;
    LessonText text;
    LessonText question;
    std::vector<LessonText> choices;
    std::size_t answer = 0; // an index into the choices
    std::optional<NumberAnswer> number;
    Veil veil = Veil::Conclusions; // while the question is open

    LessonText task;
    LessonText watch;                   // a line that follows the controls
    std::vector<std::string> highlight; // see findLessonSetting()
    std::vector<std::string> goal;

    LessonText explanation;
    std::vector<std::string> claims; // what the texts assert of `solved`
};

struct Lesson {
    std::string id; // under which progress is remembered
    LessonText title;
    std::vector<LessonStep> steps;
    std::vector<LessonText> summary; // its formulas are those of the last step
};

/// Those of resources/lessons, in the order of the course.
const std::vector<Lesson>& builtInLessons();

/// Each step of the last of them, which tests a common claim, as a lesson of its own. The claim is the step's title.
const std::vector<Lesson>& claimLessons();

/// Throws InputError, which names the step and the key. Every text and condition of the result can be evaluated. The
/// id is left empty.
Lesson readLesson(std::string_view text, const ReadOptions& options = {});

} // namespace ridgepoint
