#include "core/cost/estimate.h"
#include "core/cost/setup/roof.h"
#include "core/explain/arithmetic.h"
#include "core/files/scenario_file.h"
#include "core/presets/hardware_presets.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/workspaces.h"

#include <cmath>
#include <numeric>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr double rounding = 1 + 1e-9;

/// Checks a law on many seeded scenarios, and prints the first that breaks it.
template <typename Law>
void forRandomScenarios(Law law, int count = 3000) {
    std::mt19937_64 random(2026);
    for (int index = 0; index < count; ++index) {
        const Scenario scenario = randomScenario(random);
        law(scenario);
        if (QTest::currentTestFailed()) {
            qInfo("%s", writeScenario(scenario).c_str());
            return;
        }
    }
}

/// For a law of training alone.
template <typename Law>
void forRandomSupervisedJobs(Law law) {
    forRandomScenarios(
        [&law](const Scenario& scenario) {
            if (scenario.job == Job::Supervised) {
                law(scenario);
            }
        },
        4500);
}

double stepSeconds(const Scenario& scenario) {
    return estimate(scenario).stepTime.value;
}

Scenario withoutOffloading(Scenario scenario) {
    scenario.training.offload = {};
    return scenario;
}

/// An owner's measurement can hold kernels at the device's ceilings. Faster units then cannot shorten them, while the
/// waits that were timed beside them still grow by a trace.
Scenario uncalibrated(Scenario scenario) {
    scenario.calibration.reset();
    return scenario;
}

Scenario on(const char* preset, Scenario scenario) {
    scenario.hardware = findHardwarePreset(preset).device;
    return scenario;
}

double weightsAndStates(const Scenario& scenario) {
    const MemoryParts parts = estimate(scenario).memory.parts;
    return (parts[MemoryPart::Weights] + parts[MemoryPart::Gradients] + parts[MemoryPart::Optimizer]).value;
}

} // namespace

class LawsTest : public QObject {
    Q_OBJECT

private slots:
    void moreBandwidthNeverSlowsAJob() {
        forRandomScenarios([](const Scenario& random) {
            const Scenario scenario = uncalibrated(random);
            Scenario faster = scenario;
            faster.hardware.bandwidthGbS *= 1.3;
            QCOMPARE_LE(stepSeconds(faster), stepSeconds(scenario) * rounding);
        });
    }

    void theComputeTimeDoesNotDependOnTheBandwidth() {
        forRandomScenarios([](Scenario scenario) {
            const auto computing = [&scenario] {
                const Estimate result = estimate(scenario);
                return result.stepTime.value * result.timeShare[Limit::Compute];
            };
            const double before = computing();
            scenario.hardware.bandwidthGbS *= 3;
            COMPARE_NEAR(computing(), before, 1e-9);
        });
    }

    void theWaitingIsWhatUnlimitedBandwidthSaves() {
        forRandomScenarios([](const Scenario& scenario) {
            Scenario unlimited = scenario;
            unlimited.hardware.bandwidthGbS = 1e18;
            const double saved = 1 - stepSeconds(unlimited) / stepSeconds(scenario);
            QCOMPARE_LT(std::abs(estimate(scenario).timeShare[Limit::Bandwidth] - saved), 1e-6);
        });
    }

    void aDotsSideOfTheRidgeAgreesWithItsLabel() {
        forRandomScenarios([](const Scenario& scenario) {
            const auto check = [&](Limit label, Intensity intensity, Precision precision) {
                const bool isLeft = intensity < ratedRoof(scenario, precision).ridge();
                QVERIFY(label == Limit::Overhead || label == (isLeft ? Limit::Bandwidth : Limit::Compute));
            };
            const Estimate result = estimate(scenario);
            for (const Operation& operation : result.operations) {
                if (operation.bytes.value > 0) {
                    QCOMPARE_GE(operation.busBytes.value, operation.bytes.value);
                    check(boundOf(operation), operation.flops / operation.busBytes, operation.precision);
                }
            }
            for (const WorkTotal& dot : allTotals(result)) {
                if (dot.hasDot()) {
                    check(dot.bound, dot.intensity(), dot.precision);
                }
            }
        });
    }

