#include "ui/learn/lesson_page.h"

#include "core/lessons/question.h"
#include "core/lessons/score.h"
#include "core/lessons/step_goal.h"
#include "ui/document/document.h"
#include "ui/learn/answer_box.h"
#include "ui/learn/homework_dialog.h"
#include "ui/learn/lesson_label.h"
#include "ui/learn/tutor.h"
#include "ui/theme/layouts.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QTimer>

namespace ridgepoint {
namespace {

std::vector<TextRun> filledIf(bool shows, const LessonText& text, const LessonStep& step, const Workspace& moment) {
    return shows ? fillLessonText(text, step, moment) : std::vector<TextRun>();
}

/// After a question was passed over, its choices stay, since the class has its own guesses.
QString guessOf(const LessonPlay& play) {
    if (play.answer() && play.stage() != StepStage::Summary) {
        return LessonPage::tr("Your answer: %1").arg(toQString(answerText(play.step(), *play.answer())));
    }
    QStringList choices;
    for (std::size_t index = 0; play.stage() == StepStage::Act && index < play.step().choices.size(); ++index) {
        choices << "• " + toQString(answerText(play.step(), static_cast<double>(index)));
    }
    return choices.join('\n');
}

} // namespace

LessonPage::LessonPage(Tutor& tutor, const Document& document)
    : m_tutor(tutor), m_document(document), m_heading(new LessonLabel("lessonHeading", Tone::Accent, QFont::Bold)),
      m_text(new LessonLabel("lessonText")), m_question(new LessonLabel("lessonQuestion", Tone::Normal, QFont::Bold)),
      m_answers(new AnswerBox), m_guess(new LessonLabel("lessonGuess", Tone::Muted)),
      m_task(new LessonLabel("lessonTask", Tone::Accent)), m_watch(new LessonLabel("lessonWatch", Tone::Muted)),
      m_stray(new LessonLabel("lessonStray", Tone::Warning)),
      m_result(new LessonLabel("lessonResult", Tone::Good, QFont::Bold)),
      m_explanation(new LessonLabel("lessonExplanation")),
      m_export(makeButton("lessonExport", tr("Export My Answers…"))) {
    setObjectName("lessonPage");
    auto* body = new QWidget;
    QVBoxLayout* column = makeColumn(body, {10, 0, 10, 4}, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_text, m_question, m_answers, m_guess, m_task,
                                                         m_watch, m_stray, m_result, m_explanation}) {
        column->addWidget(part);
    }
    column->addWidget(m_export, 0, Qt::AlignLeft);
    column->addStretch();
    scrollAsColumn(*this, body);
    setFocusPolicy(Qt::TabFocus); // from here, Tab leads to the choices
    connect(m_answers, &AnswerBox::answered, &tutor, &Tutor::answer);
    connect(m_export, &QPushButton::clicked, this, [this] { exportHomework(Homework::Answers, m_tutor, window()); });
}

void LessonPage::refresh() {
    const LessonPlay& play = *m_tutor.play();
    const LessonStep& step = play.step();
    const bool isOver = play.stage() == StepStage::Summary;
    // On a projector, the introduction gives its room to the explanation.
    const bool isRead = m_tutor.isPresenting() && play.stage() == StepStage::Explain &&
                        !(step.question.empty() && step.task.empty()) && !step.explanation.empty();
    m_heading->setSentence(isOver ? QString() : toQString(step.title.shown()));
    m_text->setRuns(filledIf(!isOver && !isRead, step.text, step, step.start));
    m_question->setRuns(filledIf(!isOver, step.question, step, step.start));
    m_answers->setVisible(play.stage() == StepStage::Predict);
    m_guess->setSentence(guessOf(play));
    showTask(play);
    m_export->setVisible(isOver && !m_tutor.isPresenting());
    if (isOver) {
        showSummary(play);
    } else {
        showExplanation(play);
    }
    if (!m_document.isInGesture()) {
        fitType();
    }
}

