#pragma once

#include "core/lessons/lesson_text.h"
#include "ui/theme/text.h"

namespace ridgepoint {

/// A paragraph of a lesson, whose links open the glossary. It hides while it is empty.
class LessonLabel : public TextLabel {
public:
    explicit LessonLabel(const QString& name, Tone tone = Tone::Normal, QFont::Weight weight = QFont::Normal);

    void setRuns(const std::vector<TextRun>& runs);
    void setSentence(const QString& sentence);

private:
    void showDefinition(const QString& term);
};

} // namespace ridgepoint
