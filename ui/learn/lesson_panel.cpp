#include "ui/learn/lesson_panel.h"

#include "core/lessons/step_goal.h"
#include "ui/document/document.h"
#include "ui/learn/lesson_label.h"
#include "ui/learn/tutor.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QApplication>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>

namespace ridgepoint {
namespace {

constexpr int panelMargin = 10;

std::vector<TextRun> filledAtStart(const std::string& text, const LessonStep& step) {
    return fillLessonText(text, step, step.start);
}

QString choiceText(const LessonStep& step, std::size_t index) {
    return toQString(plainText(filledAtStart(step.choices[index], step)));
}

/// A button's own text cannot wrap, so this one holds a label.
QPushButton* makeChoiceButton(std::size_t index) {
    QPushButton* button = makeButton(QString("lessonChoice%1").arg(index + 1), {});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* layout = makeColumn(button, {panelMargin, 5, panelMargin, 5});
    layout->addWidget(makeParagraph());
    return button;
}

} // namespace

LessonPanel::LessonPanel(Tutor& tutor, const Document& document)
    : m_tutor(tutor), m_document(document), m_position(makeHeading({})), m_title(makeParagraph()),
      m_text(new LessonLabel("lessonText")), m_question(new LessonLabel("lessonQuestion", Tone::Normal, QFont::Bold)),
      m_choiceColumn(new QVBoxLayout), m_guess(new LessonLabel("lessonGuess", Tone::Muted)),
      m_task(new LessonLabel("lessonTask", Tone::Accent)), m_watch(new LessonLabel("lessonWatch", Tone::Muted)),
      m_stray(new LessonLabel("lessonStray", Tone::Warning)),
      m_result(new LessonLabel("lessonResult", Tone::Good, QFont::Bold)),
      m_explanation(new LessonLabel("lessonExplanation")) {
    setObjectName("lessonPanel");
    setAccessibleName(tr("Lesson"));
    m_scroller = makeScrollColumn(makeBody());
    QVBoxLayout* layout = tightColumn(this);
    layout->addWidget(makeHeader());
    layout->addWidget(m_scroller, 1);
    layout->addLayout(makeFooter());
    connect(&tutor, &Tutor::changed, this, &LessonPanel::refresh);
}

QWidget* LessonPanel::makeHeader() {
    m_position->setObjectName("lessonPosition");
    m_title->setObjectName("lessonTitle");
    m_title->setEmphasis(1.25, QFont::Bold);
    m_title->setMinimumWidth(1);
    QPushButton* leave = makeTutorButton("lessonLeave", tr("Leave"), &Tutor::leave);
    leave->setToolTip(plainToolTip(tr("Return to your own workspace. The lesson remembers this step.")));

    auto* top = new QHBoxLayout;
    top->addWidget(m_position, 1);
    top->addWidget(leave);
    auto* header = new QWidget;
    QVBoxLayout* column = makeColumn(header, {panelMargin, 6, panelMargin, 6}, 2);
    column->addLayout(top);
    column->addWidget(m_title);
    return header;
}

QWidget* LessonPanel::makeBody() {
    m_choiceColumn->setSpacing(4);
    auto* body = new QWidget;
    QVBoxLayout* column = makeColumn(body, {panelMargin, 0, panelMargin, 4}, 8);
    column->addWidget(m_text);
    column->addWidget(m_question);
    column->addLayout(m_choiceColumn);
    for (QWidget* label : {m_guess, m_task, m_watch, m_stray, m_result, m_explanation}) {
        column->addWidget(label);
    }
    column->addStretch();
    return body;
}

QBoxLayout* LessonPanel::makeFooter() {
    m_back = makeTutorButton("lessonBack", tr("Back"), &Tutor::goBack);
    QPushButton* restart = makeTutorButton("lessonRestart", tr("Restart Step"), &Tutor::restartStep);
    m_solve = makeTutorButton("lessonSolve", tr("Show Me"), &Tutor::showSolution);
    m_next = makeTutorButton("lessonNext", {}, &Tutor::goOn);
    QHBoxLayout* row = makeRow(nullptr, {panelMargin, 6, panelMargin, 8}, 6);
    row->addWidget(m_back);
    row->addWidget(restart);
    row->addStretch();
    row->addWidget(m_solve);
    row->addWidget(m_next);
    return row;
}

QPushButton* LessonPanel::makeTutorButton(const QString& name, const QString& text, void (Tutor::*action)()) {
    QPushButton* button = makeButton(name, text);
    connect(button, &QPushButton::clicked, &m_tutor, action);
    return button;
}

void LessonPanel::refresh() {
    const LessonPlay& play = *m_tutor.play();
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    m_position->setText(tr("Step %1 of %2").arg(play.stepIndex() + 1).arg(play.lesson().steps.size()));
    m_title->setText(toQString(translateLessonText(play.lesson().title)));
    m_text->setRuns(filledAtStart(play.step().text, play.step()));
    showQuestion(play);
    showTask(play);
    showExplanation(play);
    showButtons(play);
    if (const std::tuple now{play.lesson().id, play.stepIndex(), play.stage()}; std::exchange(m_shown, now) != now) {
        followStage(play);
        if (hadFocus) { // the button that had it may be gone; not "Show Me", which a second press would trigger
            (play.stage() == StepStage::Explain ? m_next : static_cast<QWidget*>(m_scroller))->setFocus();
        }
    }
}

void LessonPanel::showQuestion(const LessonPlay& play) {
    const LessonStep& step = play.step();
    m_question->setRuns(filledAtStart(step.question, step));
    while (m_choices.size() < step.choices.size()) {
        const std::size_t index = m_choices.size();
        m_choices.push_back(makeChoiceButton(index));
        m_choiceColumn->addWidget(m_choices.back());
        setTabOrder(index == 0 ? static_cast<QWidget*>(m_text) : m_choices[index - 1], m_choices.back());
        connect(m_choices.back(), &QPushButton::clicked, this, [this, index] { m_tutor.guess(index); });
    }
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        const bool offered = play.stage() == StepStage::Predict && index < step.choices.size();
        const QString text = offered ? choiceText(step, index) : QString();
        m_choices[index]->findChild<QLabel*>()->setText(text);
        m_choices[index]->setAccessibleName(text);
        m_choices[index]->setVisible(offered);
    }
    m_guess->setSentence(play.guess() ? tr("Your answer: %1").arg(choiceText(step, *play.guess())) : QString());
}

