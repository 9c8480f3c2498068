#include "core/lessons/formula.h"
#include "core/lessons/score.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/charts/chart_view.h"
#include "ui/export/report_strips.h"
#include "ui/language/language.h"
#include "ui/learn/progress.h"
#include "ui/theme/text.h"
#include "ui/window/main_window.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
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

bool hasHangul(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Hangul; });
}

void pressButton(const WindowRig& rig, const QString& name) {
    auto& button = rig.find<QPushButton>(name);
    QVERIFY2(!button.isHidden() && button.isEnabled(), qPrintable(name));
    button.click();
}

void leaveLesson(const WindowRig& rig) {
    pressButton(rig, "lessonLeave");
    QTRY_VERIFY(rig.window().findChild<QWidget*>("lessonPanel") == nullptr);
}

/// Through the editor that the controls use, and with the highlighted settings alone.
void solveStep(const WindowRig& rig, const LessonStep& step) {
    for (const std::string& key : step.highlight) {
        const Setting& setting = findLessonSetting(key);
        const SettingValue value = lessonSettingValue(setting, step.solved, step.solved.view.selected);
        if (setting.get) {
            rig.window().editor().set(setting, value);
        } else {
            rig.find<QWidget>("stepControls")
                .findChild<QSpinBox*>(toQString(key))
                ->setValue(qRound(std::get<double>(value)));
        }
    }
}

void answerRightly(const WindowRig& rig, const LessonStep& step) {
    if (step.number) {
        typeInto(rig.find<QLineEdit>("lessonNumber"), QString::number(step.number->value, 'f', 2));
    } else {
        pressButton(rig, QString("lessonChoice%1").arg(step.answer + 1));
    }
}

void settle() {
    for (int round = 0; round < 6; ++round) { // a request for a layout climbs one widget a round
        QCoreApplication::processEvents();
    }
}

ChartView& shownChart(const WindowRig& rig) {
    const auto charts = rig.window().findChildren<ChartView*>();
    return **std::ranges::find_if(charts, &QWidget::isVisible);
}

/// While presenting: the chart has half of the window, and nothing of the lesson is out of sight.
void checkStage(const WindowRig& rig) {
    if (!rig.window().isPresenting()) {
        return;
    }
    settle();
    QCOMPARE(rig.window().size(), QSize(1280, 720));
    QVERIFY(2 * shownChart(rig).width() * shownChart(rig).height() >= 1280 * 720);
    QCOMPARE(rig.find<QScrollArea>("lessonPage").verticalScrollBar()->maximum(), 0);
    for (const QLabel* label : rig.find<QWidget>("lessonPanel").findChildren<QLabel*>()) {
        QVERIFY2(!label->isVisible() || label->heightForWidth(label->width()) <= label->height(),
                 qPrintable(label->text()));
    }
}

void playStep(const WindowRig& rig) {
    const LessonPlay& play = *rig.window().tutor().play();
    QVERIFY(!shownText(rig, "lessonText").isEmpty());
    checkStage(rig);
    if (!play.step().question.empty()) {
        QCOMPARE(play.stage(), StepStage::Predict);
        answerRightly(rig, play.step());
    }
    if (!play.step().goal.empty()) {
        QCOMPARE(play.stage(), StepStage::Act);
        QCOMPARE(shownText(rig, "lessonExplanation"), "");
        checkStage(rig);
        solveStep(rig, play.step());
    }
    QCOMPARE(play.stage(), StepStage::Explain);
    checkStage(rig);
    const QString explanation = shownText(rig, "lessonExplanation");
    QCOMPARE(explanation.isEmpty(), play.step().explanation.empty());
    QCOMPARE(hasHangul(explanation), !explanation.isEmpty() && currentLanguage() == Language::Korean);
    for (const std::string& claim : play.step().claims) {
        QVERIFY2(conditionHolds(claim, play.step(), rig.workspace()), claim.c_str());
    }
    pressButton(rig, "lessonNext");
}

