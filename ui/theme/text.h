#pragma once

#include "ui/theme/theme.h"

#include <QLabel>
#include <QPushButton>

#include <string_view>

// Qt guesses whether a string is markup. With these, a name such as "<b>R&D</b>" stays text.
namespace ridgepoint {

/// The application's font at another size.
QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);
QFont headingFont();

/// A plain-text label whose colour and size follow the theme and presentation mode.
class TextLabel : public QLabel {
public:
    explicit TextLabel(const QString& text = {}, Tone tone = Tone::Normal, QWidget* parent = nullptr);

    void setTone(Tone tone);
    /// `scale` is relative to the application's font.
    void setEmphasis(double scale, QFont::Weight weight = QFont::Normal);

protected:
    bool event(QEvent* event) override;

private:
    void recolour();

    Tone m_tone;
    double m_scale = 1;
};

/// The small capitals that head a panel or a section: "WHAT WOULD HELP".
TextLabel* makeHeading(const QString& text);

/// A label that wraps.
TextLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Normal);

template <typename Widget>
Widget* makeNamed(const QString& objectName) {
    auto* widget = new Widget;
    widget->setObjectName(objectName);
    return widget;
}

/// `name` is its object name.
template <typename Button = QPushButton>
Button* makeButton(const QString& name, const QString& text, const QString& toolTip = {}) {
    auto* button = makeNamed<Button>(name);
    button->setText(text);
    button->setToolTip(toolTip);
    return button;
}

/// A tooltip that wraps, and shows `text` as it is, line breaks included.
QString plainToolTip(const QString& text);

/// For the text of a button, tab or menu item, where a lone & would mark a shortcut.
QString withoutMnemonic(QString text);

/// Core's UTF-8 text.
inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Core's text as it must stand inside markup, plain or in a tone's colour.
QString toHtml(std::string_view text);
QString tonedHtml(std::string_view text, Tone tone, const QPalette& palette);

} // namespace ridgepoint
