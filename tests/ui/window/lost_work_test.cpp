#include "core/sweep/sweep_axis.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/files/file_reading.h"

#include <QTest>
#include <QtWidgets>

#include <sys/stat.h>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr auto theirs = R"({"scenarios": [{"training": {"micro_batch": 3}}]})";
constexpr auto lesson = R"({"title": "Mine", "steps": [
    {"text": "A", "task": "B", "solution": {"training.micro_batch": 2}}, {"text": "C"}]})";

Count microBatchIn(const WindowRig& rig, const QString& name) {
    return openChosenFile(rig.folders().path(name)).workspace().selected().training.microBatch;
}

void openPlan(const WindowRig& rig) {
    rig.drop(rig.folders().write("plan.ridgepoint", R"({"scenarios": [{}]})"));
}

/// The window holds a micro-batch of 8, and its file one of 3.
void diverge(const WindowRig& rig) {
    openPlan(rig);
    rig.type("training.micro_batch", "8");
    rig.folders().write("plan.ridgepoint", theirs);
}

/// The user's own workspace holds an unsaved micro-batch of 8, and the lesson before it one of 16.
void editInLesson(const WindowRig& rig) {
    openPlan(rig);
    rig.type("training.micro_batch", "8");
    rig.drop(rig.folders().write("lesson.json", lesson));
    rig.type("training.micro_batch", "16");
}

} // namespace

class LostWorkTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeByAnotherProgramIsOverwrittenOnlyOnRequest() {
        const WindowRig rig;
        diverge(rig);
        const DialogAnswers answers({press(QMessageBox::Save), press(QMessageBox::Cancel), press("overwriteFile")});
        rig.trigger("quit");
        VERIFY_MENTIONS(answers.messages().last(), "has changed plan.ridgepoint");
        QVERIFY(rig.window().isVisible());
        QCOMPARE(rig.folders().read("plan.ridgepoint"), theirs);

