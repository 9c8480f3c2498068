#include "tests/support/ui/dialog_answers.h"

#include "tests/support/ui/find_widget.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTextDocumentFragment>

namespace ridgepoint::test {

DialogAnswers::DialogAnswers(std::deque<Answer> answers) : m_answers(std::move(answers)) {
    // An answer may open the next dialog, and a timer does not fire again until its slot has returned.
    QObject::connect(
        &m_poll, &QTimer::timeout, &m_poll, [this] { answerOpenDialog(); }, Qt::QueuedConnection);
    m_poll.start(2);
}

void DialogAnswers::answerOpenDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || m_beingAnswered.contains(dialog)) {
        return;
    }
    ++m_dialogCount;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        m_messages << QTextDocumentFragment::fromHtml(box->text()).toPlainText();
    }
    if (m_answers.empty()) {
        dialog->close();
        return;
    }
    const Answer answer = std::move(m_answers.front());
    m_answers.pop_front();
    m_beingAnswered << dialog;
    answer(*dialog);
    m_beingAnswered.removeOne(dialog);
}

DialogAnswers::Answer press(QMessageBox::StandardButton button) {
    return [button](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); };
}

DialogAnswers::Answer press(const QString& objectName) {
    return [objectName](QDialog& dialog) { findWidget<QAbstractButton>(dialog, objectName).click(); };
}

DialogAnswers::Answer enter(const QString& text) {
    return [text](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText(text);
        dialog.accept();
    };
}

} // namespace ridgepoint::test
