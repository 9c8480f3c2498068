#include "ui/forms/quantity_field.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace ridgepoint {
namespace {

constexpr int pauseMs = 700; // long enough that "4096" is not tried as 4, 40 and 409

} // namespace

QuantityField::QuantityField(QWidget* parent) : QAbstractSpinBox(parent) {
    setInputMethodHints(Qt::ImhNone);
    lineEdit()->setAcceptDrops(false); // a dropped file is for the window
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        m_typed = true;
        m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, [this] { emit entered(text(), false); });
    connect(this, &QAbstractSpinBox::editingFinished, this, &QuantityField::finish);
}

void QuantityField::showText(const QString& text) {
    m_pause.stop();
    m_typed = false;
    if (text != lineEdit()->text()) {
        lineEdit()->setText(text);
        if (hasFocus()) {
            selectAll();
        }
    }
    makeRoomForText();
}

void QuantityField::finishTyping(const QWidget& window) {
    if (auto* field = qobject_cast<QuantityField*>(window.focusWidget())) {
        field->finish();
    } else if (auto* spinBox = qobject_cast<QAbstractSpinBox*>(window.focusWidget())) {
        spinBox->interpretText();
    } else if (auto* line = qobject_cast<QLineEdit*>(window.focusWidget())) {
        emit line->editingFinished();
    }
}

void QuantityField::stepBy(int steps) {
    finish();
    emit stepped(steps > 0);
}

QSize QuantityField::sizeHint() const {
    return {fontMetrics().height() * 5, fontMetrics().height() + 10};
}

bool QuantityField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool typing = m_pause.isActive();
        if (!typing && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false; // the document's history, not the field's
        }
        if (key->modifiers() == Qt::ControlModifier &&
            QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_K}.contains(key->key())) {
            return false; // the window's commands, not the line editing of X11
        }
        if (m_typed && key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::FontChange) {
        makeRoomForText();
    }
    return QAbstractSpinBox::event(event);
}

void QuantityField::keyPressEvent(QKeyEvent* event) {
    if (m_typed && event->key() == Qt::Key_Escape) {
        emit cancelled();
    } else {
        QAbstractSpinBox::keyPressEvent(event);
    }
}

QAbstractSpinBox::StepEnabled QuantityField::stepEnabled() const {
    return StepUpEnabled | StepDownEnabled;
}

/// In a narrow column the label gives way, since it can wrap.
void QuantityField::makeRoomForText() {
    const int line = fontMetrics().height();
    const int frameAndArrows = 2 * line + 2;
    const int longestNumber = 8 * line; // a longer text must not widen the form
    setMinimumWidth(std::min(fontMetrics().horizontalAdvance(text()), longestNumber) + frameAndArrows);
}

void QuantityField::finish() {
    m_pause.stop();
    if (m_typed) {
        emit entered(text(), true);
    }
}

} // namespace ridgepoint
