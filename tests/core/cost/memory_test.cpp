#include "core/cost/jobs/stages.h"
#include "core/cost/layers/network_cost.h"
#include "core/text/names.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"

using namespace std::string_literals;
using namespace ridgepoint;
using namespace ridgepoint::test;
using enum MemoryPart;

namespace {

constexpr double llamaParameters = 8'030'261'248;
constexpr double llamaAdapters = 41'943'040;
constexpr double llamaMatrices = 32 * (2 * 4096.0 * 4096 + 2 * 4096 * 1024 + 3 * 4096 * 14336);

double part(const Estimate& result, MemoryPart which) {
    return result.memory.parts[which].value;
}

auto activations(const Scenario& scenario) {
    const Network network = networkOf(scenario.model.shape, scenario.training.sequence);
    const auto weights = weightsOf(network, scenario.training.loraTargets, scenario.training.loraExperts);
    const Setup setup = makeSetup(scenario, fittedConstants(), network, weights);
    return activationsOf(setup, trainerStages(setup).front().pass);
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void savedActivationsMatchPyTorch_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<double>("bytesPerTokenAndLayer");
        QTest::addColumn<double>("tolerance");
        // Counted with PyTorch 2.13 and transformers 5.17, on samples of 512 tokens.
        QTest::newRow("llama") << "model=llama-3.2-1b"s << 108'680.0 << 0.001;
        QTest::newRow("naive attention") << "model=llama-3.2-1b training.attention=naive"s << 213'000.0 << 0.001;
        QTest::newRow("checkpointing") << "model=llama-3.2-1b training.checkpointing=full"s << 4'096.0 << 0.001;
        QTest::newRow("BF16 adapters") << "model=llama-3.2-1b training.method=lora"s << 100'712.0 << 0.005;
        QTest::newRow("FP32 adapters") << "model=llama-3.2-1b training.method=lora training.states=fp32"s << 158'280.0
                                       << 0.005;
        QTest::newRow("query and key norms") << "model=qwen3-0.6b"s << 71'848.0 << 0.002;
        QTest::newRow("GELU in pieces") << "model=gpt2"s << 43'064.0 << 0.04; // the count has no dropout masks
        QTest::newRow("encoder") << "model=bert-base"s << 24'632.0 << 0.07;   // likewise
    }

    void savedActivationsMatchPyTorch() {
        QFETCH(std::string, settings);
        QFETCH(double, bytesPerTokenAndLayer);
        QFETCH(double, tolerance);
        std::vector<std::string> overrides{"training.method=full", "training.kernels=eager", "training.states=bf16",
                                           "training.sequence=512", "training.micro_batch=1"};
        for (const std::string_view setting : splitAt(settings, " ")) {
            overrides.emplace_back(setting);
        }
        const Scenario scenario = scenarioWith(overrides);
        COMPARE_NEAR(activations(scenario).keptPerBlock.value / 512, bytesPerTokenAndLayer, tolerance);
    }

    void fineTuningSavesWhatPeftDoes_data() {
        QTest::addColumn<std::string>("settings");
        QTest::addColumn<double>("bytesPerTokenAndLayer");
        // Counted on a CPU with PyTorch 2.13, transformers 5.17 and PEFT 0.18, without autocast, as a model of three
        // layers less one of two. A CPU keeps dropout's noise whole, where a GPU keeps a byte of it.
        const double adapterInputs = 6 * 512 + 2048;
        QTest::newRow("masked") << "method=full attention=masked"s << 29'736.0;
        QTest::newRow("one target") << "lora_targets=q"s << 20'016.0;
        QTest::newRow("BF16 dropout") << "lora_dropout=0.1"s << 39'520 - (2 - 1) * adapterInputs;
        QTest::newRow("FP32 dropout") << "lora_dropout=0.1 states=fp32"s << 60'056 - (4 - 1) * adapterInputs;
        QTest::newRow("upcast") << "method=qlora states=fp32 upcast=true"s << 46'232.0;
    }

