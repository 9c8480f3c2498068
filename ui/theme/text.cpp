#include "ui/theme/text.h"

#include <QApplication>
#include <QEvent>

namespace ridgepoint {

TextLabel::TextLabel(const QString& text, Tone tone, QWidget* parent) : QLabel(parent), m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setForegroundRole(QPalette::WindowText);
    recolour();
}

void TextLabel::setTone(Tone tone) {
    m_tone = tone;
    recolour();
}

void TextLabel::setEmphasis(double scale, QFont::Weight weight) {
    m_scale = scale;
    QFont emphasized = font();
    emphasized.setPointSizeF(QApplication::font().pointSizeF() * scale);
    emphasized.setWeight(weight);
    setFont(emphasized);
}

bool TextLabel::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        recolour();
    } else if (event->type() == QEvent::ApplicationFontChange && testAttribute(Qt::WA_SetFont)) {
        setEmphasis(m_scale, font().weight());
    }
    return QLabel::event(event);
}

void TextLabel::recolour() {
    const QColor colour = toneColour(m_tone, palette());
    if (palette().color(QPalette::Active, QPalette::WindowText) != colour) {
        QPalette toned;
        toned.setColor(QPalette::Active, QPalette::WindowText, colour);
        toned.setColor(QPalette::Inactive, QPalette::WindowText, colour);
        setPalette(toned);
    }
}

TextLabel* makeHeading(const QString& text, QWidget* parent) {
    auto* heading = new TextLabel(text, Tone::Muted, parent);
    QFont font;
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 104);
    heading->setFont(font);
    heading->setEmphasis(0.88, QFont::Bold);
    return heading;
}

TextLabel* makeParagraph(const QString& text, Tone tone, QWidget* parent) {
    auto* paragraph = new TextLabel(text, tone, parent);
    paragraph->setWordWrap(true);
    return paragraph;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace ridgepoint
