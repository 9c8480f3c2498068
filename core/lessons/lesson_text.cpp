#include "core/lessons/lesson_text.h"

#include "core/lessons/formula.h"
#include "core/lessons/glossary.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

/// Removes "{formula}" from the front of the text.
std::string_view takeFormula(std::string_view& text) {
    const std::size_t end = text.find('}');
    if (end == std::string_view::npos) {
        throw InputError(Phrase("Lessons", "The brace at {0} is never closed.").with(inQuotes(text)));
    }
    const std::string_view formula = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    return formula;
}

/// Removes "[words](term)" from the front of the text, if it is there.
std::optional<TextRun> takeLink(std::string_view& text) {
    if (!text.starts_with('[')) {
        return std::nullopt;
    }
    const std::size_t middle = text.find(']');
    const std::size_t end = text.find(')', middle);
    if (end == std::string_view::npos || text[middle + 1] != '(') {
        return std::nullopt;
    }
    const GlossaryEntry& entry = findGlossaryEntry(text.substr(middle + 2, end - middle - 2));
    TextRun link{std::string(text.substr(1, middle - 1)), false, std::string(entry.id)};
    text.remove_prefix(end + 1);
    return link;
}

} // namespace

std::string LessonText::shown() const {
    constexpr const char* context = "LessonText"; // as in resources/translations/update.cmake
    return isTranslating() && !korean.empty() ? korean : Phrase{context, usual.c_str()}.text();
}

std::vector<TextRun> fillLessonText(const LessonText& text, const LessonStep& step, const Workspace& now) {
    return fillLessonText(text.shown(), step, now);
}

std::vector<TextRun> fillLessonText(std::string_view text, const LessonStep& step, const Workspace& now) {
    std::vector<TextRun> runs(1);
    for (std::string_view rest = text; !rest.empty();) {
        const bool bold = runs.back().bold;
        if (rest.starts_with("**")) {
            runs.push_back({{}, !bold});
            rest.remove_prefix(2);
        } else if (rest.starts_with("{{")) {
            runs.back().text += '{';
            rest.remove_prefix(2);
        } else if (rest.starts_with('{')) {
            runs.back().text += evaluateFormula(takeFormula(rest), step, now).text;
        } else if (const std::optional<TextRun> link = takeLink(rest)) {
            runs.push_back({link->text, bold, link->term});
            runs.push_back({{}, bold});
        } else {
            runs.back().text += rest.front();
            rest.remove_prefix(1);
        }
    }
    std::erase_if(runs, [](const TextRun& run) { return run.text.empty(); });
    return runs;
}

std::string plainText(const std::vector<TextRun>& runs) {
    std::string text;
    for (const TextRun& run : runs) {
        text += run.text;
    }
    return text;
}

} // namespace ridgepoint
