#pragma once

#include <QMessageBox>
#include <QTimer>

#include <deque>
#include <functional>

namespace ridgepoint::test {

/// Answers the modal dialogs that open while it lives, in order. One that has no answer left is rejected.
class DialogAnswers {
public:
    using Answer = std::function<void(QDialog&)>;

    explicit DialogAnswers(std::deque<Answer> answers = {});

    /// The text of each message box so far, without markup.
    const QStringList& messages() const { return m_messages; }
    int dialogCount() const { return m_dialogCount; }

private:
    void answerOpenDialog();

    std::deque<Answer> m_answers;
    QList<const QDialog*> m_beingAnswered;
    QStringList m_messages;
    int m_dialogCount = 0;
    QTimer m_poll;
};

DialogAnswers::Answer press(QMessageBox::StandardButton button);
DialogAnswers::Answer press(const QString& objectName);
/// For a QInputDialog, or a QFileDialog.
DialogAnswers::Answer enter(const QString& text);

} // namespace ridgepoint::test
