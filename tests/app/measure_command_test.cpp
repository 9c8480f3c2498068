#include "tests/support/core/run_program.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace ridgepoint;

class MeasureCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itsJsonIsAcceptedUnchangedAsHardware() {
        const test::ProgramResult measured = test::runProgram({"measure", "--json"});
        QVERIFY2(measured.status == 0, measured.errors);
        QCOMPARE(QJsonDocument::fromJson(measured.output)["measurement"]["runs"].toInt(), 7);

        const QByteArray scenario = R"({"model": "gpt2", "hardware": )" + measured.output + "}";
        const test::ProgramResult estimated = test::runProgram({"estimate", "-", "--json"}, {.input = scenario});
        QVERIFY2(estimated.status == 0, estimated.errors);
        QVERIFY(QJsonDocument::fromJson(estimated.output)["tokens_per_s"].toDouble() > 0);
    }
};

QTEST_GUILESS_MAIN(MeasureCommandTest)
#include "measure_command_test.moc"