    void theGroupsTellTheSameStoryAsTheStep() {
        forRandomScenarios(
            [](const Scenario& scenario) {
                const Estimate result = estimate(scenario);
                for (const Limit limit : allLimits) {
                    double share = 0;
                    for (const WorkTotal& work : groupTotals(result)) {
                        QCOMPARE_GE(work.byLimit[limit].value, 0);
                        share += work.byLimit[limit] / result.stepTime;
                    }
                    QCOMPARE_LT(std::abs(share - result.timeShare[limit]), 1e-3); // negligible waits are not listed
                }
            },
            1000);
    }

    void moreComputeNeverSlowsAJob() {
        forRandomScenarios([](const Scenario& random) {
            Scenario faster = uncalibrated(random);
            for (const Precision precision : allPrecisions) {
                if (std::optional<double>& peak = faster.hardware.peakTflops[precision]) {
                    const double before = stepSeconds(faster);
                    *peak *= 1.3;
                    QCOMPARE_LE(stepSeconds(faster), before * rounding);
                }
            }
        });
    }

    void noOperationRunsAboveItsRoof() {
        forRandomScenarios([](const Scenario& scenario) {
            for (const Operation& operation : estimate(scenario).operations) {
                const Roof rated = ratedRoof(scenario, operation.precision);
                const Roof measured = achievedRoof(scenario, operation.precision);
                const Seconds time = operation.seconds * rounding;
                QCOMPARE_LE(operation.flops.value, (std::max(rated.compute, measured.compute) * time).value);
                QCOMPARE_LE(operation.busBytes.value, (std::max(rated.bandwidth, measured.bandwidth) * time).value);
            }
        });
    }

    // Touched: what one token uses, less the embedding tables, of which it reads single rows.
    void noStepIsShorterThanReadingItsWeights() {
        forRandomSupervisedJobs([](const Scenario& scenario) {
            const Estimate result = estimate(scenario);
            const ModelShape& shape = scenario.model.shape;
            const double rows = shape.vocab + std::max(shape.context, scenario.training.sequence);
            const double tables = shape.family == Family::Dlrm ? 32'709'138.0 * 128 : rows * shape.hidden;
            const double split = scenario.cluster.tensorParallel * scenario.cluster.pipelineParallel;
            const bool fourBits = scenario.training.precision == Precision::Fp4 || usesLora(scenario);
            const double bytesEach = fourBits ? 0.5 : scenario.training.precision == Precision::Fp8 ? 1 : 2;
            const Bytes touched{(result.activeParameters - tables) / split * bytesEach};
            QCOMPARE_GE(result.stepTime.value, (touched / ceilingRoof(scenario, Precision::Bf16).bandwidth).value);
        });
    }

    void resultsAreFiniteAndPartsSumToTheirTotals() {
        forRandomScenarios([](const Scenario& scenario) {
            const Estimate result = estimate(scenario);
            QVERIFY(std::isfinite(result.trainingTime.value) && result.trainingTime.value > 0);
            QVERIFY(std::isfinite(result.weightMatmulFlops.value + result.memory.reserved.value));
            double seconds = 0;
            for (const Operation& operation : result.operations) {
                QCOMPARE_GE(operation.seconds.value, 0);
                seconds += operation.seconds.value;
            }
            COMPARE_NEAR(seconds, result.stepTime.value, 1e-9);
            COMPARE_NEAR(std::accumulate(result.timeShare.values.begin(), result.timeShare.values.end(), 0.0), 1, 1e-9);
            const auto& parts = result.memory.parts.values;
            QCOMPARE_GE(std::ranges::min(parts, {}, &Bytes::value).value, 0);
            QCOMPARE(std::accumulate(parts.begin(), parts.end(), Bytes{}).value, result.memory.peak.value);
            QCOMPARE_GE(result.memory.reserved.value, result.memory.peak.value);
        });
    }

