#include "core/lessons/formula.h"
#include "core/lessons/glossary.h"
#include "core/lessons/lesson.h"
#include "core/lessons/lesson_text.h"
#include "core/lessons/step_goal.h"
#include "core/settings/setting_table.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/lessons.h"
#include "tests/support/paths.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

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
        QCOMPARE(builtInLessons().size(), 14U);
        for (std::size_t index = 0; index < builtInLessons().size(); ++index) {
            QTest::newRow(builtInLessons()[index].id.c_str()) << index;
        }
    }

    void builtInLessonsHoldInTheModel() {
        QFETCH(const std::size_t, index);
        const Lesson& lesson = builtInLessons()[index];
        const std::string faults = fmt::format("{}", fmt::join(lessonFaults(lesson), "\n"));
        QVERIFY2(faults.empty(), faults.c_str());
        QVERIFY(!lesson.summary.empty());
        for (const LessonStep& step : lesson.steps) {
            QVERIFY2(!step.claims.empty(), step.text.usual.c_str());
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
        QTest::newRow("scaled") << "{3 * bandwidth}, {capacity_bytes / 4}"
                                << "1.2 TB/s, 25 GiB";
        QTest::newRow("product") << "{ridge * bandwidth}"
                                 << "100 TFLOP/s";
        QTest::newRow("quotient with a unit") << "{peak / bandwidth@start}"
                                              << "500 FLOP/byte";
        QTest::newRow("a setting with a unit") << "{peak / hardware.bandwidth_gb_s@start}"
                                               << "500 FLOP/byte";
        QTest::newRow("left to right") << "{bandwidth@2 / bandwidth * 2}"
                                       << "20x";
        QTest::newRow("by zero") << "{ridge / 0}"
                                 << "–";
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

    /// Of as many tokens, a longer sample makes fewer samples a second, and yet a shorter run.
    void speedupIsOfTheWholeRun() {
        const LessonStep step = lessonWithStep(R"("set": {"training.sequence": 16, "training.micro_batch": 1}, )"
                                               R"("task": "B", "solution": {"training.sequence": 4096})")
                                    .steps.front();
        const Estimate before = estimate(step.start.selected());
        const Estimate after = estimate(step.solved.selected());
        QVERIFY(after.samplesPerSecond < before.samplesPerSecond && after.trainingTime < before.trainingTime);
        QCOMPARE(evaluateFormula("speedup", step, step.solved).number.value(),
                 before.trainingTime / after.trainingTime);
        const LessonStep longer = lessonWithStep(R"("task": "B", "solution": {"training.epochs": 4})").steps.front();
        QVERIFY(conditionHolds("speedup ~ 0.25", longer, longer.solved));
    }

    void aTextMayHaveBothLanguages() {
        const LessonStep step =
            lessonWithStep(R"("question": {"ko": "가"}, "choices": [{"en": "x {ridge}", "ko": "나 {ridge}"}, "y"], )"
                           R"("answer": 1)")
                .steps.front();
        const auto shown = [&step] {
            return step.question.shown() + plainText(fillLessonText(step.choices[0], step, step.start)) +
                   step.choices[1].shown();
        };
        QCOMPARE(shown(), "가x 500 FLOP/bytey");
        setTranslator([](const char*, const char* english) { return std::string(english); });
        const std::string korean = shown();
        setTranslator(nullptr);
        QCOMPARE(korean, "가나 500 FLOP/bytey");
    }

    void aLessonOfVersion1OpensWhole() {
        const Lesson lesson = readLesson(readInputFile(sourcePath("tests/fixtures/lesson-v1.json")));
        QCOMPARE(lesson.steps.size(), 5U);
        QCOMPARE(lesson.steps[2].choices.at(lesson.steps[2].answer).usual, "Hardly faster");
        QVERIFY(lessonFaults(lesson).empty());
        // As in a workspace of that version, which knew no defaults of TRL's.
        const Lesson ofTrl = readLesson(
            R"({"version": 1, "title": "T", "scenarios": [{"training": {"software": "trl"}}], "steps": [{"text": "A"}]})");
        QCOMPARE(ofTrl.steps[0].start.selected().training.microBatch, 4);
    }

    void aLessonOfVersion7OpensWhole() {
        const Lesson lesson = readLesson(readInputFile(sourcePath("tests/fixtures/lesson-v7.json")));
        const LessonStep& first = lesson.steps.at(0);
        QCOMPARE(lesson.title.korean, "행렬 곱");
        QCOMPARE(first.start.view.tab, Tab::Sandbox);
        QCOMPARE(first.veil, Veil::Marks);
        QCOMPARE(first.number.value().value, 2.0); // 2 x 1,000 x 1,000 x 1,000 FLOPs, in GFLOP
        QCOMPARE(first.number.value().tolerance, 0.05);
        QCOMPARE(first.solved.view.sandbox.n, 1000.0);
        QCOMPARE(lesson.steps.at(1).start.view.sweep.result, "mfu");
        QCOMPARE(lesson.summary.size(), 1U);
        QVERIFY(lessonFaults(lesson).empty());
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
        row(R"("question": "Q", "number": "ridge", "unit": "GB")", "number|500 FLOP/byte|must be");
        row(R"("question": "Q", "number": "fits")", "number|no number");
        row(R"("question": "Q", "number": 3, "tolerance": "1 kg")", "tolerance|percentage");
        row(R"("question": "Q", "number": 3, "choices": ["x"], "answer": 1)", "either");
        row(R"("question": "Q", "unit": "GB")", "number|missing");
        row(R"("explanation": {"en": "x", "ko": "{rigde}"})", "explanation|rigde");
        row(R"("explanation": {"en": "x", "kr": "y"})", "explanation|kr");
        row(R"("explanation": "{ridge *}")", "not a setting");
        row(R"("set": {"sandbox.z": 1})", "set|sandbox.z");
        row(R"("sweep": {"result": "mfv", "vary": "training.micro_batch=1,2"})", "sweep|mfu");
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
