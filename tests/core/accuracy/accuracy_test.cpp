#include "core/accuracy/accuracy.h"
#include "core/accuracy/fit.h"
#include "core/explain/warnings.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/paths.h"

#include <QFile>
#include <fmt/format.h>

using namespace ridgepoint;

namespace {

bool pageSays(const std::string& page, const std::string& text) {
    QFile file(QString::fromStdString(test::sourcePath(page)));
    return file.open(QIODevice::ReadOnly) && file.readAll().simplified().contains(text.c_str());
}

} // namespace

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void theStoredConstantsAreWhatTheFitGives() {
        const Fit fit = fitPublishedRuns();
        const LeftOutConstants stored = leftOutConstants();
        constexpr double lastDigit = 0.011;
        for (const BoundedConstant& constant : boundedConstants()) {
            COMPARE_NEAR(fittedConstants().*constant.member, fit.constants.*constant.member, lastDigit);
            for (const auto& [source, constants] : fit.leftOut) {
                COMPARE_NEAR(stored.at(source).*constant.member, constants.*constant.member, lastDigit);
            }
        }
        for (const RunKind kind : enumerators<RunKind>) {
            for (const Evidence evidence : enumerators<Evidence>) {
                COMPARE_NEAR(rangeFactors(kind)[evidence], fit.ranges[kind][evidence], lastDigit);
            }
        }
    }

    void noSourceHasRunsForBothFits() {
        std::map<std::string, bool> isOfTraining;
        for (const PublishedRun& run : publishedRuns()) {
            const bool trained = run.kind == RunKind::Training;
            QCOMPARE(isOfTraining.emplace(run.source, trained).first->second, trained);
        }
    }

    void everyConstantIsWithinItsBounds() {
        for (const BoundedConstant& constant : boundedConstants()) {
            const double value = fittedConstants().*constant.member;
            QVERIFY2(constant.min <= value && value <= constant.max, constant.name.c_str());
        }
    }

    void theFitRecoversAConstantFromMadeUpRuns() {
        Constants truth{};
        for (const BoundedConstant& constant : boundedConstants()) {
            truth.*constant.member = constant.prior;
        }
        truth.flash1Share = 0.4;
        std::vector<PublishedRun> runs = publishedRuns();
        std::erase_if(runs, [](const PublishedRun& run) { return !run.countsTokens || run.kind != RunKind::Training; });
        for (PublishedRun& run : runs) {
            run.rate = estimate(run.scenario, truth).tokensPerSecond;
            run.peakBytes.reset();
            run.source = run.id; // many sources outweigh the prior
        }
        COMPARE_NEAR(fitConstants(runs).flash1Share, 0.4, 0.02);
    }

    void theErrorMeetsItsLimits() {
        const Accuracy accuracy = measureAccuracy();
        const ScoreRow& all = accuracy.training();
        QCOMPARE_LE(all.fitted.speed.median, 0.06);
        QCOMPARE_LE(all.fitted.memory.median, 0.08);
        QCOMPARE_LE(all.fitted.saidNotToFit, all.fitted.speed.runs / 10);
        QCOMPARE_LE(std::ranges::find(accuracy.byDevice, "dgx-spark", &ScoreRow::name)->fitted.speed.median, 0.08);
        QCOMPARE_LE(all.leftOut.speed.median, 0.10);
    }

    void eachKindOfRunMeetsItsLimits() {
        const Accuracy accuracy = measureAccuracy();
        const auto percentile = [&accuracy](double share, RunErrors RunScore::*errors, auto isOfKind) {
            std::vector<double> misses;
            for (const RunScore& run : accuracy.runs) {
                if ((run.*errors).speed && isOfKind(*run.run)) {
                    misses.push_back(std::abs((run.*errors).speed.value()));
                }
            }
            std::ranges::sort(misses);
            return misses.at(static_cast<std::size_t>(share * misses.size()));
        };
        const auto isHybrid = [](const PublishedRun& run) {
            return run.kind == RunKind::Training && !run.scenario.model.shape.stack.empty();
        };
        const auto isSpread = [](const PublishedRun& run) {
            return run.scenario.cluster.expertParallel * run.scenario.cluster.contextParallel > 1;
        };
        const auto isPlain = [&](const PublishedRun& run) {
            return run.kind == RunKind::Training && !isHybrid(run) && !isSpread(run);
        };
        QCOMPARE_LE(percentile(0.9, &RunScore::fitted, isPlain), 0.18);
        QCOMPARE_LE(percentile(0.9, &RunScore::leftOut, isPlain), 0.25);
        QCOMPARE_LE(percentile(0.5, &RunScore::leftOut, isHybrid), 0.15);
        QCOMPARE_LE(percentile(0.5, &RunScore::leftOut, isSpread), 0.30);

        const auto isDecode = [](const PublishedRun& run) { return run.decodeOnly; };
        const auto isDecodeOnASpark = [](const PublishedRun& run) {
            return run.decodeOnly && run.scenario.hardware.base == "dgx-spark";
        };
        QCOMPARE_LE(percentile(0.5, &RunScore::leftOut, isDecode), 0.12);
        QCOMPARE_LE(percentile(0.5, &RunScore::leftOut, isDecodeOnASpark), 0.09);
    }

    void theRangeHoldsFourRunsInFiveAtEachDistance() {
        const Accuracy accuracy = measureAccuracy();
        for (const RunKind kind : enumerators<RunKind>) {
            QCOMPARE_GE(shareInRange(accuracy, kind), 0.8);
        }
        EnumArray<Evidence, double> held;
        EnumArray<Evidence, double> all;
        for (const RunScore& run : accuracy.runs) {
            if (run.leftOut.speed && run.run->kind == RunKind::Training) {
                const double timeRatio = 1 + *run.leftOut.speed;
                all[run.evidence] += 1;
                held[run.evidence] +=
                    std::max(timeRatio, 1 / timeRatio) <= rangeFactors(RunKind::Training)[run.evidence] ? 1 : 0;
            }
        }
        for (const Evidence evidence : enumerators<Evidence>) {
            QCOMPARE_GE(held[evidence] / all[evidence], 0.8);
        }
    }

    void theRangeWidensWithTheDistanceFromTheRuns() {
        double narrower = 1;
        for (const auto& [change, evidence] : {std::pair{"model=llama-3.1-8b", Evidence::Measured},
                                               {"model=llama-3.1-70b", Evidence::Near},
                                               {"hardware=strix-halo", Evidence::Extrapolated}}) {
            const Scenario job = test::scenarioWith({"training.software=unsloth", change});
            QCOMPARE(backingOf(job).evidence, evidence);
            const TimeRange range = likelyRange(job, estimate(job));
            QCOMPARE_GT(range.high / range.low, std::exchange(narrower, range.high / range.low));
        }
    }

    void aPublishedRunIsItsOwnNearest() {
        for (const PublishedRun& run : publishedRuns()) {
            if (run.rate) {
                QCOMPARE(nearestRuns(run.scenario, 1).front().distance(), 0);
                QVERIFY(nearestRuns(run.scenario, 1, run.source).front().run->source != run.source);
            }
        }
    }

    void theWindowOpensOnAJobThatRunsBack() {
        const Scenario job = defaultWorkspace().selected();
        QVERIFY(job.training.software != 0);
        QCOMPARE(backingOf(job).evidence, Evidence::Measured);
        QVERIFY(warnings(job, estimate(job)).empty());
    }

    void theMemoryMarginCoversNineRunsInTen() {
        const Accuracy accuracy = measureAccuracy();
        const auto beyond = std::ranges::count_if(accuracy.runs, [](const RunScore& run) {
            return run.run->kind == RunKind::Training && (1 + run.leftOut.memory.value_or(0)) * (1 + memoryMargin) < 1;
        });
        QCOMPARE_LE(beyond, std::lround(0.1 * accuracy.training().leftOut.memory.runs));
    }

    void theDocsGiveTodaysConstants() {
        for (const BoundedConstant& constant : boundedConstants()) {
            const std::string row =
                fmt::format("| `{}` | {} | {} | {} to {} | {} |", constant.name, fittedConstants().*constant.member,
                            constant.prior, constant.min, constant.max, constant.meaning);
            QVERIFY2(pageSays("docs/cost-model.md", row), row.c_str());
        }
    }

    void theDocsGiveTodaysErrors() {
        const ScoreRow all = measureAccuracy().training();
        for (const Scores& scores : {all.leftOut, all.fitted}) {
            const std::string row =
                fmt::format("| {:.1f}% | {:.1f}% | {:.1f}% | {:.1f}% |", 100 * scores.speed.median,
                            100 * scores.speed.p90, 100 * scores.memory.median, 100 * scores.memory.p90);
            QVERIFY2(pageSays("docs/accuracy.md", row), row.c_str());
        }
        for (const Accuracy accuracy = measureAccuracy();
             const RunKind kind : {RunKind::Generation, RunKind::Prefill, RunKind::Rl}) {
            const ErrorSummary speed = accuracy.byKind[kind].leftOut.speed;
            const std::string row =
                fmt::format("| {} | {:.1f}% | {:.1f}% |", speed.runs, 100 * speed.median, 100 * speed.p90);
            QVERIFY2(pageSays("docs/accuracy.md", row), row.c_str());
        }
        const std::string headline = fmt::format("**{:.1f}%** (90th percentile {:.1f}%)",
                                                 100 * all.leftOut.speed.median, 100 * all.leftOut.speed.p90);
        QVERIFY2(pageSays("README.md", headline), headline.c_str());
    }

    void percentilesCountFromBelow() {
        const Accuracy accuracy = measureAccuracy();
        const ErrorSummary speed = accuracy.training().fitted.speed;
        const auto below = [&accuracy](double limit) {
            return static_cast<std::size_t>(std::ranges::count_if(accuracy.runs, [limit](const RunScore& run) {
                return run.run->kind == RunKind::Training && std::abs(run.fitted.speed.value_or(INFINITY)) < limit;
            }));
        };
        QCOMPARE(below(speed.median), speed.runs / 2);
        QCOMPARE(below(speed.p90), speed.runs * 9 / 10);
    }
};

QTEST_APPLESS_MAIN(AccuracyTest)
#include "accuracy_test.moc"
