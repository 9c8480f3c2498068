#include "core/accuracy/constants_file.h"
#include "core/explain/arithmetic.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "tests/support/core/scenarios.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

QString allWarnings(const QString& settings) {
    std::vector<std::string> overrides;
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts)) {
        overrides.push_back(setting.toStdString());
    }
    const Scenario scenario = scenarioWith(overrides);
    QString text;
    for (const Warning& warning : warnings(scenario, estimate(scenario))) {
        text += QString::fromStdString(warning.sentence) + '\n';
    }
    return text;
}

Estimate madeUpEstimate(double hours, double reservedGib) {
    Estimate result = estimateWith({});
    result.trainingTime = hour * hours;
    result.tokensPerSecond = 1150;
    result.memory.reserved = gibibyte * reservedGib;
    result.memory.capacity = gibibyte * 113;
    result.memory.fits = reservedGib <= 113;
    return result;
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictAnswersInWords() {
        const Scenario scenario = scenarioWith({});
        const Verdict fitting = verdict(scenario, madeUpEstimate(24, 61));
        const double factor = rangeFactors(RunKind::Training)[backingOf(scenario).evidence];
        QCOMPARE(fitting.headline(), fmt::format("Fits · 24 h ({:.0f}–{:.0f} h) · 1,150 tokens/s · 61 of 113 GiB",
                                                 24 / factor, 24 * factor));
        QCOMPARE(fitting.job, "Llama 3.1 8B, LoRA, BF16, 100M tokens");
        QCOMPARE(verdict(scenario, madeUpEstimate(24, 140)).memory, "needs 140 of 113 GiB, 27 GiB too much");
    }

    void aComparisonSaysWhenTheOtherDoesNotFit() {
        const Estimate reference = madeUpEstimate(24, 61);
        QCOMPARE(comparisonSentence("B", madeUpEstimate(12, 61), reference), "B is 2x faster (12 h).");
        QCOMPARE(comparisonSentence("B", madeUpEstimate(12, 200), reference),
                 "B would be 2x faster (12 h), but does not fit.");
        QCOMPARE(comparisonSentence("B", reference, madeUpEstimate(12, 61)), "B takes 2x as long (24 h).");
    }

    void theArithmeticShowsTheRidge() {
        const Scenario scenario = scenarioWith({});
        const Arithmetic matmuls = explainArithmetic(scenario, estimate(scenario), Group::Matmuls);
        QCOMPARE(matmuls.lines.at(1).sum, "125 TFLOP/s ÷ 273 GB/s = 458 FLOP/byte");
        QVERIFY(matmuls.conclusion.starts_with("Compute-bound:"));
        QVERIFY(explainArithmetic(scenario, estimate(scenario), Group::Loss).conclusion.starts_with("Memory-bound:"));
        QCOMPARE(explainArithmetic(scenario, estimate(scenario), Group::Offload).title, "Whole step");
    }

    void aTransferShowsWhatIsNotHidden() {
        const Scenario scenario = scenarioWith({"cluster.devices=2", "training.method=full"});
        const Arithmetic exchange = explainArithmetic(scenario, estimate(scenario), Group::Communication);
        QCOMPARE(exchange.lines.at(0).label, "Gradient exchange");
        QVERIFY(exchange.lines.at(0).sum.starts_with("16")); // GB: 8.03B gradients of 2 bytes
    }

    void warnings_data() {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* settings, const char* words) { QTest::newRow(settings) << words; };
        row("hardware=gh200 training.precision=fp4", "no FP4 units, so the matmuls run in FP8");
        row("training.offload=optimizer", "frees nothing");
        row("hardware=h100-sxm hardware.host_memory_gib=null training.offload=optimizer", "assumed to be enough");
        row("training.method=full training.offload=optimizer training.offload_to=nvme", "90 GiB of SSD");
        row("training.method=full training.offload=optimizer training.offload_to=nvme training.steps=10000",
            "writes 964 TB"); // 12 bytes for each of 8.03B parameters, each step
        row("model=resnet-50 training.tokens=1T", "the run is 1M samples");
        row("training.average_sequence=200", "about 800 tokens");
        row("training.pruning=unstructured", "saves no time");
        row("hardware=v100-sxm training.pruning=2:4", "needs sparse units");
        row("model=gpt2", "context of 1,024");
        row("model=qwen3-32b training.checkpointing=full", "loading the checkpoint");
        row("hardware.bandwidth_gb_s=546", "custom device");
        row("hardware=l40s", "no published run on the");
        row("cluster.devices=64", "the nearest published run differs in");
        row("hardware=gh200 training.offload=weights", "uses offloading");
        row("training.precision=fp4", "trains in FP4");
        row("model=deepseek-v3 training.method=full", "kind of model");
    }

    void warnings() {
        QFETCH(QString, words);
        const QString text = allWarnings(QTest::currentDataTag());
        QVERIFY2(text.contains(words), qPrintable(text));
    }

    void aCalibrationIsNamed() {
        Scenario scenario = scenarioWith({});
        scenario.calibration = {2.5, "600 tokens/s"};
        QVERIFY(ridgepoint::warnings(scenario, estimate(scenario))
                    .front()
                    .sentence.starts_with("Calibrated to the measured 600 tokens/s: times are 2.5x"));
    }

    void workWellRightOfTheRidgeIsComputeBound() {
        for (const Operation& operation : estimateWith({}).operations) {
            if (operation.flops > operation.busBytes * Intensity{458}) {
                QCOMPARE(boundOf(operation), Limit::Compute);
            }
        }
    }

    void aJobLikeAPublishedRunHasNoWarning() {
        QCOMPARE(allWarnings("model=gpt2 training.sequence=1024 training.method=full"), "");
    }
};

QTEST_APPLESS_MAIN(ExplainTest)
#include "explain_test.moc"