        rig.trigger("save");
        QCOMPARE(microBatchIn(rig, "plan.ridgepoint"), 8);
        rig.trigger("save");
        QCOMPARE(answers.dialogCount(), 3);
    }

    void aCopyKeepsBothVersions() {
        const WindowRig rig;
        diverge(rig);
        const DialogAnswers answers({press("saveCopy"), [](QDialog& dialog) { dialog.accept(); }});
        rig.trigger("save");
        QCOMPARE(rig.folders().read("plan.ridgepoint"), theirs);
        QCOMPARE(microBatchIn(rig, "plan copy.ridgepoint"), 8);
        QVERIFY(!rig.window().isWindowModified());
    }

    void aReloadCanBeUndone() {
        const WindowRig rig;
        diverge(rig);
        const DialogAnswers answers({press("reloadFile")});
        rig.trigger("save");
        QCOMPARE(rig.scenario(0).training.microBatch, 3);
        QVERIFY(!rig.window().isWindowModified());
        rig.trigger("undo");
        QCOMPARE(rig.scenario(0).training.microBatch, 8);
        rig.trigger("save");
        QCOMPARE(answers.dialogCount(), 2);
        QCOMPARE(rig.folders().read("plan.ridgepoint"), theirs);
    }

    void aFileThatWasOnlyTouchedOrRemovedIsSavedWithoutAQuestion() {
        const WindowRig rig;
        openPlan(rig);
        const DialogAnswers answers;
        rig.folders().write("plan.ridgepoint", rig.folders().read("plan.ridgepoint"));
        rig.trigger("save");
        QFile::remove(rig.folders().path("plan.ridgepoint"));
        rig.trigger("save");
        QCOMPARE(answers.dialogCount(), 0);
        QCOMPARE(microBatchIn(rig, "plan.ridgepoint"), 4);
    }

    void restoredWorkAsksAboutAChangeSinceTheCrash() {
        WindowRig rig;
        diverge(rig);
        QVERIFY(rig.window().files().autosave().flush());
        rig.restart();
        const DialogAnswers answers({press("restoreWork"), press(QMessageBox::Cancel)});
        rig.window().files().offerRecovery();
        rig.trigger("save");
        QCOMPARE(rig.folders().read("plan.ridgepoint"), theirs);
    }

    void inALessonSaveWritesWhatIsShown() {
        const WindowRig rig;
        editInLesson(rig);
        const DialogAnswers answers({enter(rig.folders().path("notes"))});
        rig.trigger("save");
        QCOMPARE(microBatchIn(rig, "notes.ridgepoint"), 16);
        QCOMPARE(microBatchIn(rig, "plan.ridgepoint"), 4);
        VERIFY_MENTIONS(rig.window().statusBar()->currentMessage(), "notes.ridgepoint");
        rig.window().tutor().leave();
        QVERIFY(rig.window().windowTitle().startsWith("plan.ridgepoint"));
        QVERIFY(rig.window().isWindowModified());
    }

    void quittingALessonAsksAboutBothWorkspaces() {
        const WindowRig rig;
        editInLesson(rig);
        const DialogAnswers answers({press(QMessageBox::Cancel), press(QMessageBox::Save),
                                     enter(rig.folders().path("notes")), press(QMessageBox::Save)});
        rig.trigger("quit");
        QVERIFY(rig.window().isVisible());
        rig.trigger("quit");
        QCOMPARE(microBatchIn(rig, "notes.ridgepoint"), 16);
        QCOMPARE(microBatchIn(rig, "plan.ridgepoint"), 8);
        QVERIFY(!rig.window().isVisible());
    }

    void leavingAStepAsksOnlyAboutEditsBeyondItsTask() {
        const WindowRig rig;
        editInLesson(rig);
        Tutor& tutor = rig.window().tutor();
        const DialogAnswers answers;
        tutor.goOn();
        QCOMPARE(answers.dialogCount(), 0);
        rig.type("training.sequence", "512");
        tutor.goBack();
        tutor.goOn(); // the summary keeps the workspace
        tutor.goOn();
        tutor.leave();
        tutor.startCourse();
        QCOMPARE(answers.dialogCount(), 4);
        QCOMPARE(rig.scenario(0).training.sequence, 512);
    }

    void aSweepInALessonIsBeyondItsTask() {
        const WindowRig rig;
        editInLesson(rig);
        rig.trigger("tab4");
        rig.click("sweep.speed_by_batch");
        const DialogAnswers answers;
        rig.window().tutor().leave();
        QVERIFY(rig.document().isBorrowed());
    }

    void aNoteInALessonIsBeyondItsTaskButShowingAllIsNot() {
        const WindowRig rig;
        rig.window().tutor().startCourse();
        rig.click("charts.showAll");
        const DialogAnswers answers;
        rig.window().tutor().leave();
        QVERIFY(!rig.document().isBorrowed());
        rig.window().tutor().startCourse();
        rig.document().edit({}, [](Workspace& workspace) { workspace.view.charts[Tab::Roofline].notes = {{"Mine"}}; });
        rig.window().tutor().leave();
        QVERIFY(rig.document().isBorrowed());
    }

    void aLessonSavedOverTheWorkspaceLeavesThatUnsaved() {
        const WindowRig rig;
        openPlan(rig);
        rig.window().tutor().startCourse();
        const DialogAnswers answers({enter(rig.folders().path("plan")), press(QMessageBox::Yes)});
        rig.trigger("save");
        rig.trigger("quit");
        VERIFY_MENTIONS(answers.messages().last(), "Save the changes to plan.ridgepoint?");
    }

    void aChangedSweepIsWork() {
        const WindowRig rig;
        openPlan(rig);
        rig.trigger("tab4");
        QVERIFY(!rig.window().isWindowModified());
        rig.click("sweep.speed_by_batch");
        QVERIFY(rig.window().isWindowModified());
        rig.trigger("undo");
        QVERIFY(!rig.window().isWindowModified());
        rig.trigger("redo");
        const DialogAnswers answers({press(QMessageBox::Save)});
        rig.trigger("quit");
        QVERIFY(openChosenFile(rig.folders().path("plan.ridgepoint")).workspace().view.sweep != SweepView());
    }

    void aSweepThatIsStillBeingTypedIsSaved() {
        const WindowRig rig;
        openPlan(rig);
        rig.trigger("tab4");
        auto& end = rig.find<QLineEdit>("sweep.x.to");
        end.setFocus(Qt::TabFocusReason);
        QTest::keyClicks(&end, "30B");
        rig.trigger("save");
        const SweepView saved = openChosenFile(rig.folders().path("plan.ridgepoint")).workspace().view.sweep;
        QCOMPARE(SweepAxis(saved.vary.at(0)).range()->to, 30e9);
    }

    void aNameWithDotsGetsItsSuffix() {
        const WindowRig rig;
        const auto name = enter(rig.folders().path("llama-3.1-8b"));
        rig.folders().write("llama-3.1-8b.ridgepoint", theirs);
        const DialogAnswers answers({name, press(QMessageBox::No), &QDialog::reject, name, press(QMessageBox::Yes)});
        rig.trigger("saveAs");
        VERIFY_MENTIONS(answers.messages().value(0), "Replace llama-3.1-8b.ridgepoint?");
        QCOMPARE(microBatchIn(rig, "llama-3.1-8b.ridgepoint"), 3);

        rig.trigger("saveAs");
        QCOMPARE(rig.window().files().file().path(), rig.folders().path("llama-3.1-8b.ridgepoint"));
        QCOMPARE(microBatchIn(rig, "llama-3.1-8b.ridgepoint"), 4);
    }

    void aPipeIsRefusedWhereverAFileIsChosen() {
        const WindowRig rig;
        const QString pipe = rig.folders().path("config.json");
        QCOMPARE(mkfifo(qPrintable(pipe), S_IRUSR | S_IWUSR), 0);
        const DialogAnswers answers({enter(pipe)});
        rig.trigger("importConfig");
        rig.drop(pipe);
        rig.drop(rig.folders().path({}));
        rig.window().tutor().startFile(pipe);
        QCOMPARE(answers.messages().filter("is a pipe").size(), 4);
    }

    void openPlaysALesson() {
        const WindowRig rig;
        const DialogAnswers answers({enter(rig.folders().write("lesson.json", lesson))});
        rig.trigger("open");
        QVERIFY(rig.window().tutor().play() != nullptr);
        QCOMPARE(rig.window().tutor().play()->lesson().title.usual, "Mine");
    }
};

QTEST_MAIN(LostWorkTest)
#include "lost_work_test.moc"
