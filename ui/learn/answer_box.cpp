#include "ui/learn/answer_box.h"

#include "core/lessons/question.h"
#include "core/text/input_error.h"
#include "ui/forms/focus_order.h"
#include "ui/learn/lesson_label.h"
#include "ui/theme/layouts.h"

#include <QLineEdit>

namespace ridgepoint {

AnswerBox::AnswerBox()
    : m_choiceColumn(makeColumn(nullptr, {}, 4)), m_numberRow(new QWidget),
      m_field(makeNamed<QLineEdit>("lessonNumber")), m_hint(new LessonLabel("lessonHint", Tone::Muted)) {
    QPushButton* check = makeButton("lessonCheck", tr("Answer"));
    m_field->setAccessibleName(tr("Your answer"));
    QHBoxLayout* row = makeRow(m_numberRow);
    row->addWidget(m_field, 1);
    row->addWidget(check);
    QVBoxLayout* column = makeColumn(this, {}, 4);
    column->addLayout(m_choiceColumn);
    column->addWidget(m_hint);
    column->addWidget(m_numberRow);
    connect(check, &QPushButton::clicked, this, &AnswerBox::takeNumber);
    connect(m_field, &QLineEdit::returnPressed, this, &AnswerBox::takeNumber);
}

void AnswerBox::ask(const LessonStep& step) {
    while (m_choices.size() < step.choices.size()) {
        addChoice();
    }
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        const bool offered = index < step.choices.size();
        const QString text = offered ? toQString(answerText(step, static_cast<double>(index))) : QString();
        m_choices[index]->findChild<QLabel*>()->setText(text);
        m_choices[index]->setAccessibleName(text);
        m_choices[index]->setVisible(offered);
    }
    m_asked = step.number;
    m_field->clear();
    m_numberRow->setVisible(m_asked.has_value());
    m_hint->setTone(Tone::Muted);
    m_hint->setSentence(m_asked ? toQString(answerHint(*m_asked)) : QString());
    setFocusProxy(m_asked ? m_field : nullptr);
}

/// A button's own text cannot wrap, so this one holds a label.
void AnswerBox::addChoice() {
    const std::size_t index = m_choices.size();
    QPushButton* button = m_choices.emplace_back(makeButton(QString("lessonChoice%1").arg(index + 1), {}));
    button->setAutoDefault(true); // Enter presses it
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeColumn(button, {10, 5, 10, 5})->addWidget(makeParagraph());
    m_choiceColumn->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, index] { emit answered(static_cast<double>(index)); });
    orderFocusByTree(*window());
}

/// A slip of the hand is no try.
void AnswerBox::takeNumber() {
    try {
        emit answered(parseAnswer(m_asked.value(), m_field->text().toStdString()));
    } catch (const InputError& error) {
        m_hint->setTone(Tone::Bad);
        m_hint->setSentence(toQString(answerHint(m_asked.value()) + ". " + error.what()));
    }
}

} // namespace ridgepoint
