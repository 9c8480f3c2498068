#include "ui/theme/text.h"

#include <QApplication>
#include <QEvent>

namespace ridgepoint {
namespace {

constexpr double headingScale = 0.88;

} // namespace

QFont scaledFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont headingFont() {
    QFont font = scaledFont(headingScale, QFont::Bold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 104);
    return font;
}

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
    QFont type = scaledFont(scale, weight);
    type.setCapitalization(font().capitalization());
    type.setLetterSpacing(font().letterSpacingType(), font().letterSpacing());
    setFont(type);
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

TextLabel* makeHeading(const QString& text) {
    auto* heading = new TextLabel(text, Tone::Muted);
    heading->setFont(headingFont());
    heading->setEmphasis(headingScale, QFont::Bold);
    return heading;
}

TextLabel* makeParagraph(const QString& text, Tone tone) {
    auto* paragraph = new TextLabel(text, tone);
    paragraph->setWordWrap(true);
    return paragraph;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString toHtml(std::string_view text) {
    return toQString(text).toHtmlEscaped();
}

QString tonedHtml(std::string_view text, Tone tone, const QPalette& palette) {
    return "<span style='color:" + toneColour(tone, palette).name() + "'>" + toHtml(text) + "</span>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace ridgepoint
