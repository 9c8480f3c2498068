#pragma once

#include <QStatusBar>

namespace ridgepoint {

/// The foot of the window. Between passing messages it says what the verdict covers, and what it does not.
class StatusLine : public QStatusBar {
public:
    explicit StatusLine(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ridgepoint
