#pragma once

#include "core/lessons/lesson_play.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace ridgepoint {

class Document;
class LessonLabel;
class TextLabel;
class Tutor;

/// The open step of the tutor's lesson: what to predict, what to do, and then why it came out so.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Tutor& tutor, const Document& document);

private:
    QWidget* makeHeader();
    QWidget* makeBody();
    QBoxLayout* makeFooter();
    QPushButton* makeTutorButton(const QString& name, const QString& text, void (Tutor::*action)());

    void refresh();
    void showQuestion(const LessonPlay& play);
    void showTask(const LessonPlay& play);
    void showExplanation(const LessonPlay& play);
    void showButtons(const LessonPlay& play);
    void followStage(const LessonPlay& play);

    Tutor& m_tutor;
    const Document& m_document;
    TextLabel* m_position;
    TextLabel* m_title;
    LessonLabel* m_text;
    LessonLabel* m_question;
    QBoxLayout* m_choiceColumn;
    std::vector<QPushButton*> m_choices;
    LessonLabel* m_guess;
    LessonLabel* m_task;
    LessonLabel* m_watch;
    LessonLabel* m_stray;
    LessonLabel* m_result;
    LessonLabel* m_explanation;
    QScrollArea* m_scroller = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_solve = nullptr;
    QPushButton* m_next = nullptr;
    std::tuple<std::string, std::size_t, StepStage> m_shown; // the lesson's id, the step and its stage
};

} // namespace ridgepoint