    void theStagesSumToTheStep() {
        forRandomScenarios([](const Scenario& scenario) {
            const Estimate result = estimate(scenario);
            double share = scenario.job == Job::Supervised ? 1 : 0; // which shows none
            for (const WorkTotal& stage : stageTotals(result)) {
                share += stage.seconds / result.stepTime;
            }
            COMPARE_NEAR(share, 1, 1e-4); // a negligible handover is not listed
        });
    }

    // Half a byte for each weight that a token uses, and the cache as it stands after the prompt.
    void decodeNeverBeatsReadingTheWeightsAndTheCache() {
        forRandomScenarios([](Scenario scenario) {
            const ModelShape& shape = scenario.model.shape;
            if (scenario.job != Job::Generation || shape.chunkedWindow || shape.perLayerWidth > 0) {
                return;
            }
            const Estimate result = estimate(scenario);
            const Generated& generated = result.generation.value();
            const double given = scenario.generation.context + scenario.generation.prompt;
            scenario.generation.output = 1;
            scenario.generation.longestOutput.reset();
            const Bytes cache = estimate(scenario).generation.value().cache / generated.sequences;
            const double tables = (shape.vocab + std::max<double>(shape.context, 2e5)) * shape.hidden;
            const Bytes weights{0.5 * std::max(0.0, result.activeParameters - tables)};
            const ByteRate bandwidth = ceilingRoof(scenario, Precision::Bf16).bandwidth *
                                       (scenario.cluster.tensorParallel * scenario.cluster.pipelineParallel);
            const Seconds leastRound = (weights + cache * generated.sequences * (given / (given + 1))) / bandwidth;
            const Seconds round{generated.sequences * generated.replicas / generated.decodeRate};
            QCOMPARE_GE(round.value, leastRound.value);
        });
    }

    void aLargerBatchNeverLowersTheTotalRate() {
        forRandomScenarios(
            [](Scenario scenario) {
                if (scenario.job != Job::Generation) {
                    return;
                }
                scenario.generation.requests.reset();
                Generated before;
                for (const Count batch : {1, 2, 3, 4, 5, 8, 11, 12, 16, 17, 64, 65, 500, 4096}) {
                    scenario.generation.batch = batch;
                    const Generated now = estimate(scenario).generation.value();
                    QCOMPARE_GE(now.decodeRate * rounding, before.decodeRate);
                    QCOMPARE_GE(now.outputRate * rounding, before.outputRate);
                    before = now;
                }
            },
            10000);
    }

    void everyGroupCanBeExplained() {
        forRandomScenarios(
            [](const Scenario& scenario) {
                const Estimate result = estimate(scenario);
                for (const WorkTotal& total : allTotals(result)) {
                    const Arithmetic arithmetic = explainArithmetic(scenario, result, total.group);
                    QVERIFY(!arithmetic.lines.empty());
                    for (const ArithmeticLine& line : arithmetic.lines) {
                        QVERIFY2(line.sum.find("nan") == std::string::npos, line.sum.c_str());
                    }
                }
            },
            200);
    }

    void accumulationNeverLowersTheRateWithAdamW() {
        forRandomSupervisedJobs([](const Scenario& random) {
            Scenario scenario = withoutOffloading(random);
            scenario.training.optimizer = Optimizer::AdamW;
            scenario.training.optimizerInBackward = false;
            for (const Count passes : {1, 2, 7}) {
                scenario.training.accumulation = passes;
                const double before = estimate(scenario).samplesPerSecond;
                scenario.training.accumulation = passes + 1;
                QCOMPARE_GE(estimate(scenario).samplesPerSecond * rounding, before);
            }
        });
    }

    void checkpointingNeverRaisesMemoryOrSavesTime() {
        forRandomSupervisedJobs([](const Scenario& random) {
            using enum Checkpointing;
            Scenario scenario = withoutOffloading(random);
            scenario.training.checkpointing = None;
            Estimate before = estimate(scenario);
            for (const Checkpointing more : {Selective, PerOp, Full}) {
                scenario.training.checkpointing = more;
                const Estimate after = estimate(scenario);
                QCOMPARE_LE(after.memory.peak.value, before.memory.peak.value + 5); // each part is rounded up
                QCOMPARE_GE(after.stepTime.value * rounding, before.stepTime.value);
                before = after;
            }
        });
    }