void LessonPanel::showTask(const LessonPlay& play) {
    const LessonStep& step = play.step();
    const Workspace& now = m_document.workspace();
    const bool acting = play.stage() == StepStage::Act;
    const bool watching = play.stage() != StepStage::Predict && hasStepScenarios(step, now);
    m_task->setRuns(filledAtStart(acting || step.question.empty() ? step.task : "", step));
    m_task->setTone(acting ? Tone::Accent : Tone::Muted);
    m_watch->setRuns(fillLessonText(watching ? step.watch : "", step, now));
    m_stray->setSentence(acting ? toQString(strayChange(step, now).value_or("")) : QString());
}

void LessonPanel::showExplanation(const LessonPlay& play) {
    const LessonStep& step = play.step();
    const bool explaining = play.stage() == StepStage::Explain;
    QString result;
    if (explaining && !step.choices.empty()) {
        result = play.guess() == step.answer ? tr("That is right.")
                                             : tr("The answer: %1").arg(choiceText(step, step.answer));
    } else if (explaining && !step.goal.empty()) {
        result = tr("You met the goal.");
    }
    m_result->setSentence(result);
    m_result->setTone(step.choices.empty() || play.guess() == step.answer ? Tone::Good : Tone::Accent);
    m_explanation->setRuns(fillLessonText(explaining ? step.explanation : "", step, play.outcome()));
}

void LessonPanel::showButtons(const LessonPlay& play) {
    const QString afterLast = m_tutor.followingLesson() != nullptr ? tr("Next Lesson") : tr("Finish");
    m_back->setEnabled(play.stepIndex() > 0);
    m_solve->setVisible(play.stage() == StepStage::Act);
    m_next->setVisible(play.stage() != StepStage::Act);
    m_next->setEnabled(play.stage() == StepStage::Explain);
    m_next->setText(play.isLastStep() ? afterLast : tr("Next"));
}

/// A new step is read from its top, and what a later stage adds is brought into view.
void LessonPanel::followStage(const LessonPlay& play) {
    m_scroller->verticalScrollBar()->setValue(0);
    const bool explaining = play.stage() == StepStage::Explain;
    if (!play.guess() && !(explaining && !play.step().goal.empty())) {
        return;
    }
    QTimer::singleShot(0, this, [this, news = explaining ? m_result : m_task] {
        for (const QWidget* level = news; level != this; level = level->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        m_scroller->verticalScrollBar()->setValue(news->y());
    });
}

} // namespace ridgepoint
