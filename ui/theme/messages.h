#pragma once

#include <QMessageBox>

#include <functional>

namespace ridgepoint {

/// A message box in which file names and other text of the user's stay text.
class TextMessageBox : public QMessageBox {
public:
    TextMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail);

    QPushButton* addNamedButton(const QString& name, const QString& text, ButtonRole role);
};

/// Says what failed and why, and waits for OK.
void showError(QWidget* parent, const QString& headline, const std::exception& error);

/// Runs `action`. If bad input or a file stops it, shows the error and returns false.
bool attemptOrExplain(QWidget* parent, const QString& headline, const std::function<void()>& action);

} // namespace ridgepoint
