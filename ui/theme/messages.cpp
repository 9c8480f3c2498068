#include "ui/theme/messages.h"

#include <QPushButton>

namespace ridgepoint {

TextMessageBox::TextMessageBox(QWidget* parent, Icon icon, const QString& headline, const QString& detail)
    : QMessageBox(parent) {
    setIcon(icon);
    setWindowTitle("Ridgepoint");
    setTextFormat(Qt::RichText);
    setText("<p><b>" + headline.toHtmlEscaped() + "</b></p>" + "<p>" + detail.toHtmlEscaped().replace('\n', "<br>") +
            "</p>");
}

QPushButton* TextMessageBox::addNamedButton(const QString& name, const QString& text, ButtonRole role) {
    QPushButton* button = addButton(text, role);
    button->setObjectName(name);
    return button;
}

void showError(QWidget* parent, const QString& headline, const std::exception& error) {
    TextMessageBox(parent, QMessageBox::Warning, headline, QString::fromUtf8(error.what())).exec();
}

bool attemptOrExplain(QWidget* parent, const QString& headline, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        showError(parent, headline, error);
        return false;
    }
}

} // namespace ridgepoint
