#include "core/lessons/lesson_text.h"
#include "ui/learn/glossary_dialog.h"
#include "ui/learn/progress.h"
#include "ui/theme/text.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"

#include <QFileDialog>

namespace ridgepoint {
namespace {

void listLessons(QMenu& menu, Tutor& tutor) {
    int number = 0;
    for (const Lesson& lesson : builtInLessons()) {
        const QString title = withoutMnemonic(toQString(translateLessonText(lesson.title)));
        QAction* item = addItem(menu, toQString(lesson.id), QString("%1. %2").arg(++number).arg(title), {},
                                [&tutor, &lesson] { tutor.start(lesson); });
        item->setCheckable(true);
        item->setChecked(isLessonFinished(lesson.id));
    }
    menu.addSeparator();
    addItem(menu, "forgetProgress", MainWindow::tr("&Forget My Progress"), {}, forgetProgress);
}

void chooseLessonFile(MainWindow& window) {
    const QString path = QFileDialog::getOpenFileName(&window, MainWindow::tr("Open a Lesson"), {},
                                                      MainWindow::tr("Lessons (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        window.tutor().startFile(path);
    }
}

} // namespace

void addLearnMenu(MainWindow& window) {
    Tutor& tutor = window.tutor();
    QMenu& menu = addMenu(window, "learnMenu", MainWindow::tr("&Learn"));
    addItem(menu, "startCourse", MainWindow::tr("&Start or Continue"), Qt::CTRL | Qt::Key_L,
            [&tutor] { tutor.startCourse(); });
    addLiveMenu(menu, "lessonsMenu", MainWindow::tr("&Lessons"), [&tutor](QMenu& list) { listLessons(list, tutor); });
    addItem(menu, "openLesson", MainWindow::tr("&Open a Lesson…"), {}, [&window] { chooseLessonFile(window); });
    QAction* leave = addItem(menu, "leaveLesson", MainWindow::tr("L&eave the Lesson"), {}, [&tutor] { tutor.leave(); });
    QObject::connect(&menu, &QMenu::aboutToShow, leave,
                     [leave, &tutor] { leave->setEnabled(tutor.play() != nullptr); });
    menu.addSeparator();
    addItem(menu, "glossary", MainWindow::tr("&Glossary…"), Qt::Key_F1,
            [&window] { showGlossary(window, glossaryTermAtHand()); });
}

} // namespace ridgepoint
