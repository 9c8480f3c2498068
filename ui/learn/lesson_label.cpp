#include "ui/learn/lesson_label.h"

#include "core/lessons/glossary.h"
#include "ui/learn/glossary_dialog.h"

#include <QToolTip>

namespace ridgepoint {

LessonLabel::LessonLabel(const QString& name, Tone tone) : TextLabel({}, tone) {
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1); // a long word must not widen the column
    connect(this, &QLabel::linkActivated, this, [this](const QString& term) { showGlossary(*window(), term); });
    connect(this, &QLabel::linkHovered, this, &LessonLabel::showDefinition);
}

void LessonLabel::setRuns(const std::vector<TextRun>& runs) {
    QString html;
    bool hasLinks = false;
    for (const TextRun& run : runs) {
        QString piece = toHtml(run.text).replace("\n\n", "<p style='margin:6px 0 0 0'>").replace('\n', "<br>");
        if (!run.term.empty()) {
            piece = QString("<a href='%1'>%2</a>").arg(toQString(run.term), piece);
            hasLinks = true;
        }
        html += run.bold ? "<b>" + piece + "</b>" : piece;
    }
    setText(html);
    setTextInteractionFlags(hasLinks ? Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard
                                     : Qt::NoTextInteraction);
    setVisible(!html.isEmpty());
}

void LessonLabel::setSentence(const QString& sentence) {
    setRuns({{sentence.toStdString()}});
}

void LessonLabel::showDefinition(const QString& term) {
    const std::string definition = term.isEmpty() ? "" : findGlossaryEntry(term.toStdString()).definition.text();
    QToolTip::showText(QCursor::pos(), plainToolTip(toQString(definition)), this);
}

} // namespace ridgepoint
