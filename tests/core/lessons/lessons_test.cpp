#include "core/lessons/formula.h"
#include "core/lessons/glossary.h"
#include "core/lessons/lesson.h"
#include "core/lessons/lesson_play.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/step_goal.h"
#include "core/settings/setting_table.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/paths.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace ridgepoint;

namespace {

/// The first machine has a ridge of 100 TFLOP/s / 200 GB/s = 500 FLOP/byte, and the solution halves it.
Lesson lessonWithStep(const std::string& members) {
    const std::string device =
        R"({"peak_tflops": {"bf16": 100}, "bandwidth_gb_s": 200, "memory_gib": 100, "reserve_gib": 0})";
    return readLesson(R"({"title": "T", "scenarios": [{"hardware": )" + device +
                      R"(}, {"hardware": "gh200"}], "steps": [{"text": "A", )" + members + "}]}");
}

LessonStep doublingStep() {
    return lessonWithStep(R"("task": "B", "solution": {"hardware.bandwidth_gb_s": 400})").steps.front();
}

Workspace with(Workspace workspace, const char* key, const char* value) {
    applySetting(workspace.selected(), key, value);
    return workspace;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void builtInLessonsHoldInTheModel_data() {
        QTest::addColumn<std::size_t>("index");
        QCOMPARE(builtInLessons().size(), 10U);
        for (std::size_t index = 0; index < builtInLessons().size(); ++index) {
            QTest::newRow(builtInLessons()[index].id.c_str()) << index;
        }
    }

    void builtInLessonsHoldInTheModel() {
        QFETCH(const std::size_t, index);
        const Lesson& lesson = builtInLessons()[index];
        const std::string faults = fmt::format("{}", fmt::join(lessonFaults(lesson), "\n"));
        QVERIFY2(faults.empty(), faults.c_str());
        for (const LessonStep& step : lesson.steps) {
            QVERIFY2(!step.claims.empty(), step.text.c_str());
            const std::string shown = plainText(fillLessonText(step.text, step, step.start)) +
                                      plainText(fillLessonText(step.explanation, step, step.solved));
            QVERIFY2(shown.find(missingValue().text) == std::string::npos, shown.c_str());
        }
    }

    void fillsInFormulas_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("now") << "{ridge}"
                             << "250 FLOP/byte";
        QTest::newRow("start") << "{ridge@start}"
                               << "500 FLOP/byte";
        QTest::newRow("other scenario") << "{bandwidth@2}"
                                        << "4 TB/s";
        QTest::newRow("ratio") << "{bandwidth@2 / bandwidth@start}"
                               << "20x";
        QTest::newRow("percent") << "{bandwidth / bandwidth@2 in %}"
                                 << "10%";
        QTest::newRow("decimal") << "{capacity_bytes} = {capacity_bytes in GB}"
                                 << "100 GiB = 107 GB";
        QTest::newRow("setting") << "{training.precision}"
                                 << "BF16";
        QTest::newRow("absent work") << "{communication.intensity}"
                                     << "–";
        QTest::newRow("plain brackets") << "{{a} [b] (c) ["
                                        << "{a} [b] (c) [";
    }

    void fillsInFormulas() {
        QFETCH(const QString, text);
        const LessonStep step = doublingStep();
        QTEST(QString::fromStdString(plainText(fillLessonText(text.toStdString(), step, step.solved))), "shown");
    }

    void splitsBoldAndLinks() {
        const LessonStep step = doublingStep();
        const std::vector<TextRun> expected{{"a "}, {"b", true}, {" "}, {"corner", false, "ridge"}};
        QVERIFY(fillLessonText("a **b** [corner](ridge)", step, step.start) == expected);
    }

    void comparesValues() {
        const LessonStep step = doublingStep();
        for (const char* condition : {"ridge = 250", "ridge <= 250", "ridge>=250", "ridge < 251", "ridge ~ 270",
                                      "speedup > 1", "training.precision = BF16", "fits = true"}) {
            QVERIFY2(conditionHolds(condition, step, step.solved), condition);
        }
        for (const char* condition : {"ridge < 250", "ridge > 250", "ridge ~ 280", "speedup@2 > 1",
                                      "training.precision = fp8", "communication.intensity >= 0"}) {
            QVERIFY2(!conditionHolds(condition, step, step.solved), condition);
        }
    }

    void goalNeedsItsOwnControl() {
        const LessonStep step = doublingStep();
        QVERIFY(goalIsMet(step, with(step.start, "hardware.bandwidth_gb_s", "420")));
        QVERIFY(!goalIsMet(step, with(step.start, "hardware.bandwidth_gb_s", "800")));

        Workspace strayed = with(step.solved, "training.precision", "fp8");
        QVERIFY(!goalIsMet(step, strayed));
        VERIFY_MENTIONS(QString::fromStdString(*strayChange(step, strayed)), "Precision");
        strayed.entries.pop_back();
        VERIFY_MENTIONS(QString::fromStdString(*strayChange(step, strayed)), "removed");
    }

