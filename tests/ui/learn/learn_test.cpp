#include "core/settings/setting_table.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/language/language.h"
#include "ui/learn/progress.h"
#include "ui/window/main_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryFile>
#include <QTest>
#include <QTextDocumentFragment>
#include <QUndoStack>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

QString shownText(const WindowRig& rig, const QString& name) {
    const auto& label = rig.find<QLabel>(name);
    if (label.isHidden()) {
        return {};
    }
    constexpr QChar wordJoiner(0x2060);
    return label.textFormat() == Qt::RichText
               ? QTextDocumentFragment::fromHtml(label.text()).toPlainText().remove(wordJoiner)
               : label.text();
}

void pressButton(const WindowRig& rig, const QString& name) {
    auto& button = rig.find<QPushButton>(name);
    QVERIFY2(!button.isHidden() && button.isEnabled(), qPrintable(name));
    button.click();
}

/// Through the editor that the controls use, and with the highlighted settings alone.
void solveStep(const WindowRig& rig, const LessonStep& step) {
    for (const std::string& key : step.highlight) {
        const Setting& setting = findSetting(key);
        rig.window().editor().set(setting, setting.get(step.solved.selected()));
    }
}

void playStep(const WindowRig& rig) {
    const LessonPlay& play = *rig.window().tutor().play();
    QVERIFY(!shownText(rig, "lessonText").isEmpty());
    if (!play.step().choices.empty()) {
        QCOMPARE(play.stage(), StepStage::Predict);
        pressButton(rig, QString("lessonChoice%1").arg(play.step().answer + 1));
    }
    if (!play.step().goal.empty()) {
        QCOMPARE(play.stage(), StepStage::Act);
        QCOMPARE(shownText(rig, "lessonExplanation"), "");
        solveStep(rig, play.step());
    }
    QCOMPARE(play.stage(), StepStage::Explain);
    QCOMPARE(shownText(rig, "lessonExplanation").isEmpty(), play.step().explanation.empty());
    pressButton(rig, "lessonNext");
}

void openLessonText(const WindowRig& rig, const QByteArray& text) {
    QTemporaryFile file;
    QVERIFY(file.open() && file.write(text) > 0 && file.flush());
    rig.window().tutor().startFile(file.fileName());
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(Language::English); }

    void playsTheWholeCourseAndGivesTheWorkspaceBack() {
        const WindowRig rig;
        rig.type("training.micro_batch", "7");
        const Workspace own = rig.workspace();
        rig.trigger("startCourse");
        for (const Lesson& lesson : builtInLessons()) {
            for (const LessonStep& step : lesson.steps) {
                QVERIFY(rig.workspace() == step.start);
                playStep(rig);
                QVERIFY2(!QTest::currentTestFailed(), step.text.c_str());
            }
            QVERIFY(isLessonFinished(lesson.id));
        }
        QVERIFY(rig.window().tutor().play() == nullptr);
        QVERIFY(rig.workspace() == own);
        QVERIFY(rig.document().undoStack().canUndo());
    }

    void aWrongGuessAndAStrayChangeAreAnswered() {
        const WindowRig rig;
        rig.window().tutor().start(builtInLessons()[3]);
        pressButton(rig, "lessonChoice1");
        rig.type("training.micro_batch", "1");
        rig.type("hardware.bandwidth_gb_s", "4000");
        VERIFY_MENTIONS(shownText(rig, "lessonStray"), "Micro-batch");
        QCOMPARE(shownText(rig, "lessonExplanation"), "");
        pressButton(rig, "lessonSolve");
        VERIFY_MENTIONS(shownText(rig, "lessonResult"), "The answer|twice");
    }

    void progressOutlivesTheWindow() {
        WindowRig rig;
        rig.trigger("startCourse");
        playStep(rig);
        playStep(rig);
        pressButton(rig, "lessonBack");
        rig.restart();
        rig.trigger("startCourse");
        VERIFY_MENTIONS(shownText(rig, "lessonPosition"), "Step 2 of");
        pressButton(rig, "lessonLeave");
        QVERIFY(rig.workspace() == defaultWorkspace());
    }

    void aLessonStaysInViewWhilePresenting() {
        const WindowRig rig;
        rig.trigger("startCourse");
        rig.trigger("present");
        QTRY_VERIFY(rig.find<QWidget>("lessonPanel").isVisible());
        rig.trigger("present");
    }

    void anotherWorkspaceEndsTheLesson() {
        const WindowRig rig;
        rig.trigger("startCourse");
        rig.document().reset(defaultWorkspace());
        QVERIFY(rig.window().tutor().play() == nullptr);
        QTRY_VERIFY(rig.window().findChild<QWidget*>("lessonPanel") == nullptr);
    }

    void aTeachersFileIsCheckedAndStaysText() {
        const WindowRig rig;
        const DialogAnswers answers;
        openLessonText(rig, R"({"title": "T", "steps": [{"text": "{rigde}"}]})");
        QVERIFY(!rig.document().isBorrowed());
        openLessonText(rig, R"({"title": "T", "steps": [{"text": "<i>R&D</i> {bandwidth}", "claims": "ridge < 1"}]})");
        QCOMPARE(answers.messages().size(), 2);
        VERIFY_MENTIONS(answers.messages()[0], "Step 1|rigde");
        VERIFY_MENTIONS(answers.messages()[1], "ridge < 1");
        QCOMPARE(shownText(rig, "lessonText"), "<i>R&D</i> 273 GB/s");
    }

    void theGlossaryOpensFromTooltipsAndLessons() {
        const WindowRig rig;
        QWidget& control = rig.control("training.precision");
        VERIFY_MENTIONS(control.toolTip(), "F1|Mixed precision");
        control.setFocus();
        rig.trigger("glossary");
        QCOMPARE(shownText(rig, "glossaryTerm"), "Mixed precision");
        rig.trigger("startCourse");
        emit rig.find<QLabel>("lessonText").linkActivated("roofline");
        QCOMPARE(shownText(rig, "glossaryTerm"), "Roofline");
        rig.find<QLineEdit>("glossarySearch").setText("ridge p");
        QCOMPARE(shownText(rig, "glossaryTerm"), "Ridge point");
    }

    void theHintShowsOnce() {
        WindowRig rig;
        offerFirstHint(rig.window());
        rig.find<QPushButton>("hintStart").click();
        QCOMPARE(shownText(rig, "lessonTitle"), "Reading a roofline");
        QVERIFY(rig.find<QWidget>("firstHint").isHidden());
        rig.restart();
        offerFirstHint(rig.window());
        QVERIFY(rig.window().findChild<QWidget*>("firstHint") == nullptr);
    }

    void aLessonGoesOnInAnotherLanguage() {
        if (!hasKoreanFont()) {
            QSKIP("No Korean font is installed.");
        }
        const WindowRig rig;
        rig.trigger("startCourse");
        playStep(rig);
        QSignalSpy rebuilt(&rig.window(), &MainWindow::rebuilt);
        rig.trigger("korean");
        QVERIFY(rebuilt.wait());
        QCOMPARE(rememberedLanguage(), Language::Korean);
        QCOMPARE(shownText(rig, "lessonTitle"), "루프라인 읽기");
        VERIFY_MENTIONS(shownText(rig, "lessonText"), "연산 강도|273 GB/s");
        playStep(rig);
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
