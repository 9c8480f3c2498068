#pragma once

#include "core/lessons/lesson.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace ridgepoint {

class LessonLabel;

/// Takes the answer to a step's question: a button for each choice, or a field for a number.
class AnswerBox : public QWidget {
    Q_OBJECT

public:
    AnswerBox();

    /// Of a step with a question.
    void ask(const LessonStep& step);

signals:
    /// See core/lessons/question.h.
    void answered(double answer);

private:
    void addChoice();
    void takeNumber();

    QBoxLayout* m_choiceColumn;
    std::vector<QPushButton*> m_choices;
    QWidget* m_numberRow;
    QLineEdit* m_field;
    LessonLabel* m_hint;
    std::optional<NumberAnswer> m_asked;
};

} // namespace ridgepoint
