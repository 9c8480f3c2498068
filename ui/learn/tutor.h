#pragma once

#include "core/lessons/lesson_play.h"

#include <QPointer>
#include <QWidget>

#include <functional>

namespace ridgepoint {

class Document;

/// Plays a lesson: it borrows the document, and asks the window to mark controls and to show the lesson's panel.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// `confirmDiscard` asks about the edits in a lesson, and tells whether they may be dropped.
    Tutor(Document& document, QWidget& window, std::function<bool()> confirmDiscard);

    /// Null between lessons.
    const LessonPlay* play() const { return m_play ? &*m_play : nullptr; }

    /// At the step where the student left it.
    void start(const Lesson& lesson);
    /// The first built-in lesson that is not finished, or else the first.
    void startCourse();
    /// Explains a file that cannot be used, and warns of claims that do not hold.
    void startFile(const QString& path);
    /// Gives the user's workspace back.
    void leave();

    void guess(std::size_t choice);
    void showSolution();
    void restartStep();
    void goBack();
    /// To the next step, or from the last to the next lesson, if there is one.
    void goOn();
    const Lesson* followingLesson() const;
    /// For a window that was built anew.
    void showInWindow();

signals:
    void changed();
    /// With each step. The panel is null if the window has it already.
    void stepShown(QWidget* newPanel);
    void settingsMarked(const std::vector<std::string>& keys);
    void ended(const QString& message);

private:
    bool mayLeaveStep() const;
    void open(Lesson lesson, std::size_t stepIndex);
    void markControls();
    void observe();
    void end();

    Document& m_document;
    QWidget& m_window;
    std::function<bool()> m_confirmDiscard;
    std::optional<LessonPlay> m_play;
    QPointer<QWidget> m_panel;
};

} // namespace ridgepoint
