#pragma once

#include "core/lessons/lesson_play.h"

#include <QScrollArea>

class QPushButton;

namespace ridgepoint {

class AnswerBox;
class Document;
class LessonLabel;
class Tutor;

/// The words of a step: what to predict, what to do, and then why it came out so. After the last, the summary.
class LessonPage : public QScrollArea {
    Q_OBJECT

public:
    LessonPage(Tutor& tutor, const Document& document);

    void refresh();
    /// A new step is read from its top, and what a later stage adds is brought into view.
    void beginStage();
    /// Where the keyboard goes on.
    QWidget& firstControl();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTask(const LessonPlay& play);
    void showExplanation(const LessonPlay& play);
    void showSummary(const LessonPlay& play);
    void fitType();

    Tutor& m_tutor;
    const Document& m_document;
    LessonLabel* m_heading;
    LessonLabel* m_text;
    LessonLabel* m_question;
    AnswerBox* m_answers;
    LessonLabel* m_guess;
    LessonLabel* m_task;
    LessonLabel* m_watch;
    LessonLabel* m_stray;
    LessonLabel* m_result;
    LessonLabel* m_explanation;
    QPushButton* m_export;
};

} // namespace ridgepoint
