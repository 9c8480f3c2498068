#pragma once

#include <QAbstractSpinBox>
#include <QTimer>

namespace ridgepoint {

/// A field for a quantity as people type it, such as "8B" or "4 TB/s", with arrows to step it.
class QuantityField : public QAbstractSpinBox {
    Q_OBJECT

public:
    explicit QuantityField(QWidget* parent = nullptr);

    using QAbstractSpinBox::lineEdit;

    /// Shows a value, and drops what was being typed.
    void showText(const QString& text);

    /// Enters at once whatever is being typed into a field of this window.
    static void finishTyping(const QWidget& window);

    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// After a pause in typing, and with `finished` on Enter or on leaving the field.
    void entered(const QString& text, bool finished);
    void stepped(bool up);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    StepEnabled stepEnabled() const override;

private:
    void makeRoomForText();
    void finish();

    QTimer m_pause;
    bool m_typed = false;
};

} // namespace ridgepoint
