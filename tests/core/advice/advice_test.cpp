#include "core/advice/advice.h"
#include "core/advice/fastest_settings.h"
#include "core/advice/goals.h"
#include "core/explain/warnings.h"
#include "core/files/scenario_file.h"
#include "core/presets/sized_model.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

#include <QRegularExpression>

#include <set>

using namespace ridgepoint;
using test::scenarioWith;

namespace {

const Advice* starting(const AdviceList& list, std::string_view text) {
    const auto found =
        std::ranges::find_if(list.items, [&](const Advice& item) { return item.change().starts_with(text); });
    return found == list.items.end() ? nullptr : &*found;
}

/// Everything that decides which weights come out of the run.
auto outcomeOf(const Scenario& scenario) {
    const Training& t = scenario.training;
    return std::tuple{scenario.model,
                      t.method,
                      t.loraRank,
                      t.frozenWeights,
                      t.precision,
                      t.software == 0 ? t.states : States::Mixed, // a trainer may add a master copy
                      t.loraDropout,
                      t.alsoTrain.bits,
                      t.optimizer,
                      t.pruning,
                      t.sequence,
                      t.tokens,
                      t.samples,
                      t.steps,
                      trains(scenario) ? globalBatch(scenario) : 0,
                      scenario.job,
                      servedFormat(scenario),
                      scenario.generation.cache,
                      scenario.generation.output,
                      scenario.generation.longest(),
                      scenario.rl.reference};
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void namesThePackageThatFusesAScan() {
        for (const auto& [model, package] :
             {std::pair{"model=qwen3.5-4b", "flash-linear-attention"}, {"model=nemotron-3-nano-4b", "mamba-ssm"}}) {
            const AdviceList list = advise(scenarioWith({model, "training.software=unsloth", "training.scan=plain"}));
            const Advice* install = starting(list, std::string("Install ") + package);
            QVERIFY(install != nullptr);
            QCOMPARE_GT(install->speedup, 2);
            QCOMPARE(install->switches.back(), std::string("pip install ") + package + " causal-conv1d");
        }
    }

    void saysWhenAChangeLeavesTheExpertsUntrained() {
        const AdviceList list = advise(scenarioWith({"model=qwen3.5-35b-a3b", "training.software=unsloth"}));
        QVERIFY(starting(list, "No adapters on experts") != nullptr);
        for (const Advice& item : list.items) {
            QCOMPARE(item.change().find("o adapters on experts") == std::string::npos,
                     item.scenario.training.loraExperts);
        }
    }

    void spreadsExpertsAndLongSamplesToMakeAJobFit() {
        const auto fitting = [](std::vector<std::string> settings) {
            settings.insert(settings.end(), {"hardware=h100-sxm", "training.software=nemo", "training.method=full",
                                             "training.micro_batch=1", "cluster.devices=64"});
            const AdviceList list = advise(scenarioWith(settings));
            const auto exact = std::ranges::find(list.items, AdviceKind::Exact, &Advice::kind);
            return exact != list.items.end() ? exact->scenario.cluster : Cluster();
        };
        QCOMPARE_GT(fitting({"model=gpt-oss-120b"}).expertParallel, 1);
        QCOMPARE_GT(fitting({"model=llama-3.1-8b", "training.sequence=2097152"}).contextParallel, 1);
    }

    void everyAdviceIsTheEstimateOfItsScenario_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 60; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void everyAdviceIsTheEstimateOfItsScenario() {
        QFETCH(int, seed);
        std::mt19937_64 random(seed);
        const Scenario job = test::randomScenario(random);
        const Estimate before = estimate(job);
        const AdviceList list = advise(job);
        QVERIFY(!list.summary.empty());
        QVERIFY(std::ranges::is_sorted(list.items, std::greater(), &Advice::speedup));
        std::set<std::string> changes;
        for (const Advice& item : list.items) {
            const Estimate after = estimate(item.scenario);
            QVERIFY2(readScenario(test::writeScenario(item.scenario)) == item.scenario, item.change().c_str());
            QVERIFY(item.fits && after.memory.fits);
            QCOMPARE(item.speedup, speedupOf(before, after));
            QCOMPARE(item.memory.value, after.memory.reserved.value);
            QVERIFY2(lackedByTrainer(item.scenario).size() <= lackedByTrainer(job).size(), item.change().c_str());
            QCOMPARE(item.how().has_value(), job.training.software != 0 || !trains(job));
            QVERIFY(before.memory.fits || after.memory.reserved * 1.0999 < after.memory.capacity);
            QVERIFY(item.speedup > 1 || !before.memory.fits);
            QVERIFY2(!item.change().empty() && changes.insert(item.change()).second, item.change().c_str());
            QVERIFY2(item.kind == AdviceKind::Quality || outcomeOf(item.scenario) == outcomeOf(job),
                     item.change().c_str());
            QVERIFY(item.kind == AdviceKind::Hardware ||
                    (item.scenario.hardware == job.hardware && item.scenario.cluster.devices == job.cluster.devices));
        }
    }

    void keepsPrecisionAndHardwareApart() {
        const AdviceList list = advise(scenarioWith({}));
        const Advice* fp4 = starting(list, "FP4 matmuls");
        const Advice* bandwidth = starting(list, "Twice the bandwidth");
        QVERIFY(fp4 && bandwidth);
        QCOMPARE(fp4->kind, AdviceKind::Quality);
        QCOMPARE(bandwidth->kind, AdviceKind::Hardware);
        QCOMPARE(bandwidth->scenario.hardware.bandwidthGbS, 546.0);
        QVERIFY(bandwidth->speedup < 2);
    }

    void offersNoFormatThatTheDeviceLacks() {
        const AdviceList list = advise(scenarioWith({"hardware=gh200"}));
        QVERIFY(starting(list, "FP8 matmuls"));
        QVERIFY(!starting(list, "FP4 matmuls"));
    }

    void tradesAccumulationForMicroBatch() {
        const AdviceList list = advise(scenarioWith({"model=gpt2", "hardware=gh200", "training.sequence=128",
                                                     "training.micro_batch=1", "training.accumulation=12"}));
        const Advice* batch = starting(list, "Micro-batch");
        QVERIFY(batch);
        QCOMPARE(batch->scenario.training.microBatch, 12);
        QCOMPARE(batch->scenario.training.accumulation, 1);
    }

    void combinesChangesThatAddUp() {
        const AdviceList list =
            advise(scenarioWith({"model=qwen3-0.6b", "training.kernels=eager", "training.checkpointing=full"}));
        const Advice* both = starting(list, "Compiled kernels + No checkpointing");
        const Advice* alone = starting(list, "No checkpointing");
        QVERIFY(both && alone);
        QVERIFY(both->speedup > alone->speedup);
    }

    // 70.55B parameters and 0.21B of adapters are 132 GiB in BF16, against the Spark's 114, and about 37 GiB in NF4.
    void fits70BOnASparkWithQlora() {
        const AdviceList list = advise(scenarioWith({"model=llama-3.1-70b"}));
        const Advice* qlora = starting(list, "QLoRA");
        QVERIFY(qlora);
        QCOMPARE(qlora->scenario.training.frozenWeights, WeightFormat::Nf4);
        QVERIFY(qlora->scenario.training.offload.empty());
        QVERIFY2(qlora->reason.starts_with("Cuts weights from 132 GiB"), qlora->reason.c_str());
        for (const Advice& item : list.items) {
            const Training& training = item.scenario.training;
            QVERIFY(item.kind != AdviceKind::Exact ||
                    (training.offload.has(Offload::Weights) && training.offloadTo == OffloadTarget::Nvme));
        }
    }

    void saysWhenNothingFitsThisMachine() {
        const AdviceList list = advise(scenarioWith({"hardware.memory_gib=0.25"}));
        QVERIFY2(list.summary.starts_with("No combination of settings fits this machine"), list.summary.c_str());
        QVERIFY(std::ranges::all_of(list.items, [](const Advice& item) { return item.kind == AdviceKind::Hardware; }));
    }

    void offersTheWholeOfASharedMachine() {
        const AdviceList list = advise(scenarioWith({"sharing.compute=0.25", "sharing.bandwidth=0.25"}));
        const Advice* alone = starting(list, "The machine to yourself");
        QVERIFY(alone);
        COMPARE_NEAR(alone->speedup, 4.0, 0.05);
    }

    // Mixed-precision AdamW holds 16 bytes a parameter, so 113.5 GiB end at 7.6B even without activations.
    void findsTheLargestModel() {
        const Scenario job = scenarioWith({"training.method=full", "training.micro_batch=1", "training.sequence=128"});
        const AdviceList list = largestModels(job);
        const double size = list.items.back().scenario.model.parameters;
        QVERIFY2(size > 6e9 && size < 7.62e9, list.items.back().change().c_str());
        Scenario larger = job;
        larger.model = sizedModel(size * 1.02);
        const MemoryPlan tooTight = estimate(larger).memory;
        QVERIFY(list.items.back().fits && tooTight.capacity < tooTight.reserved * (1 + memoryMargin));

        // At half a byte a parameter they end at 244B.
        QCOMPARE(list.items.front().scenario.training.frozenWeights, WeightFormat::Nf4);
        QVERIFY(list.items.front().scenario.model.parameters > 150e9);
        QVERIFY(list.items.front().scenario.model.parameters < 244e9);
    }

    void limitsTheLargestModelByADeadline() {
        const AdviceList list = largestModels(scenarioWith({}), parseDeadline("6h"));
        QVERIFY(!list.items.empty());
        for (const Advice& item : list.items) {
            COMPARE_NEAR(item.trainingTime / hour, 5.85, 0.15 / 5.85);
        }
    }

    void meetsADeadline() {
        const Scenario job = scenarioWith({});
        const Seconds deadline = estimate(job).trainingTime / 4;
        const AdviceList list = meetDeadline(job, {deadline, "a quarter"});
        for (const Advice& item : list.items) {
            QVERIFY(item.fits && estimate(item.scenario).trainingTime <= deadline);
        }
        const Advice* shorter = starting(list, "A run of");
        QVERIFY(shorter && starting(list, "GH200") && starting(list, "A model of"));
        COMPARE_NEAR(*shorter->scenario.training.tokens, 25e6, 0.005);
    }

    void combinesExactChangesWithATradeForADeadline() {
        const Seconds both = estimate(scenarioWith({"training.kernels=fused", "training.precision=fp4"})).trainingTime;
        const AdviceList list = meetDeadline(scenarioWith({}), {both * 1.01, "soon"});
        QVERIFY(starting(list, "FP4 matmuls + Fused kernels"));
    }

    void echoesTheDeadlineAsTyped() {
        const AdviceList list = meetDeadline(scenarioWith({}), parseDeadline(" 11.5h"));
        QVERIFY2(list.summary.find("misses 11.5h.") != std::string::npos, list.summary.c_str());
        QCOMPARE(list.timeOf(*starting(list, "A run of")), "11.5 h");
    }

    void saysWhatTheLargestModelTakes() {
        const AdviceList list = largestModels(scenarioWith({}));
        QVERIFY(list.summary.find("QLoRA") != std::string::npos);
        QVERIFY(!list.showsSpeedups());
        QCOMPARE(list.heading(AdviceKind::Exact), "Without a trade in quality");
    }

    void saysWhatAnotherDeviceLeavesBehind() {
        Scenario job = scenarioWith({"sharing.compute=0.25"});
        QVERIFY(starting(advise(job), "GH200, to yourself"));

        job.sharing = {};
        const double modelled = starting(advise(job), "GH200")->speedup;
        job.calibration = Calibration{3, "500 tokens/s"};
        const AdviceList list = advise(job);
        QVERIFY(
            starting(list, "GH200")->reason.ends_with("uncalibrated estimate it is " + formatSpeedup(modelled) + "."));
        QVERIFY(starting(list, "FP4")->reason.find("calibrated") == std::string::npos);
    }

    // 405B parameters at 16 bytes are 6.5 TB.
    void offersNoMoreThanAnSsdHolds() {
        const AdviceList list = advise(scenarioWith({"model=llama-3.1-405b", "training.method=full"}));
        QVERIFY(!list.items.empty());
        for (const Advice& item : list.items) {
            QVERIFY2(estimate(item.scenario).memory.host.value <= 4e12, item.change().c_str());
        }
    }

    // Some 12,000 steps would each rewrite 0.8 TB of optimizer states; a run of ten steps does no harm.
    void wearsOutNoSsd() {
        std::vector<std::string> job{"model=llama-3.1-70b", "training.method=full"};
        QVERIFY(!starting(advise(scenarioWith(job)), "Offload to the SSD"));
        job.emplace_back("training.steps=10");
        QVERIFY(starting(advise(scenarioWith(job)), "Offload to the SSD"));
    }

    void needsNoHostThatNobodyHas() {
        for (const char* host : {"hardware.host_memory_gib=128", "hardware.host_memory_gib=null"}) {
            const Scenario job =
                scenarioWith({"hardware=rtx-4090", host, "model=llama-3.1-70b", "training.method=full"});
            for (const Advice& item : advise(job).items) {
                const bool staysHere = item.scenario.hardware == job.hardware;
                QVERIFY2(!staysHere || estimate(item.scenario).memory.host < gibibyte * 256, item.change().c_str());
            }
        }
    }

    void offersNoKernelsThatCannotBeHad() {
        for (const Advice& item : advise(scenarioWith({"hardware=mi300x", "training.sequence=8192"})).items) {
            QVERIFY2(item.scenario.training.kernels != Kernels::Tuned, item.change().c_str());
            QVERIFY2(item.scenario.training.attention != Attention::Cudnn, item.change().c_str());
        }
    }

    // 3.21B parameters at 16 bytes are 48 GiB.
    void sizesDeepSpeedWithItsMasterCopy() {
        const AdviceList list = advise(scenarioWith(
            {"training.software=transformers", "training.method=full", "hardware=rtx-4090", "model=llama-3.2-3b"}));
        const Advice* offload = starting(list, "Offload to the host (weights, gradients, optimizer)");
        QVERIFY(offload);
        QVERIFY(offload->how().value().find("DeepSpeed stage: 3") != std::string::npos);
        QCOMPARE(offload->reason, "Keeps 48 GiB on the host.");
    }

    void offersAMacNoCudaLibraries() {
        const Scenario job = scenarioWith(
            {"hardware=m4-max", "training.software=trl", "model=llama-3.2-3b", "training.average_sequence=300"});
        for (const Advice& item : advise(job).items) {
            const QString how = QString::fromStdString(item.how().value());
            QVERIFY2(item.scenario.hardware.platform != Platform::Metal ||
                         !how.contains(QRegularExpression("flash|liger|DeepSpeed")),
                     qPrintable(how));
        }
    }

    void speaksTheTrainersLanguage() {
        const AdviceList list = advise(scenarioWith({"training.software=unsloth"}));
        const Advice* tip = starting(list, "No checkpointing");
        QVERIFY(tip);
        QCOMPARE(tip->change(), "No checkpointing");
        QCOMPARE(tip->how(), "In Unsloth: use_gradient_checkpointing=False");
        QVERIFY(!starting(list, "FP4") && !starting(list, "2:4"));
    }

    void offersAnotherTrainerForWhatThisOneUnpacks() {
        const AdviceList list = advise(scenarioWith({"training.software=transformers", "model=gpt-oss-120b"}));
        const Advice* unsloth = starting(list, "Change to Unsloth");
        QVERIFY(unsloth);
        QVERIFY2(unsloth->reason.starts_with("Cuts weights from 218 GiB to 61 GiB"), unsloth->reason.c_str());
    }

    void packsIntoRowsWhereATrainerCannotGoWithoutPadding() {
        const AdviceList list =
            advise(scenarioWith({"training.software=llama-factory", "training.average_sequence=512"}));
        const Advice* rows = starting(list, "Packing into rows");
        QVERIFY(rows && !starting(list, "Padding-free"));
        QCOMPARE(globalBatch(rows->scenario), 2); // eight samples of 512 tokens
    }

    // A batch of one has no padding, but reads every weight for few tokens.
    void packsShortSamplesAtABatchOfOne() {
        const AdviceList list = advise(scenarioWith({"training.software=axolotl", "training.average_sequence=128"}));
        const Advice* rows = starting(list, "Packing into rows");
        QVERIFY(rows);
        QCOMPARE(globalBatch(rows->scenario), 1);
    }

    // 70.55B parameters at 16 bytes are 1,051 GiB: more than 8 H100s or 4 B200s hold.
    void offersANodeForWhatNoDeviceHolds() {
        QVERIFY(starting(advise(scenarioWith({"model=llama-3.1-70b", "training.method=full"})), "8 × B200"));
    }

    void putsTheBandwidthFirstForThePanel() {
        const Scenario job = scenarioWith({});
        QCOMPARE(withBandwidthFirst(advise(job), job).items.at(0).change(), "Twice the bandwidth");
    }

    void saysWhetherADeadlineHolds() {
        QVERIFY(meetDeadline(scenarioWith({}), parseDeadline("1000h")).summary.starts_with("It finishes in"));
        const AdviceList hopeless = meetDeadline(scenarioWith({}), parseDeadline("0.001 ms"));
        QVERIFY(hopeless.items.empty());
        QVERIFY(hopeless.summary.starts_with("Nothing"));
    }
};

QTEST_APPLESS_MAIN(AdviceTest)
#include "advice_test.moc"
