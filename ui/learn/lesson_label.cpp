#include "ui/learn/lesson_label.h"

#include "core/lessons/glossary.h"
#include "ui/learn/glossary_dialog.h"

#include <QRegularExpression>
#include <QToolTip>

namespace ridgepoint {
namespace {

/// No line ends within "273 GB/s". Qt would break at the space and after the slash.
QString withUnbrokenUnits(QString text) {
    static const QRegularExpression spaceBeforeUnit(R"((?<=\d) (?=[kMGTP]?(i?B|FLOP)|(ms|s|min|h)\b))");
    static const QRegularExpression slashInUnit(R"((?<=B|FLOP)/)");
    return text.replace(spaceBeforeUnit, "\u00A0").replace(slashInUnit, "/\u2060");
}

QString paragraphsHtml(const QString& html) {
    const QString start = "<p style='margin:%1px 0 0 0; line-height:112%'>";
    return start.arg(0) + QString(html).replace("\n\n", start.arg(8)).replace('\n', "<br>");
}

} // namespace

LessonLabel::LessonLabel(const QString& name, Tone tone, QFont::Weight weight) : TextLabel({}, tone) {
    setEmphasis(usualScale, weight);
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
        QString piece = withUnbrokenUnits(toHtml(run.text));
        if (!run.term.empty()) {
            piece = QString("<a href='%1'>%2</a>").arg(toQString(run.term), piece);
            hasLinks = true;
        }
        html += run.bold ? "<b>" + piece + "</b>" : piece;
    }
    setText(paragraphsHtml(html));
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