    void playGoesFromPredictionToExplanation() {
        LessonPlay play(lessonWithStep(R"("question": "Q", "choices": ["x", "y"], "answer": 2, "task": "B", )"
                                       R"("solution": {"training.micro_batch": 8})"),
                        0);
        QCOMPARE(play.step().solved.entries[1].scenario.training.microBatch, 8);
        QCOMPARE(play.stage(), StepStage::Predict);
        play.setGuess(0);
        play.observe(play.step().start);
        QCOMPARE(play.stage(), StepStage::Act);
        play.observe(play.step().solved);
        play.observe(play.step().start);
        QCOMPARE(play.stage(), StepStage::Explain);
        QVERIFY(play.outcome() == play.step().solved);
    }

    void aStepStartsFromTheLastSolutionUnlessItResets() {
        const Lesson lesson = lessonWithStep(R"("tab": "memory", "task": "B", "solution": {"training.micro_batch": 8})"
                                             "}, {"
                                             R"("text": "C")"
                                             "}, {"
                                             R"("text": "D", "reset": true)");
        QCOMPARE(lesson.steps[1].start.selected().training.microBatch, 8);
        QCOMPARE(lesson.steps[2].start.selected().training.microBatch, 4);
        QCOMPARE(lesson.steps[2].start.view.tab, Tab::Memory);
    }

    void reportsFaults() {
        const std::vector<std::string> faults = lessonFaults(lessonWithStep(
            R"("task": "B", "solution": {"hardware.bandwidth_gb_s": 400}, "goal": "ridge > 300", "claims": "ridge < 9")"));
        QCOMPARE(faults.size(), 3U);
        VERIFY_MENTIONS(QString::fromStdString(faults[0]), "Step 1|before anything");
        VERIFY_MENTIONS(QString::fromStdString(faults[1]), "ridge > 300|250 FLOP/byte");
        VERIFY_MENTIONS(QString::fromStdString(faults[2]), "ridge < 9");
    }

    void refusesBadSteps_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("pieces");
        const auto row = [](const char* members, const char* pieces) { QTest::newRow(members) << members << pieces; };
        row(R"("explantion": "x")", "Step 1|explanation");
        row(R"("explanation": "{rigde}")", "Step 1|explanation|rigde|ridge");
        row(R"("explanation": "{}")", "not a setting");
        row("\"explanation\": \"{ridge\"", "never closed"); // moc would count the brace in a raw string
        row(R"("explanation": "{ridge@3}")", "1 to 2");
        row(R"("explanation": "{ridge in kg}")", "kg|GB");
        row(R"json("explanation": "[a](rige)")json", "glossary|ridge");
        row(R"("claims": ["ridge"])", "claims|not a condition");
        row(R"("claims": ["ridge > peak"])", "not a condition");
        row(R"("claims": [3])", "claims|text in quotes");
        row(R"("question": "Q", "choices": ["x"])", "answer|missing");
        row(R"("question": "Q", "choices": ["x", "y"], "answer": 3)", "answer|1 to 2");
        row(R"("task": "B")", "solution|missing");
        row(R"("goal": "fits = true")", "task|missing");
        row(R"("set": {"training.precision": "fp9"})", "set|fp9");
        row(R"("set": 4)", "set|object");
        row(R"("highlight": "training.microbach")", "highlight|training.micro_batch");
        row(R"("tab": "pie")", "tab|roofline");
        row(R"("dot": "pie")", "dot|matmuls");
    }

    void refusesBadSteps() {
        QFETCH(const QString, members);
        QFETCH(const QString, pieces);
        VERIFY_MENTIONS(test::inputErrorOf([&] { lessonWithStep(members.toStdString()); }), pieces);
    }

    void refusesWhatIsNoLesson() {
        VERIFY_MENTIONS(test::inputErrorOf([] { readLesson("[]"); }), "object");
        VERIFY_MENTIONS(test::inputErrorOf([] { readLesson(R"({"title": "T", "steps": []})"); }), "steps|empty");
        VERIFY_MENTIONS(test::inputErrorOf([] { readLesson(R"({"version": 2, "slides": []})"); }), "version");
    }

    void glossaryNamesRealSettings() {
        for (const GlossaryEntry& entry : glossary()) {
            const bool isLinked = std::ranges::any_of(
                allSettings(), [&](const Setting& setting) { return glossaryEntryForSetting(setting.key) == &entry; });
            QVERIFY2(isLinked != entry.settings.empty(), entry.term.english());
        }
    }

    void documentationIsCurrent() {
        const QString page = QString::fromStdString(readInputFile(test::sourcePath("docs/lessons.md")));
        const QString example = page.section("```json", 1).section("```", 0, 0);
        QVERIFY(lessonFaults(readLesson(example.toStdString())).empty());
        for (const GlossaryEntry& entry : glossary()) {
            VERIFY_MENTIONS(page, QString::fromStdString(fmt::format("`{}`", entry.id)));
        }
    }
};

QTEST_APPLESS_MAIN(LessonsTest)
#include "lessons_test.moc"
