#pragma once

#include "core/lessons/lesson_play.h"

#include <QPointer>
#include <QWidget>

#include <functional>

namespace ridgepoint {

class Document;
class SettingEditor;

/// Plays a lesson: it borrows the document, and asks the window to mark controls and to show the lesson's panel.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// `confirmDiscard` asks about the edits in a lesson, and tells whether they may be dropped.
    Tutor(SettingEditor& editor, QWidget& window, std::function<bool()> confirmDiscard);

    /// Null between lessons.
    const LessonPlay* play() const { return m_isPlaying ? &*m_play : nullptr; }
    /// The one that is open, or that was open last. Null before the first.
    const Lesson* latestLesson() const { return m_play ? &m_play->lesson() : nullptr; }

    /// At this step, or else where the student left it: at the summary, if it is finished.
    void start(const Lesson& lesson, std::optional<std::size_t> stepIndex = {});
    /// Of the built-in lessons that are not finished, the one that was open last, or else the first.
    void startCourse();
    /// Explains a file that cannot be used, and warns of claims that do not hold.
    void startFile(const QString& path);
    /// Gives the user's workspace back.
    void leave();

    void answer(double answer);
    void showSolution();
    /// The step, or from the summary the lesson, as another attempt.
    void restart();
    void goBack();
    /// To the next step, from the last to the summary, and from that to the next lesson, if there is one.
    void goOn();
    /// For a clicker. While presenting it first passes over an open question, and solves an open task. At a desk those
    /// stay open for later, so that a stray key costs no point.
    void advance();
    const Lesson* followingLesson() const;

    /// For a window that was built anew.
    void showInWindow();
    void setSurroundings(bool isPresenting, bool showsForm);
    bool isPresenting() const { return m_isPresenting; }
    /// The step's settings that have no control on screen but the panel's.
    std::vector<std::string> settingsForPanel() const;

signals:
    void changed();
    /// With each step. The panel is null if the window has it already.
    void stepShown(QWidget* newPanel);
    void settingsMarked(const std::vector<std::string>& keys);
    void ended(const QString& message);

private:
    bool mayLeaveStep() const;
    void open(const Lesson& lesson, std::optional<std::size_t> stepIndex = {});
    void openStep(std::size_t index);
    void showSummary();
    void closeQuestion(std::optional<double> answer);
    std::vector<std::string> openSettings() const;
    void showStage();
    void observe();
    void keepRecord();
    void end();

    SettingEditor& m_editor;
    Document& m_document;
    QWidget& m_window;
    std::function<bool()> m_confirmDiscard;
    std::optional<LessonPlay> m_play;
    LessonRecord m_keptRecord;
    bool m_isPlaying = false;
    bool m_isPresenting = false;
    bool m_showsForm = true;
    QPointer<QWidget> m_panel;
};

/// "3. Fitting and being fast", for one of the built-in lessons.
QString numberedTitle(const Lesson& lesson);

} // namespace ridgepoint
