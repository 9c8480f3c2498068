#include "ui/learn/lesson_panel.h"

#include "ui/forms/setting_editor.h"
#include "ui/learn/lesson_page.h"
#include "ui/learn/step_controls.h"
#include "ui/learn/tutor.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QApplication>
#include <QTimer>

namespace ridgepoint {
namespace {

constexpr int panelMargin = 10;

} // namespace

LessonPanel::LessonPanel(Tutor& tutor, SettingEditor& editor)
    : m_tutor(tutor), m_position(makeHeading({})), m_title(makeParagraph()),
      m_page(new LessonPage(tutor, editor.document())), m_controls(new StepControls(editor)) {
    setObjectName("lessonPanel");
    setAccessibleName(tr("Lesson"));
    QVBoxLayout* layout = tightColumn(this);
    layout->addWidget(makeHeader());
    layout->addWidget(m_page, 1);
    layout->addWidget(m_controls); // outside the page, whose text changes under a slider that is dragged
    layout->addLayout(makeFooter());
    connect(&tutor, &Tutor::stepShown, this, [this] { m_shown.reset(); });
    connect(&tutor, &Tutor::changed, this, &LessonPanel::refresh);
}

QWidget* LessonPanel::makeHeader() {
    m_position->setObjectName("lessonPosition");
    m_title->setObjectName("lessonTitle");
    m_title->setEmphasis(1.15, QFont::Bold);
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

QBoxLayout* LessonPanel::makeFooter() {
    m_back = makeTutorButton("lessonBack", tr("Back"), &Tutor::goBack);
    m_restart = makeTutorButton("lessonRestart", {}, &Tutor::restart);
    m_solve = makeTutorButton("lessonSolve", tr("Show Me"), &Tutor::showSolution);
    m_next = makeTutorButton("lessonNext", {}, &Tutor::goOn);
    QHBoxLayout* row = makeRow(nullptr, {panelMargin, 6, panelMargin, 8}, 6);
    row->addWidget(m_back);
    row->addWidget(m_restart);
    row->addStretch();
    row->addWidget(m_solve);
    row->addWidget(m_next);
    return row;
}

QPushButton* LessonPanel::makeTutorButton(const QString& name, const QString& text, void (Tutor::*action)()) {
    QPushButton* button = makeButton(name, text);
    button->setAutoDefault(true); // Enter presses it
    connect(button, &QPushButton::clicked, &m_tutor, action);
    return button;
}

void LessonPanel::refresh() {
    const LessonPlay& play = *m_tutor.play();
    const QWidget* focus = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focus) || m_tutor.isPresenting() || !m_shown;
    const bool isBeingEdited = m_controls->isAncestorOf(focus);
    m_position->setText(play.stage() == StepStage::Summary
                            ? tr("Summary")
                            : tr("Step %1 of %2").arg(play.stepIndex() + 1).arg(play.lesson().steps.size()));
    m_title->setText(toQString(play.lesson().title.shown()));
    m_controls->showSettings(m_tutor.settingsForPanel());
    m_page->refresh();
    showButtons(play);
    if (std::exchange(m_shown, play.stage()) != play.stage()) {
        m_page->beginStage();
        // The button that had the focus may be gone. Not "Show Me", which a second press would trigger.
        if (hadFocus && !(isBeingEdited && play.stage() == StepStage::Explain)) {
            (play.stage() >= StepStage::Explain ? *m_next : m_page->firstControl()).setFocus();
            QTimer::singleShot(0, this, &LessonPanel::focusTask); // once its controls are shown
        }
    }
}

/// Its first control, which is in this panel or in the form. Not on a projector: a clicker's other keys would edit it.
void LessonPanel::focusTask() {
    const LessonPlay* play = m_tutor.play();
    if (play == nullptr || m_tutor.isPresenting() || play->stage() != StepStage::Act ||
        play->step().highlight.empty()) {
        return;
    }
    for (QWidget* control : window()->findChildren<QWidget*>(toQString(play->step().highlight.front()))) {
        if (control->isVisible()) {
            control->setFocus(Qt::TabFocusReason);
        }
    }
}

void LessonPanel::showButtons(const LessonPlay& play) {
    const bool isOver = play.stage() == StepStage::Summary;
    const QString afterLast = m_tutor.followingLesson() != nullptr ? tr("Next Lesson") : tr("Finish");
    m_back->setEnabled(play.stepIndex() > 0 || isOver);
    m_restart->setText(isOver ? tr("Try Again") : tr("Restart Step"));
    m_solve->setVisible(play.stage() == StepStage::Act);
    m_next->setVisible(play.stage() != StepStage::Act);
    m_next->setEnabled(play.stage() >= StepStage::Explain);
    m_next->setText(isOver ? afterLast : tr("Next"));
}

} // namespace ridgepoint
