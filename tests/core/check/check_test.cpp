#include "core/check/check.h"
#include "core/files/scenario_file.h"
#include "core/text/input_error.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

#include <QRegularExpression>

using namespace ridgepoint;
using test::scenarioWith;

namespace {

MeasuredRate tokens(double perSecond) {
    return {RateUnit::TokensPerSecond, perSecond};
}

double tokenRate(const Scenario& scenario) {
    return *estimate(scenario).tokensPerSecond;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void readsRatesAsTrainersPrintThem_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("stepSeconds"); // of 4 samples of 2,048 tokens, in a run of 1,000 steps
        QTest::newRow("tokens") << "2,048 tokens/s" << 4.0;
        QTest::newRow("short tokens") << "4.096k tok/sec" << 2.0;
        QTest::newRow("words") << "1024 Tokens per second" << 8.0;
        QTest::newRow("samples") << "0.5 samples/s" << 8.0;
        QTest::newRow("iterations") << "2.5it/s" << 0.4;
        QTest::newRow("seconds") << "4.8s/it" << 4.8;
        QTest::newRow("milliseconds") << "250 ms/step" << 0.25;
        QTest::newRow("total") << "4h12m" << 15.12;
        QTest::newRow("minutes, not millions") << "50m" << 3.0;
        QTest::newRow("clock") << "1:00:00" << 3.6;
    }

    void readsRatesAsTrainersPrintThem() {
        QFETCH(QString, text);
        QFETCH(double, stepSeconds);
        const Estimate job = estimate(scenarioWith({"training.steps=1000"}));
        const MeasuredRate rate = parseMeasuredRate(text.toStdString());
        COMPARE_NEAR(stepTimeAt(rate, job).value, stepSeconds, 1e-9);
        COMPARE_NEAR(stepTimeAt(parseMeasuredRate(spellRate(rate)), job).value, stepSeconds, 1e-5);
    }

    void refusesWhatIsNoRate() {
        for (const char* text : {"", "1200", "fast", "0 tokens/s", "-3 it/s", "3 GB/s", "1e300 it/s"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, parseMeasuredRate(text));
        }
        QVERIFY_THROWS_EXCEPTION(InputError, checkRate(scenarioWith({"model=resnet-50"}), tokens(100)));
    }

