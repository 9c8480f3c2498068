#pragma once

#include <QAbstractButton>

namespace ridgepoint {

/// A line that opens and closes the settings under it: a title on the left, and a hint and a chevron on the right.
class FoldButton : public QAbstractButton {
public:
    enum class Look { Heading, Quiet };

    FoldButton(const QString& title, Look look, QWidget* parent = nullptr);

    /// A hint that stands out tells of changed settings that are folded away.
    void setHint(const QString& hint, bool standsOut);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look m_look;
    QString m_hint;
    bool m_standsOut = false;
};

} // namespace ridgepoint
