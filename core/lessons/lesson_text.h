#pragma once

#include "core/lessons/lesson.h"

namespace ridgepoint {

/// A stretch of plain text in one style.
struct TextRun {
    std::string text;
    bool bold = false;
    std::string term{}; // the id of the glossary entry that it links to, if any

    bool operator==(const TextRun&) const = default;
};

/// Fills in a text's {formulas}, and splits it at **bold** and [links](term). Throws InputError.
std::vector<TextRun> fillLessonText(std::string_view text, const LessonStep& step, const Workspace& now);
/// In the language in use.
std::vector<TextRun> fillLessonText(const LessonText& text, const LessonStep& step, const Workspace& now);

std::string plainText(const std::vector<TextRun>& runs);

} // namespace ridgepoint
