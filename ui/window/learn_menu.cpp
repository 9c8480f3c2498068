#include "ui/learn/glossary_dialog.h"
#include "ui/learn/homework_dialog.h"
#include "ui/learn/progress.h"
#include "ui/theme/text.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"

#include <QFileDialog>

namespace ridgepoint {
namespace {

void listLessons(QMenu& menu, Tutor& tutor) {
    for (const Lesson& lesson : builtInLessons()) {
        QAction* item = addItem(menu, toQString(lesson.id), withoutMnemonic(numberedTitle(lesson)), {},
                                [&tutor, &lesson] { tutor.start(lesson); });
        item->setCheckable(true);
        item->setChecked(isLessonFinished(lesson.id));
    }
    menu.addSeparator();
    addItem(menu, "forgetProgress", MainWindow::tr("&Forget My Progress"), {}, forgetProgress)
        ->setEnabled(tutor.play() == nullptr); // an open lesson would write its record back
}

void chooseLessonFile(MainWindow& window) {
    const QString path = QFileDialog::getOpenFileName(&window, MainWindow::tr("Open a Lesson"), {},
                                                      MainWindow::tr("Lessons (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        window.tutor().startFile(path);
    }
}

/// Outside a lesson they are disabled, and so leave their keys to lists and sliders.
void addStepItems(QMenu& menu, Tutor& tutor) {
    const std::array items{
        addItem(menu, "advanceLesson", MainWindow::tr("Go O&n"), Qt::Key_PageDown, [&tutor] { tutor.advance(); }),
        addItem(menu, "previousStep", MainWindow::tr("&Previous Step"), Qt::Key_PageUp, [&tutor] { tutor.goBack(); }),
        addItem(menu, "leaveLesson", MainWindow::tr("L&eave the Lesson"), {}, [&tutor] { tutor.leave(); })};
    const auto enable = [items, &tutor] {
        for (QAction* item : items) {
            item->setEnabled(tutor.play() != nullptr);
            item->setAutoRepeat(false);
        }
    };
    enable();
    QObject::connect(&tutor, &Tutor::stepShown, &menu, enable);
    QObject::connect(&tutor, &Tutor::ended, &menu, enable);
}

} // namespace

void addClaimsMenu(QMenu& parent, Tutor& tutor) {
    addLiveMenu(parent, "claimsMenu", MainWindow::tr("Test a &Claim About the Spark's Bandwidth"),
                [&tutor](QMenu& menu) {
                    for (const Lesson& claim : claimLessons()) {
                        addItem(menu, "claim", withoutMnemonic(toQString(claim.steps.front().title.shown())), {},
                                [&tutor, &claim] { tutor.start(claim, 0); });
                    }
                });
}

void addLearnMenu(MainWindow& window) {
    Tutor& tutor = window.tutor();
    QMenu& menu = addMenu(window, "learnMenu", MainWindow::tr("&Learn"));
    addItem(menu, "startCourse", MainWindow::tr("&Start or Continue"), Qt::CTRL | Qt::Key_L,
            [&tutor] { tutor.startCourse(); });
    addLiveMenu(menu, "lessonsMenu", MainWindow::tr("&Lessons"), [&tutor](QMenu& list) { listLessons(list, tutor); });
    addClaimsMenu(menu, tutor);
    addItem(menu, "openLesson", MainWindow::tr("&Open a Lesson…"), {}, [&window] { chooseLessonFile(window); });
    menu.addSeparator();
    addStepItems(menu, tutor);
    menu.addSeparator();
    addItem(menu, "exportAnswers", MainWindow::tr("Export My &Answers…"), {},
            [&window] { exportHomework(Homework::Answers, window.tutor(), &window); });
    addItem(menu, "exportHandout", MainWindow::tr("Export a &Handout…"), {},
            [&window] { exportHomework(Homework::Handout, window.tutor(), &window); });
    menu.addSeparator();
    addItem(menu, "sandbox", MainWindow::tr("Sand&box: One Operation"), Qt::CTRL | Qt::Key_7,
            [&window] { window.showTab(Tab::Sandbox); });
    addItem(menu, "glossary", MainWindow::tr("&Glossary…"), Qt::Key_F1,
            [&window] { showGlossary(window, glossaryTermAtHand()); });
}

} // namespace ridgepoint