    void fineTuningSavesWhatPeftDoes() {
        QFETCH(std::string, settings);
        QFETCH(double, bytesPerTokenAndLayer);
        ReadOptions options;
        for (const std::string_view setting : splitAt(settings, " ")) {
            options.overrides.push_back("training." + std::string(setting));
        }
        const Scenario scenario = readScenario(R"({
            "model": {"family": "decoder", "layers": 2, "hidden": 512, "heads": 8, "kv_heads": 2, "ffn": 2048, "vocab": 256},
            "training": {"kernels": "eager", "states": "bf16", "micro_batch": 1, "sequence": 512, "lora_rank": 4}})",
                                               options);
        COMPARE_NEAR(activations(scenario).keptPerBlock.value / 512, bytesPerTokenAndLayer, 0.004);
    }

    // Two norms' inputs and outputs; query, key, value and attended; gate and up, but not their product.
    void fusedAdaptersRebuildTheMlpsProduct() {
        const double each = 2 * (4 * 4096 + 2 * 4096 + 2 * 1024 + 2 * 14336) + 4 * 32;
        QCOMPARE(activations(scenarioWith({"training.kernels=fused"})).keptPerBlock.value, 8192 * each);
    }

    void theEndsAreTrainedAsCopies() {
        const double table = 128'256.0 * 4096;
        const Estimate both = estimateWith({"training.also_train=embedding,head"});
        QCOMPARE(both.trainableParameters, llamaAdapters + 2 * table);
        QCOMPARE(part(both, MemoryPart::Weights), 2 * (llamaParameters + llamaAdapters + 2 * table));
        QCOMPARE(part(both, MemoryPart::Optimizer), 12 * (llamaAdapters + 2 * table));
        const auto tied = [](const std::string& ends) {
            return estimateWith({"model=llama-3.2-1b", "training.also_train=" + ends}).trainableParameters;
        };
        QCOMPARE(tied("head") - tied("none"), 128'256.0 * 2048);
    }

    void theUpcastDoublesWhatIsNotQuantized() {
        const auto weights = [](const std::string& upcast) {
            return part(estimateWith({"training.method=qlora", "training.upcast=" + upcast}), MemoryPart::Weights);
        };
        COMPARE_NEAR(weights("true") - weights("false"), 2 * (llamaParameters - llamaMatrices), 1e-9);
    }

    void expertsHaveAFormatOfTheirOwn() {
        const auto frozen = [](std::vector<std::string> settings) {
            settings.emplace_back("model=gpt-oss-20b");
            const Estimate result = estimateWith(settings);
            return part(result, MemoryPart::Weights) - 2 * result.trainableParameters;
        };
        const double all = 20'914'757'184;
        const double experts = 24 * 32 * 3 * 2880.0 * 2880;
        const double others = 24 * 2880.0 * (2 * 4096 + 2 * 512 + 32);
        COMPARE_NEAR(frozen({}), experts * 17 / 32 + 2 * (all - experts), 1e-9);
        COMPARE_NEAR(
            frozen({"training.method=qlora", "training.quantize_experts=false", "training.double_quantization=false"}),
            others * 0.5625 + 2 * (all - others), 1e-9);
    }

    void expertsMayGoWithoutAdapters() {
        const double attention = 32 * 16 * (2 * (4096 + 4096) + 2 * (4096 + 1024));
        QCOMPARE(estimateWith({"model=mixtral-8x7b", "training.lora_experts=false"}).trainableParameters, attention);
    }

    void megatronKeepsItsGradientsInFp32() {
        QCOMPARE(part(estimateWith({"training.method=full", "training.fp32_gradients=true"}), Gradients),
                 4 * llamaParameters);
    }

    // An owner saw 35 to 47 GiB for this job (natolambert/dgx-spark-setup), of which tensors are some 20.
    void batchesOfManyLengthsFillAUnifiedPool() {
        std::vector<std::string> job{"model=qwen3-0.6b",
                                     "training.software=transformers",
                                     "training.method=full",
                                     "training.checkpointing=full",
                                     "training.micro_batch=8",
                                     "training.sequence=1024",
                                     "training.average_sequence=300"};
        COMPARE_NEAR(estimateWith(job).memory.reserved / gibibyte, 41, 6.0 / 41);
        job.emplace_back("hardware=h100-sxm");
        QCOMPARE_LT(estimateWith(job).memory.reserved / gibibyte, 25);
    }

    void aSmallModelPeaksAtItsLoss() {
        const Estimate result = estimate(readScenario(R"({
            "model": {"family": "decoder", "layers": 2, "hidden": 64, "heads": 4, "ffn": 128, "vocab": 1000},
            "training": {"method": "full", "micro_batch": 2, "sequence": 8, "loss": "fused"}})"));
        const double parameters = 2 * (4 * 64 * 64 + 3 * 64 * 128) + 2 * 64 * 1000 + 5 * 64;
        // Two norms' inputs and outputs; query, key, value and attended; gate, up and product; a sum per head.
        const double block = 2 * (4 * 64 + 4 * 64 + 3 * 128) + 4 * 4;
        const double head = 2 * (2 * 64 + 1000);
        QCOMPARE(part(result, MemoryPart::Weights), 2 * parameters);
        QCOMPARE(part(result, Gradients), 2 * parameters);
        QCOMPARE(part(result, MemoryPart::Optimizer), 12 * parameters);
        QCOMPARE(part(result, MemoryPart::Activations), 16 * (2 * block + head));
    }

    void loraKeepsStateOnlyForItsAdapters() {
        const Estimate result = estimateWith({});
        QCOMPARE(result.parameters, llamaParameters);
        QCOMPARE(result.trainableParameters, llamaAdapters);
        QCOMPARE(part(result, MemoryPart::Weights), 2 * (llamaParameters + llamaAdapters));
        QCOMPARE(part(result, MemoryPart::Optimizer), 12 * llamaAdapters);
        QVERIFY(result.memory.fits);
    }

    void qloraQuantizesOnlyTheBlocksMatrices() {
        const double expected = llamaMatrices * 0.516 + 2 * (llamaParameters - llamaMatrices + llamaAdapters);
        COMPARE_NEAR(part(estimateWith({"training.method=qlora"}), MemoryPart::Weights), expected, 1e-9);
    }

    void optimizersKeepTheirMoments_data() {
        QTest::addColumn<double>("bytesEach");
        QTest::newRow("adamw") << 8.0;
        QTest::newRow("adamw-8bit") << 2 * (1 + 4.0 / 256);
        QTest::newRow("lamb") << 8.0;
        QTest::newRow("sgd-momentum") << 4.0;
        QTest::newRow("sgd") << 0.0;
    }

    void optimizersKeepTheirMoments() {
        QFETCH(double, bytesEach);
        const Estimate result = estimateWith({"training.method=full", "training.states=fp32",
                                              std::string("training.optimizer=") + QTest::currentDataTag()});
        QCOMPARE(part(result, MemoryPart::Optimizer), bytesEach * llamaParameters);
    }

    void zeroShardsOneMoreKindOfStateWithEachStage() {
        const auto stage = [](const std::string& name) {
            return estimateWith({"training.method=full", "cluster.devices=8", "cluster.sharding=" + name});
        };
        QCOMPARE(part(stage("ddp"), MemoryPart::Optimizer), 12 * llamaParameters);
        QCOMPARE(part(stage("zero1"), MemoryPart::Optimizer), 12 * llamaParameters / 8);
        QCOMPARE(part(stage("zero1"), Gradients), 2 * llamaParameters);
        const double head = 128'256.0 * 4096; // its gradient is whole until it is reduced
        COMPARE_NEAR(part(stage("zero2"), Gradients), 2 * (llamaParameters / 8 + head), 1e-5);
        QCOMPARE(part(stage("zero2"), MemoryPart::Weights), 2 * llamaParameters);
        const double gathered = head + 2 * llamaMatrices / 32;
        COMPARE_NEAR(part(stage("zero3"), MemoryPart::Weights), 2 * (llamaParameters / 8 + gathered), 1e-4);
    }

    void theHostMustHoldWhatIsOffloaded() {
        std::vector<std::string> settings{"hardware=gh200", "training.method=full", "training.offload=optimizer"};
        QCOMPARE(estimateWith(settings).memory.host.value, 12 * llamaParameters);
        QVERIFY(estimateWith(settings).memory.fits);
        settings.emplace_back("hardware.host_memory_gib=64");
        QVERIFY(!estimateWith(settings).memory.fits);
    }

    void capacityIsWhatTheSystemAndOtherUsersLeave() {
        COMPARE_NEAR(estimateWith({}).memory.capacity / gibibyte, 113.5, 1e-9);
        COMPARE_NEAR(estimateWith({"sharing.memory=0.25"}).memory.capacity / gibibyte, 113.5 / 4, 1e-9);
    }

    void aChunkedLossStopsGrowingWithTheLogits() {
        const auto held = [](const std::string& tokens) {
            const Scenario scenario = scenarioWith({"training.loss=chunked", "training.sequence=" + tokens});
            return activations(scenario).head.value;
        };
        QCOMPARE(held("65536") - held("32768"), 4 * 32768.0 * 4096 * 4); // only the final norm's two tensors grow
    }

    void steppingInTheBackwardPassNeverRaisesThePeak() {
        std::vector<std::string> settings{"model=gemma-3-4b", "training.method=full", "training.states=bf16"};
        const Bytes before = estimateWith(settings).memory.peak;
        settings.emplace_back("training.optimizer_in_backward=true");
        QCOMPARE_LE(estimateWith(settings).memory.peak.value, before.value);
    }

    void theLongestSampleSetsThePeak() {
        QCOMPARE(estimateWith({"training.average_sequence=200"}).memory.peak, estimateWith({}).memory.peak);
    }
};

QTEST_APPLESS_MAIN(MemoryTest)
#include "memory_test.moc"
