#include "core/lessons/homework.h"
#include "core/lessons/lesson_play.h"
#include "core/lessons/question.h"
#include "core/lessons/score.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/lessons.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// Two steps with a question and a task each.
Lesson twoSteps() {
    return lessonWithStep(R"("question": "Q1", "choices": ["x", "y"], "answer": 2, "explanation": "Because {ridge}", )"
                          R"("task": "T1", "solution": {"hardware.bandwidth_gb_s": 400}, "goal": "ridge <= 250")"
                          "}, {"
                          R"("text": "B", "question": "Q2", "number": "bandwidth", "unit": "GB/s", "hide_marks": true,)"
                          R"("task": "T2", "solution": {"training.micro_batch": 8})");
}

Workspace withBandwidth(Workspace workspace, double gbPerS) {
    workspace.selected().hardware.bandwidthGbS = gbPerS;
    return workspace;
}

/// A wrong choice and a solution of the student's own; then a right number and Show Me.
LessonPlay playedThrough() {
    LessonPlay play(twoSteps(), {});
    play.closeQuestion(0);
    play.observe(withBandwidth(play.step().start, 1000));
    play.openStep(1);
    play.closeQuestion(380);
    play.noteSolutionShown();
    play.observe(play.step().solved);
    play.showSummary();
    return play;
}

QString wordsOf(const Report& report) {
    std::string words = report.title + report.subtitle + report.author;
    for (const ReportBlock& block : report.blocks) {
        if (const auto* text = std::get_if<ReportText>(&block)) {
            words += text->text + '\n';
        } else if (const auto* card = std::get_if<ReportCard>(&block)) {
            words += card->title + ' ' + card->headline + ' ' + card->detail + '\n';
        }
    }
    return QString::fromStdString(words);
}

std::vector<Chart> chartsOf(const Report& report) {
    std::vector<Chart> charts;
    for (const ReportBlock& block : report.blocks) {
        if (const auto* chart = std::get_if<Chart>(&block)) {
            charts.push_back(*chart);
        }
    }
    return charts;
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void playGoesFromPredictionToExplanation() {
        LessonPlay play(twoSteps(), {});
        play.observe(play.step().solved);
        QCOMPARE(play.stage(), StepStage::Predict);
        play.closeQuestion(0);
        play.observe(play.step().start);
        QCOMPARE(play.stage(), StepStage::Act);
        play.observe(play.step().solved);
        play.observe(play.step().start);
        QCOMPARE(play.stage(), StepStage::Explain);
        QVERIFY(play.outcome() == play.step().solved);
    }

    void aNumberIsRightWithinItsTolerance_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        const auto row = [](const char* members, const char* right, const char* wrong) {
            QTest::newRow(members) << members << right << wrong;
        };
        row(R"("number": "ridge", "unit": "FLOP/byte")", "550 flop/byte", "551");
        row(R"("number": "2 * peak", "unit": "TFLOP/s", "tolerance": "1%")", "198", "197");
        row(R"("number": "capacity_bytes", "unit": "GB", "tolerance": 0.5)", "107GB", "100");
        row(R"("number": "bandwidth / bandwidth@2", "unit": "%")", "5%", "0.05");
        row(R"("number": "hardware.peak_tflops.bf16", "unit": "GFLOP/s")", "100k", "100");
        row(R"("number": 2000, "unit": "h", "tolerance": 0)", "2,000", "2001");
        row(R"("number": "2000", "unit": "%")", "2k", "200000");
    }

    void aNumberIsRightWithinItsTolerance() {
        QFETCH(const QString, members);
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        const LessonStep step = lessonWithStep(R"("question": "Q", )" + members.toStdString()).steps.front();
        QVERIFY(isRightAnswer(step, parseAnswer(step.number.value(), right.toStdString())));
        QVERIFY(!isRightAnswer(step, parseAnswer(step.number.value(), wrong.toStdString())));
    }

    void anotherUnitIsNoAnswer() {
        VERIFY_MENTIONS(inputErrorOf([] { parseAnswer({.unit = "GB"}, "3 TB"); }), "3 TB|unit");
        VERIFY_MENTIONS(inputErrorOf([] { parseAnswer({.unit = "s"}, "3 ms"); }), "3 ms|unit");
    }

    void onlyFirstTriesScore() {
        LessonPlay play = playedThrough();
        play.openStep(0);
        play.closeQuestion(1);
        play.openStep(1);
        play.closeQuestion(std::nullopt);
        play.observe(play.step().solved);
        const Score score = scoreOf(play.lesson(), play.record());
        QCOMPARE(scoreHeadline(score), "Score: 2 of 4");
        const std::vector<std::string> details{"Right at the first try: 1 of 2", "Tasks solved alone: 1 of 2",
                                               "Solved with Show Me: 1", "Steps to look at again: 1, 2"};
        QCOMPARE(scoreDetails(score), details);
    }

    void aFinishedRecordStaysUntilAnotherAttemptHasAnAnswer() {
        const LessonRecord first = playedThrough().record();
        LessonPlay again(twoSteps(), first);
        again.closeQuestion(1);
        again.observe(withBandwidth(again.step().start, 2000));
        again.beginAttempt();
        again.openStep(0);
        QVERIFY(again.record() == first);
        again.closeQuestion(1);
        QCOMPARE(again.record().attempt, 2);
        QCOMPARE(scoreHeadline(scoreOf(again.lesson(), again.record())), "Score: 1 of 4");
    }

    void aRecordIsKeptButForRewrittenSteps() {
        Lesson lesson = twoSteps();
        const LessonRecord record = playedThrough().record();
        const std::string saved = writeRecord(lesson, record);
        QVERIFY(readRecord(lesson, saved) == record);
        lesson.steps[0].question.usual = "Another";
        QVERIFY(readRecord(lesson, saved).steps == std::vector({StepRecord(), record.steps[1]}));
        QVERIFY(readRecord(lesson, saved.substr(0, 40)).steps == std::vector<StepRecord>(2));
    }

    void answersComeWithTheStudentsOwnCharts() {
        const Report report = answersReport(twoSteps(), playedThrough().record(), "Student", "today");
        VERIFY_MENTIONS(wordsOf(report),
                        "Student|Score: 2 of 4|Q1 x The answer: y|Solved alone Memory bandwidth: 1 TB/s|"
                        "Because 100 FLOP/byte|Q2 380 GB/s Right|T2 Solved with Show Me");
        const std::vector<Line> roofs = chartsOf(report).at(0).panels.at(0).lines;
        QCOMPARE(std::ranges::count(roofs, "1 TB/s", &Line::shortLabel), 1);
        QCOMPARE(std::ranges::count(roofs, "was 200 GB/s", &Line::label), 1);
    }

    void theKeyIsOnlyWhereItWasAskedFor() {
        VERIFY_MENTIONS(wordsOf(handoutReport(twoSteps(), true)), "Q1 y|Because 250 FLOP/byte|Q2 400 GB/s");
        for (const Report& report : {handoutReport(twoSteps(), false),
                                     answersReport(twoSteps(), LessonPlay(twoSteps(), {}).record(), "", "")}) {
            const QString words = wordsOf(report);
            VERIFY_MENTIONS(words, "Q1|T1|Q2");
            QVERIFY2(!words.contains("Because") && !words.contains("400") && !words.contains("answer:"),
                     qPrintable(words));
            QVERIFY(chartsOf(report).at(1).panels.at(0).lines.empty());
        }
    }
};

QTEST_APPLESS_MAIN(HomeworkTest)
#include "homework_test.moc"
