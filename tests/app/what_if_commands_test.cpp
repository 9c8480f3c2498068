#include "tests/support/core/near.h"
#include "tests/support/core/run_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ridgepoint::test;

namespace {

ProgramResult run(const QString& line, const QByteArray& input = {}) {
    return runProgram(line.split(' '), {.input = input});
}

QJsonDocument json(const QString& line, const QByteArray& input = {}) {
    return QJsonDocument::fromJson(run(line + " --json", input).output);
}

QJsonObject estimateOf(const QJsonValue& scenario) {
    return json("estimate -", QJsonDocument(scenario.toObject()).toJson()).object();
}

QList<QStringList> rowsOf(const ProgramResult& result) {
    QList<QStringList> rows;
    for (const QString& line : QString(result.output).split('\n', Qt::SkipEmptyParts)) {
        rows << line.split(',');
    }
    return rows;
}

} // namespace

class WhatIfCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aVariedTrainerLeavesWhatWasSet() {
        const QList<QStringList> rows =
            rowsOf(run("sweep --set training.checkpointing=none --vary training.software=unsloth"));
        const QJsonObject expected =
            json("estimate --set training.checkpointing=none --set training.software=unsloth").object();
        COMPARE_NEAR(rows[1][rows[0].indexOf("step_seconds")].toDouble(), expected["step_seconds"].toDouble(), 1e-6);
    }

    void sweepRowsAreEstimates() {
        const QList<QStringList> rows =
            rowsOf(run("sweep --vary training.precision=bf16,fp8 --vary training.micro_batch=1..3/3"));
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows[0].mid(0, 3), (QStringList{"training.precision", "training.micro_batch", "parameters"}));
        QCOMPARE(rows[5].mid(0, 3), (QStringList{"fp8", "2", "8030261248"}));
        const QJsonObject expected =
            json("estimate --set training.precision=fp8 --set training.micro_batch=2").object();
        for (const QString& key : expected.keys()) {
            if (expected[key].isDouble()) {
                QVERIFY2(rows[0].contains(key), qPrintable(key));
                COMPARE_NEAR(rows[5][rows[0].indexOf(key)].toDouble(), expected[key].toDouble(), 1e-6);
            }
        }
        QCOMPARE(rows[5][rows[0].indexOf("fits")], "true");
        QCOMPARE(rows[5][rows[0].indexOf("bound")], expected["bound"].toString());
    }

    void sweepKeepsItsOrderAcrossThreads() {
        const QList<QStringList> rows = rowsOf(run("sweep --vary training.steps=1..2500/2500"));
        QCOMPARE(rows.size(), 2501);
        for (int row = 1; row < rows.size(); ++row) {
            QCOMPARE(rows[row][0].toInt(), row);
        }
    }

    void sweepNamesTheScenariosOfAList() {
        const ProgramResult result =
            run("sweep - --vary training.epochs=1", R"([{"name": "=1+1"}, {"model": "?"}, {}, {}])");
        QStringList labels;
        for (const QStringList& row : rowsOf(result)) {
            labels << row[0];
        }
        QCOMPARE(labels, (QStringList{"scenario", "'=1+1", "#2", "DGX Spark", "DGX Spark #4"}));
        QCOMPARE(result.status, 2);
    }

    void sweepHasTheRatiosToTheBaselineBeforeItsNewerColumns() {
        const QList<QStringList> rows = rowsOf(run("sweep - --vary training.steps=10,20", R"(
            {"scenarios": [{}, {"training": {"epochs": 2}}], "view": {"baseline": 1}})"));
        QCOMPARE(rows[0].last(6),
                 (QStringList{"speedup", "cost_ratio", "bus_bytes", "flops_per_byte", "flops_per_s", "mfu"}));
        QCOMPARE(rows[2].last(6).first(2), (QStringList{"2", "0.5"}));
        QCOMPARE(rows[4].last(6).first(2), (QStringList{"1", "1"}));
    }

    void aJobThatDoesNotFitSaysThatItHasNoTrainer() {
        const QString job = "estimate --set model=llama-3.1-70b --set training.method=qlora";
        QVERIFY(QString(run(job).output).contains("No trainer is chosen"));
        QVERIFY(!QString(run(job + " --set training.software=unsloth").output).contains("No trainer"));
    }

    void estimateStartsWithTheComparison() {
        const QString text = run("estimate -", R"({"scenarios": [{"name": "A", "costs": {"owned_devices": 1}},
                                                                 {"training": {"epochs": 2}}]})")
                                 .output;
        QVERIFY2(text.startsWith("Compared with A:") && text.contains("(2x slower)"), qPrintable(text));
        QVERIFY(text.indexOf("A (already owned) costs least") > 0 && text.contains("(2026-11) and used nonstop"));
    }

    void sweepKeepsTheRowOfAConflict() {
        const ProgramResult result = run("sweep --vary cluster.tensor_parallel=2,1");
        const QList<QStringList> rows = rowsOf(result);
        QVERIFY(rows[1][rows[0].indexOf("error")].contains("cluster.devices"));
        QCOMPARE(rows[2].size(), rows[0].size());
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("cluster.tensor_parallel"));
    }

    void adviceCanBeEstimatedAgain() {
        const double before = json("estimate")["training_seconds"].toDouble();
        const QJsonArray advice = json("advise").array();
        QVERIFY(advice.size() > 3);
        for (const auto& value : advice) {
            const QJsonObject item = value.toObject();
            const QJsonObject after = estimateOf(item["scenario"]);
            COMPARE_NEAR(item["speedup"].toDouble(), before / after["training_seconds"].toDouble(), 1e-9);
            QCOMPARE(item["fits"], after["fits"]);
            QVERIFY((QStringList{"exact", "quality", "hardware"}).contains(item["kind"].toString()));
        }
    }

    void adviseAnswersGoals() {
        QVERIFY(run("advise --largest-model").output.contains("QLoRA"));
        const QJsonArray inTime = json("advise --deadline 3h").array();
        QVERIFY(!inTime.isEmpty());
        for (const auto& value : inTime) {
            const QJsonObject item = value.toObject();
            QVERIFY(item["training_seconds"].toDouble() <= 3 * 3600);
        }
    }

    void checkFindsTheAdvertisedRateImpossible() {
        const QString line = "check --set model=llama-3.2-3b --set training.method=full --tokens-per-s 82,739";
        QCOMPARE(json(line)["verdict"].toString(), "impossible");
        const ProgramResult text = run(line);
        QCOMPARE(text.status, 0);
        QVERIFY(text.output.contains("125 TFLOP/s") && text.output.contains("must average under"));
    }

    void checkTakesEveryUnit() {
        for (const char* rate : {"--tokens-per-s 1024", "--samples-per-s 0.5", "--seconds-per-step 8",
                                 "--steps-per-s 0.125", "--total 2h13m20s"}) {
            const QJsonDocument check = json(QString("check --set training.steps=1000 ") + rate);
            COMPARE_NEAR(check["step_seconds"].toDouble(), 8.0, 1e-9);
            COMPARE_NEAR(estimateOf(check["calibrated_scenario"])["step_seconds"].toDouble(), 8.0, 1e-6);
        }
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("sweep") << "--vary";
        QTest::newRow("sweep --vary training.epochs=1..2/10000001") << "10,000,000";
        QTest::newRow("advise --deadline soon") << "--deadline";
        QTest::newRow("check") << "exactly one";
        QTest::newRow("check --total 1h --steps-per-s 2") << "exactly one";
        QTest::newRow("check --tokens-per-s 0") << "--tokens-per-s";
        QTest::newRow("check --set model=resnet-50 --tokens-per-s 5") << "samples/s";
    }

    void refusesBadInput() {
        QFETCH(QString, cause);
        const ProgramResult result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QVERIFY2(QString(result.errors).contains(cause), result.errors);
        QCOMPARE(result.output, "");
    }
};

QTEST_GUILESS_MAIN(WhatIfCommandsTest)
#include "what_if_commands_test.moc"
