#pragma once

#include "core/lessons/lesson_text.h"
#include "ui/theme/text.h"

namespace ridgepoint {

/// A paragraph of a lesson, whose links open the glossary. It hides while it is empty.
class LessonLabel : public TextLabel {
    Q_OBJECT

public:
    static constexpr double usualScale = 1.08;

    explicit LessonLabel(const QString& name, Tone tone = Tone::Normal, QFont::Weight weight = QFont::Normal);

    void setRuns(const std::vector<TextRun>& runs);
    void setSentence(const QString& sentence);
    void setScale(double scale) { setEmphasis(scale, font().weight()); }

private:
    void showDefinition(const QString& term);
};

} // namespace ridgepoint