QList<QRect> visibleGeometries(const QWidget& window) {
    settle();
    QList<QRect> places{window.rect()};
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible()) {
            places << widget->geometry();
        }
    }
    return places;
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

    void playsTheWholeCourseAndGivesTheWorkspaceBack_data() {
        QTest::addColumn<bool>("korean");
        QTest::addColumn<bool>("presenting");
        QTest::newRow("at a desk") << false << false;
        QTest::newRow("on a projector") << false << true;
        QTest::newRow("in Korean, on a projector") << true << true;
    }

    void playsTheWholeCourseAndGivesTheWorkspaceBack() {
        QFETCH(const bool, korean);
        QFETCH(const bool, presenting);
        setLanguage(korean ? Language::Korean : Language::English);
        const WindowRig rig;
        rig.type("training.micro_batch", "7");
        const Workspace own = rig.workspace();
        rig.trigger("startCourse");
        rig.window().setPresenting(presenting);
        for (const Lesson& lesson : builtInLessons()) {
            for (const LessonStep& step : lesson.steps) {
                QVERIFY(rig.workspace() == step.start);
                playStep(rig);
                QVERIFY2(!QTest::currentTestFailed(), step.text.usual.c_str());
            }
            checkStage(rig);
            QVERIFY(isLessonFinished(lesson.id));
            QVERIFY2(scoreOf(lesson, rememberedRecord(lesson)).toRevisit.empty(), lesson.id.c_str());
            pressButton(rig, "lessonNext");
        }
        QVERIFY(rig.window().tutor().play() == nullptr);
        QVERIFY(rig.workspace() == own);
        QVERIFY(rig.document().undoStack().canUndo());
    }

    void aClickerGoesThroughTheSteps() {
        const WindowRig rig;
        rig.window().setPresenting(true);
        rig.window().tutor().start(builtInLessons()[3]);
        const LessonPlay& play = *rig.window().tutor().play();
        const auto press = [](Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); };
        press(Qt::Key_PageDown);
        QCOMPARE(play.stage(), StepStage::Act);
        settle();
        const auto sliders = rig.window().findChildren<QSlider*>();
        QCOMPARE(std::ranges::count_if(sliders, &QWidget::isVisible), 1);
        (*std::ranges::find_if(sliders, &QWidget::isVisible))->setFocus(); // which has its own use for the key
        press(Qt::Key_PageDown);
        QCOMPARE(rig.scenario(0).hardware.bandwidthGbS, 4000.0);
        press(Qt::Key_PageDown);
        QCOMPARE(play.stepIndex(), 1U);
        press(Qt::Key_PageUp);
        QCOMPARE(play.stepIndex(), 0U);
        QCOMPARE(scoreOf(play.lesson(), play.record()).shown, 1);
    }

    void leavingPresentationModeRestoresEverySize() {
        const WindowRig rig;
        rig.window().resize(900, 600); // too small for large type
        const QList<QRect> before = visibleGeometries(rig.window());
        rig.trigger("present");
        settle();
        rig.trigger("startCourse");
        rig.trigger("largerType");
        settle();
        leaveLesson(rig);
        rig.trigger("present");
        rig.window().announce({});
        QTRY_COMPARE(visibleGeometries(rig.window()), before);
    }

    void nothingAnswersAnOpenQuestion() {
        const WindowRig rig;
        rig.window().tutor().start(builtInLessons()[3]);
        const auto tellsTheLimit = [&rig] {
            settle();
            return std::ranges::any_of(rig.window().findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("waits on memory");
            });
        };
        QVERIFY(!tellsTheLimit());
        QVERIFY(!rig.control("hardware.bandwidth_gb_s").isEnabled());
        rig.trigger("tab1");
        QCOMPARE(rig.workspace().view.tab, Tab::Roofline);
        QVERIFY(!rig.find<QAction>("exportReport").isEnabled());
        QTest::keyClick(&rig.window(), Qt::Key_D, Qt::ControlModifier);
        QVERIFY(rig.workspace() == builtInLessons()[3].steps[0].start);
        pressButton(rig, "lessonChoice1");
        QVERIFY(tellsTheLimit());
        QVERIFY(rig.find<QAction>("exportReport").isEnabled());
    }

    void theKeyboardFollowsTheStep() {
        const WindowRig rig;
        rig.window().tutor().start(builtInLessons()[0], 5);
        settle();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QVERIFY(rig.find<QPushButton>("lessonChoice1").hasFocus());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(rig.control("hardware.bandwidth_gb_s").hasFocus());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown); // which at a desk costs no point
        const LessonPlay& play = *rig.window().tutor().play();
        QCOMPARE(play.stepIndex(), 6U);
        QCOMPARE(play.record().steps.at(5).task, FirstTry::None);
    }

    void aFinishedLessonOpensAtItsScore() {
        const WindowRig rig;
        const Lesson& lesson = builtInLessons()[3];
        rig.window().tutor().start(lesson);
        playStep(rig);
        leaveLesson(rig);
        rig.trigger("startCourse");
        QCOMPARE(rig.window().tutor().play()->lesson().id, lesson.id);
        for (std::size_t step = 1; step < lesson.steps.size(); ++step) {
            playStep(rig);
        }
        const QString score = shownText(rig, "lessonResult");
        leaveLesson(rig);
        rig.window().tutor().start(lesson);
        QCOMPARE(shownText(rig, "lessonResult"), score);
        pressButton(rig, "lessonRestart");
        pressButton(rig, "lessonChoice1");
        QCOMPARE(rememberedRecord(lesson).attempt, 2);
    }

    void aSlipIsNoTry() {
        const WindowRig rig;
        rig.window().tutor().start(builtInLessons()[0], 1);
        typeInto(rig.find<QLineEdit>("lessonNumber"), "one");
        VERIFY_MENTIONS(shownText(rig, "lessonHint"), "one|not a number");
        typeInto(rig.find<QLineEdit>("lessonNumber"), "1 FLOP/byte");
        VERIFY_MENTIONS(shownText(rig, "lessonResult"), "That is right");
    }

    void theSandboxWorksItsDotOut() {
        const WindowRig rig;
        rig.trigger("sandbox");
        rig.find<QSlider>("sandbox.n.slider").setValue(4);
        QCOMPARE(shownText(rig, "sandboxSum1"), "2MNK = 2 × 4,096 × 2 × 4,096 = 67.1 MFLOP");
        QVERIFY(!rig.find<QWidget>("verdict").isVisible());
        rig.trigger("tab0");
        QVERIFY(rig.find<QWidget>("verdict").isVisible());
    }

    void writesAnswersAndAHandout() {
        const WindowRig rig;
        openLessonText(rig, R"({"title": "T", "steps": [{"text": "A", "question": "<b>Q", "number": "ridge", )"
                            R"("unit": "FLOP/byte", "explanation": "Because"}]})");
        typeInto(rig.find<QLineEdit>("lessonNumber"), "450");
        rig.window().tutor().leave();
        const auto exported = [&rig](const QString& action, bool hasKey) {
            const QString path = rig.folders().path(action + QString::number(hasKey ? 1 : 0) + ".html");
            const auto fill = [hasKey](QDialog& dialog) {
                findWidget<QLineEdit>(dialog, "student").setText("R&D");
                findWidget<QCheckBox>(dialog, "key").setChecked(hasKey);
                press("save")(dialog);
            };
            const DialogAnswers answers({fill, enter(path)});
            rig.trigger(action);
            return QString::fromStdString(readInputFile(path.toStdString()));
        };
        VERIFY_MENTIONS(exported("exportAnswers", false), "R&amp;D|Score: 1 of 1|&lt;b&gt;Q|450 FLOP/byte|<svg");
        VERIFY_MENTIONS(exported("exportHandout", true), "458 FLOP/byte|Because");
        QVERIFY(!exported("exportHandout", false).contains("Because"));
    }

    void aPageMayEndOnlyBetweenSteps() {
        const Report report{
            "T", "", "", {ReportHeading{"1"}, ReportCard{}, ReportText{"Why"}, ReportHeading{"2"}}, true};
        const std::vector<Strip> strips = stripsOf(report, 1000);
        constexpr std::size_t card = 5; // after three of the title, and the heading with its rule
        QVERIFY(strips.at(card).keepWithNext);
        QVERIFY(!strips.at(card + 1).keepWithNext);
    }

    void aClaimOpensByItself() {
        const WindowRig rig;
        rig.itemsOf("claimsMenu").at(3)->trigger();
        VERIFY_MENTIONS(shownText(rig, "lessonHeading"), "Offloading");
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
        QCOMPARE(rig.window().tutor().play()->record().steps.at(1).question, FirstTry::Own);
        pressButton(rig, "lessonLeave");
        QVERIFY(rig.workspace() == defaultWorkspace());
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
        VERIFY_MENTIONS(shownText(rig, "lessonText"), "연산 강도|2바이트");
        playStep(rig);
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
