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

/// The translation of a built-in lesson's text. Any other text stays as it is.
std::string translateLessonText(const std::string& text);

/// Translates a text, fills in its {formulas}, and splits it at **bold** and [links](term). Throws InputError.
std::vector<TextRun> fillLessonText(const std::string& text, const LessonStep& step, const Workspace& now);

std::string plainText(const std::vector<TextRun>& runs);

} // namespace ridgepoint