    // A token costs 6 FLOP a matmul parameter in full training and 4 with LoRA; attention adds under a tenth.
    void findsAdvertisedRatesImpossible_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("method");
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("flopPerToken");
        QTest::newRow("3B") << "llama-3.2-3b"
                            << "full" << 82739.0 << 6 * 3.21e9;
        QTest::newRow("3B, revised") << "llama-3.2-3b"
                                     << "full" << 13520.0 << 6 * 3.21e9;
        QTest::newRow("8B") << "llama-3.1-8b"
                            << "lora" << 53658.0 << 4 * 7.5e9;
        QTest::newRow("8B, revised") << "llama-3.1-8b"
                                     << "lora" << 6970.0 << 4 * 7.5e9;
        QTest::newRow("70B") << "llama-3.1-70b"
                             << "qlora" << 5079.0 << 4 * 69.5e9;
        QTest::newRow("70B, revised") << "llama-3.1-70b"
                                      << "qlora" << 760.0 << 4 * 69.5e9;
    }

    void findsAdvertisedRatesImpossible() {
        QFETCH(QString, model);
        QFETCH(QString, method);
        QFETCH(double, rate);
        QFETCH(double, flopPerToken);
        const Scenario job = scenarioWith({"model=" + model.toStdString(), "training.method=" + method.toStdString()});
        const RateCheck check = checkRate(job, tokens(rate));
        QCOMPARE(check.verdict, RateVerdict::Impossible);
        COMPARE_NEAR(check.shareOfPeak, 1.05 * rate * flopPerToken / 125e12, 0.05);
        QVERIFY(!check.calibrated);

        const Explanation& shorter = check.explanations.at(0);
        QVERIFY(shorter.sentence.starts_with("Your samples must average under"));
        QVERIFY(*shorter.scenario.training.averageSequence < 2048 * 125e12 / (rate * flopPerToken));
        COMPARE_NEAR(shorter.rate.value, rate / 2048, 1e-3);
        for (const Explanation& explanation : check.explanations) {
            QVERIFY(checkRate(explanation.scenario, explanation.rate).verdict != RateVerdict::Impossible);
        }
    }

    void explainsEveryImpossibleRate() {
        const auto mentions = [](const Scenario& job, MeasuredRate rate, std::string_view words) {
            return std::ranges::any_of(checkRate(job, rate).explanations, [&](const Explanation& explanation) {
                return explanation.sentence.find(words) != std::string::npos;
            });
        };
        const Scenario job = scenarioWith({});
        QVERIFY(mentions(job, {RateUnit::SecondsPerStep, 0.05}, "swapped"));
        QVERIFY(mentions(job, {RateUnit::SamplesPerSecond, 1500}, "count tokens"));
        QVERIFY(mentions(job, tokens(1e5), "at least 26 of these devices")); // the peak allows about 3,900
        QVERIFY(mentions(job, tokens(1e6), "of these devices"));
        QVERIFY(mentions(job, tokens(1e15), "timer"));
        QVERIFY(mentions(scenarioWith({"model=resnet-50"}), {RateUnit::SamplesPerSecond, 1e5}, "timer"));
        QVERIFY(!mentions(job, tokens(53658), "would match the estimate")); // only samples of a few tokens would
    }

    void listsPartialExplanationsLast() {
        const RateCheck check = checkRate(scenarioWith({}), tokens(3500));
        const auto isWhole = [](const Explanation& one) { return !one.sentence.ends_with("part of the gap."); };
        QVERIFY(isWhole(check.explanations.at(0)) && !isWhole(check.explanations.back()));
        QVERIFY(std::ranges::is_partitioned(check.explanations, isWhole));
        for (const Explanation& one : check.explanations) {
            QCOMPARE(checkRate(one.scenario, one.rate).verdict == RateVerdict::Plausible, isWhole(one));
        }
    }

    // A step's 263 TFLOP of matmuls, 8,192 tokens, at 4,000 tokens/s: 128.5 of 125 TFLOP/s.
    void givesANarrowExcessAsAPercentage() {
        const std::string summary = checkRate(scenarioWith({}), tokens(4000)).summary;
        QVERIFY2(QString::fromStdString(summary).contains(QRegularExpression("take 10[23][.0-9]*% of")),
                 summary.c_str());
    }

    void showsTheArithmetic() {
        const RateCheck check = checkRate(scenarioWith({"model=llama-3.2-3b", "training.method=full"}), tokens(82739));
        QCOMPARE(check.arithmetic.at(0).sum, "8,192 tokens ÷ 82,739 tokens/s = 99 ms");
        QVERIFY(check.arithmetic.at(2).sum.find("÷ 125 TFLOP/s") != std::string::npos);
    }

    // 16 GB of weights at 273 GB/s take 59 ms, however few the tokens.
    void knowsThatTheWeightsMustBeRead() {
        const RateCheck check = checkRate(scenarioWith({"training.micro_batch=1", "training.sequence=8"}),
                                          {RateUnit::SecondsPerStep, 0.03});
        QCOMPARE(check.verdict, RateVerdict::Impossible);
        QVERIFY(check.shareOfPeak < 1);
        QVERIFY(check.summary.find("2x the device's memory bandwidth") != std::string::npos);
    }

    void judgesAgainstTheEstimate() {
        const Scenario job = scenarioWith({"training.kernels=eager"});
        QCOMPARE(checkRate(job, tokens(tokenRate(job) * 1.1)).verdict, RateVerdict::Plausible);
        QCOMPARE(checkRate(job, tokens(tokenRate(job) / 3)).verdict, RateVerdict::Slow);
        QCOMPARE(checkRate(job, tokens(3500)).verdict, RateVerdict::Optimistic); // the peak allows about 3,900
    }

    void namesTheCauseOfASlowRun() {
        const Scenario truth = scenarioWith({"training.kernels=eager", "training.checkpointing=full"});
        const RateCheck check = checkRate(scenarioWith({}), tokens(tokenRate(truth)));
        QCOMPARE(check.verdict, RateVerdict::Slow);
        QVERIFY(check.explanations.at(0).scenario == truth);
    }

    void suspectsThatIterationsAreMicroBatches() {
        const Scenario job = scenarioWith({"training.accumulation=8"});
        const double step = estimate(job).stepTime.value;
        const RateCheck check = checkRate(job, {RateUnit::SecondsPerStep, step / 8});
        QVERIFY(std::ranges::any_of(check.explanations, [&](const Explanation& explanation) {
            return explanation.scenario == job && explanation.rate.value == step;
        }));
    }

    void calibratesToAPossibleRate() {
        const Scenario job = scenarioWith({});
        for (const double speed : {0.5, 1.15}) {
            const RateCheck check = checkRate(job, tokens(tokenRate(job) * speed));
            QVERIFY(check.calibrated);
            COMPARE_NEAR(tokenRate(*check.calibrated), tokenRate(job) * speed, 1e-6);
            QVERIFY(readScenario(test::writeScenario(*check.calibrated)) == *check.calibrated);
            COMPARE_NEAR(checkRate(*check.calibrated, check.measured).speedRatio, speed, 1e-9);
        }
    }

    void carriesACalibrationToWhatIfs() {
        Scenario plain = scenarioWith({});
        Scenario calibrated = *checkRate(plain, tokens(tokenRate(plain) / 2)).calibrated;
        plain.training.precision = calibrated.training.precision = Precision::Fp8;
        COMPARE_NEAR(tokenRate(calibrated), tokenRate(plain) / 2, 1e-6);
    }

    void findsItsOwnEstimatesPlausibleAndExplainsOthers() {
        std::mt19937_64 random(4);
        for (int round = 0; round < 100; ++round) {
            Scenario job = test::randomScenario(random);
            job.calibration.reset();
            const double own = estimate(job).samplesPerSecond;
            QCOMPARE(checkRate(job, {RateUnit::SamplesPerSecond, own}).verdict, RateVerdict::Plausible);
            const RateCheck other = checkRate(job, {RateUnit::SamplesPerSecond, own * (round % 2 == 0 ? 4 : 0.25)});
            for (const Explanation& explanation : other.explanations) {
                QVERIFY2(readScenario(test::writeScenario(explanation.scenario)) == explanation.scenario,
                         explanation.sentence.c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "check_test.moc"