    // Narrowed to AdamW on one device: with no moments, or with states sharded away, full training can hold less than
    // a frozen model and its adapters. And a rank is usual only while it is small against the model's width.
    void weightsAndStatesGrowFromQloraToLoraToFull() {
        forRandomSupervisedJobs([](const Scenario& random) {
            Scenario scenario = withoutOffloading(random);
            if (!isTransformer(scenario.model.shape)) {
                return;
            }
            scenario.cluster = {};
            Training& training = scenario.training;
            training.optimizer = Optimizer::AdamW;
            training.alsoTrain = {};
            training.upcast = false;
            training.loraRank = std::min<Count>(16, 1 + scenario.model.shape.hidden / 64);
            training.method = Method::Full;
            const double full = weightsAndStates(scenario);
            training.method = Method::Lora;
            training.frozenWeights = WeightFormat::Bf16;
            const double lora = weightsAndStates(scenario);
            training.frozenWeights = WeightFormat::Nf4;
            QCOMPARE_LT(weightsAndStates(scenario), lora);
            QCOMPARE_LT(lora, full);
        });
    }

    // Narrowed to what has something to offload: plain SGD has no state.
    void offloadingToTheHostFreesMemoryOnlyWhereItIsSeparate() {
        forRandomSupervisedJobs([](const Scenario& random) {
            Scenario resident = withoutOffloading(random);
            resident.training.optimizer = Optimizer::AdamW;
            resident.training.loraTargets = allLoraTargets;
            Scenario offloaded = resident;
            offloaded.training.offload = random.training.offload;
            offloaded.training.offload.set(Offload::Optimizer);
            offloaded.training.offloadTo = OffloadTarget::Host;
            const auto peak = [](const Scenario& scenario) { return estimate(scenario).memory.peak.value; };
            QCOMPARE(peak(on("dgx-spark", offloaded)), peak(on("dgx-spark", resident)));
            QCOMPARE_LT(peak(on("gh200", offloaded)), peak(on("gh200", resident)));
        });
    }

    void fp4OnAGh200IsNoFasterThanFp8() {
        forRandomScenarios([](const Scenario& random) {
            Scenario scenario = on("gh200", random);
            scenario.training.precision = Precision::Fp8;
            const double fp8 = stepSeconds(scenario);
            scenario.training.precision = Precision::Fp4;
            QCOMPARE_GE(stepSeconds(scenario), fp8);
        });
    }

    void unstructuredPruningGivesNoSpeedUp() {
        forRandomScenarios([](Scenario scenario) {
            scenario.training.pruning = Pruning::None;
            const double dense = stepSeconds(scenario);
            scenario.training.pruning = Pruning::Unstructured;
            QCOMPARE_GE(stepSeconds(scenario), dense);
        });
    }

    void fusingKernelsNeverSlowsAJob() {
        forRandomScenarios([](const Scenario& random) {
            Scenario scenario = withoutOffloading(random);
            scenario.training.kernels = Kernels::Eager;
            scenario.hardware.memoryGib = 1e9; // a rollout runs in waves only in a job that fits
            const double eager = stepSeconds(scenario);
            scenario.training.kernels = Kernels::Compiled;
            QCOMPARE_LE(stepSeconds(scenario), eager * rounding);
        });
    }

    void aSmallChangeOfBandwidthMovesTheSharesLittle() {
        forRandomScenarios([](const Scenario& scenario) {
            Scenario nudged = scenario;
            nudged.hardware.bandwidthGbS *= 1.001;
            const double change =
                estimate(nudged).timeShare[Limit::Bandwidth] - estimate(scenario).timeShare[Limit::Bandwidth];
            QCOMPARE_LT(std::abs(change), 0.002);
        });
    }
};

QTEST_APPLESS_MAIN(LawsTest)
#include "laws_test.moc"
