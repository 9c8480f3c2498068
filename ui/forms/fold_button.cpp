#include "ui/forms/fold_button.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/text.h"

#include <QPainter>

namespace ridgepoint {

FoldButton::FoldButton(const QString& title, Look look, QWidget* parent) : QAbstractButton(parent), m_look(look) {
    setText(title);
    setAccessibleName(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FoldButton::setHint(const QString& hint, bool standsOut) {
    if (hint != m_hint || standsOut != m_standsOut) {
        m_hint = hint;
        m_standsOut = standsOut;
        setAccessibleDescription(hint);
        update();
    }
}

QSize FoldButton::sizeHint() const {
    return {fontMetrics().height() * 10, fontMetrics().height() + 8};
}

void FoldButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isEnabled() && (hasFocus() || underMouse())) {
        painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
        painter.setBrush(palette().button());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    QRect line = rect().adjusted(6, 0, -6, 0);
    painter.setFont(m_look == Look::Heading ? headingFont() : scaledFont(0.9));
    painter.setPen(toneColour(Tone::Muted, palette()));
    painter.drawText(line, Qt::AlignVCenter, text());
    if (isEnabled()) { // else it is a plain heading, with nothing to unfold
        const int side = fontMetrics().height();
        painter.setFont(scaledFont(0.9));
        painter.setPen(toneColour(m_standsOut ? Tone::Accent : Tone::Muted, palette()));
        drawChevron(painter, QPointF(line.right() - side / 2.0, height() / 2.0), side * 0.5, isChecked());
        line.setRight(line.right() - side - 2);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, m_hint);
    }
}

} // namespace ridgepoint