void LessonPage::beginStage() {
    const LessonPlay& play = *m_tutor.play();
    const LessonStep& step = play.step();
    if (play.stage() == StepStage::Predict) {
        m_answers->ask(step);
    }
    fitType();
    verticalScrollBar()->setValue(0);
    const bool hasAsked = !step.question.empty();
    const bool explains = play.stage() == StepStage::Explain && (hasAsked || !step.goal.empty());
    if (!explains && !(hasAsked && play.stage() == StepStage::Act)) {
        return;
    }
    QTimer::singleShot(0, this, [this, news = explains ? m_result : m_task] {
        for (const QWidget* level = news; level != parentWidget(); level = level->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        verticalScrollBar()->setValue(news->y());
    });
}

QWidget& LessonPage::firstControl() {
    return m_answers->isHidden() || m_answers->focusProxy() == nullptr ? static_cast<QWidget&>(*this) : *m_answers;
}

void LessonPage::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitType();
}

void LessonPage::showTask(const LessonPlay& play) {
    const LessonStep& step = play.step();
    const Workspace& now = m_document.workspace();
    const bool acting = play.stage() == StepStage::Act;
    const bool explaining = play.stage() == StepStage::Explain;
    m_task->setRuns(filledIf(acting || (explaining && step.question.empty()), step.task, step, step.start));
    m_task->setTone(acting ? Tone::Accent : Tone::Muted);
    m_watch->setRuns(filledIf((acting || explaining) && hasStepScenarios(step, now), step.watch, step, now));
    m_stray->setSentence(acting ? toQString(strayChange(step, now).value_or("")) : QString());
}

void LessonPage::showExplanation(const LessonPlay& play) {
    const LessonStep& step = play.step();
    const bool explaining = play.stage() == StepStage::Explain;
    const bool isRight = play.answer() && isRightAnswer(step, *play.answer());
    QString result;
    if (explaining && !step.question.empty()) {
        const QString key = toQString(rightAnswerText(step));
        result = !isRight      ? tr("The answer: %1").arg(key)
                 : step.number ? tr("That is right: %1.").arg(key)
                               : tr("That is right.");
    } else if (explaining && !step.goal.empty()) {
        result = play.wasSolutionShown() ? tr("This meets the goal.") : tr("You met the goal.");
    }
    m_result->setSentence(result);
    m_result->setTone(step.question.empty() || isRight ? Tone::Good : Tone::Accent);
    m_explanation->setRuns(filledIf(explaining, step.explanation, step, play.outcome()));
}

void LessonPage::showSummary(const LessonPlay& play) {
    std::vector<TextRun> points;
    for (const LessonText& point : play.lesson().summary) {
        points.push_back({points.empty() ? "• " : "\n\n• "});
        std::ranges::copy(fillLessonText(point, play.step(), play.step().solved), std::back_inserter(points));
    }
    m_text->setRuns(points);
    const Score score = scoreOf(play.lesson(), play.record());
    const bool showsScore = !m_tutor.isPresenting(); // it would be the lecturer's
    m_result->setSentence(showsScore ? toQString(scoreHeadline(score)) : QString());
    m_result->setTone(score.toRevisit.empty() ? Tone::Good : Tone::Accent);
    m_explanation->setSentence(showsScore ? toQString(joined(scoreDetails(score), "\n")) : QString());
}

/// Nobody scrolls on a projector, so there a long text is set smaller.
void LessonPage::fitType() {
    const QSize room = maximumViewportSize();
    for (const double scale : {LessonLabel::usualScale, 1.0, 0.93, 0.86, 0.8}) {
        for (LessonLabel* label : findChildren<LessonLabel*>()) {
            label->setScale(scale);
        }
        widget()->layout()->invalidate();
        if (!m_tutor.isPresenting() || widget()->heightForWidth(room.width()) <= room.height()) {
            return;
        }
    }
}

} // namespace ridgepoint
