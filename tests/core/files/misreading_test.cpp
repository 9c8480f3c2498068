#include "core/check/measured_rate.h"
#include "core/explain/warnings.h"
#include "core/files/scenario_file.h"
#include "tests/support/core/input_error_of.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

QString warningsOf(const Scenario& scenario) {
    QString text;
    for (const Warning& warning : warnings(scenario, estimate(scenario))) {
        text += QString::fromStdString(warning.sentence);
    }
    return text;
}

} // namespace

/// Input that has a valid reading, which its author may not have meant.
class MisreadingTest : public QObject {
    Q_OBJECT

private slots:
    void aBareNumberWithAThousandsPointIsRefused() {
        VERIFY_MENTIONS(inputErrorOf([] { readScenario(R"({"training": {"samples": 50.000}})"); }), "samples|50000");
        const Scenario decimals = readScenario(R"({"training": {"samples": 50.0, "epochs": 1.500},
                                                   "hardware": {"base": "gh200", "bandwidth_gb_s": 4.812}})");
        QCOMPARE(decimals.training.samples, 50);
        QCOMPARE(decimals.training.epochs, 1.5);
        QCOMPARE(decimals.hardware.bandwidthGbS, 4.812);
    }

    void aPointThatASavedFileMayHoldGetsAWarning() {
        Scenario scenario = readScenario(R"({"hardware": {"base": "rtx-4090", "bandwidth_gb_s": 1.008}})");
        VERIFY_MENTIONS(warningsOf(scenario), "Memory bandwidth is only 1.008|write 1008");
        scenario.hardware.bandwidthGbS = 12.8;
        QVERIFY(!warningsOf(scenario).contains("thousands"));
    }

    void aRateWithAThousandsPointIsRefused() {
        VERIFY_MENTIONS(inputErrorOf([] { parseMeasuredRate("2.500 tokens/s"); }), "2500");
        QCOMPARE(parseMeasuredRate("2.500 s/it").value, 2.5);
        QCOMPARE(parseMeasuredRate("85.123 tokens/s").value, 85.123);
    }

    void aMarkdownFenceIsNoPartOfTheScenario() {
        QCOMPARE(readScenario("```json\n{\"name\": \"```\"}\n```\n").name, "```");
    }

    void stepsTimesEpochsIsSaid() {
        VERIFY_MENTIONS(warningsOf(readScenario(R"({"training": {"steps": 100, "epochs": 3}})")), "epochs|300");
        QVERIFY(!warningsOf(readScenario(R"({"training": {"samples": 100, "epochs": 3}})")).contains("epochs"));
    }

    void aStepLargerThanTheDataIsSaid() {
        Scenario scenario = readScenario(R"({"training": {"samples": 16, "micro_batch": 4, "accumulation": 8}})");
        VERIFY_MENTIONS(warningsOf(scenario), "One step takes 32 samples|50%");
        scenario.training.samples = 32;
        QVERIFY(!warningsOf(scenario).contains("One step"));
    }

    void sizesThatAConfigLacksAreSaidAlsoAfterSaving() {
        const Workspace opened = readWorkspace(R"({"model_type": "llama", "hidden_size": null})");
        const Workspace reopened = readWorkspace(writeWorkspace(opened));
        QVERIFY(reopened == opened);
        VERIFY_MENTIONS(warningsOf(reopened.selected()), "lacks hidden_size, num_hidden_layers");
        const Workspace whole = readWorkspace(R"({"model_type": "gpt2", "n_embd": 768, "n_layer": 12})");
        QVERIFY(!warningsOf(whole.selected()).contains("lacks"));
        QVERIFY(!warningsOf(readScenario(R"({"model": "gpt2"})")).contains("lacks"));
    }
};

QTEST_APPLESS_MAIN(MisreadingTest)
#include "misreading_test.moc"
