#include "tests/support/core/near.h"
#include "tests/support/core/operation_sums.h"
#include "tests/support/core/scenarios.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// One sample through a model with no checkpointing, all in BF16.
Estimate pass(const std::string& model, Count tokens, std::vector<std::string> settings = {}) {
    settings.insert(settings.begin(), {"model=" + model, "training.method=full", "training.states=bf16",
                                       "training.micro_batch=1", "training.sequence=" + std::to_string(tokens)});
    return estimateWith(settings);
}

double activations(const Estimate& result) {
    return result.memory.parts[MemoryPart::Activations].value;
}

/// What `layers` layers save for each token with plain scans, beyond what they do with fused ones.
double savedByPlainScan(const std::string& model, double layers) {
    constexpr Count tokens = 32768; // so that the activations set the peak
    return (activations(pass(model, tokens, {"training.scan=plain"})) - activations(pass(model, tokens))) /
           (tokens * layers);
}

} // namespace

class StackedLayersTest : public QObject {
    Q_OBJECT

private slots:
    void aScanHasItsOwnArithmetic() {
        // 24 delta nets of 32 heads, with keys and values of 128 and chunks of 64.
        QCOMPARE(flops(pass("qwen3.5-9b", 512), "scan", Phase::Forward),
                 512.0 * 24 * 32 * (6 * 128 * 128 + 6 * 64 * 128 + 4 * 64 * 128));
        // 23 of Mamba-2: 4,096 wide, 8 groups, a state of 128 and chunks of 128.
        QCOMPARE(flops(pass("nemotron-3-nano-30b-a3b", 512), "scan", Phase::Forward),
                 512.0 * 23 * (2 * 8 * 128 * 128 + 2 * 128 * 4096 + 4 * 4096 * 128));
        QCOMPARE(flops(pass("mamba-2.8b", 512), "scan", Phase::Forward), 512.0 * 64 * 9 * 5120 * 16);
        QCOMPARE(flops(pass("lfm2.5-1.2b", 512), "scan"), 0.0);
        QCOMPARE(flops(pass("lfm2.5-1.2b", 512), "short_convolution", Phase::Forward), 512.0 * 10 * 2 * 4 * 2048);
    }

    // Kilobytes for each token and layer, counted over the operators of transformers 5.17 on the meta device.
    void aPlainScanMovesWhatPyTorchDoes() {
        const std::vector<std::tuple<std::string, double, Count, double, double>> counted{
            {"qwen3.5-9b", 24, 512, 1903, 6577},
            {"qwen3.5-9b", 24, 2048, 1900, 14925},
            {"nemotron-3-nano-30b-a3b", 23, 512, 22865, 45470},
            {"mamba-2.8b", 64, 64, 5052, 176951}};
        for (const auto& [model, layers, tokens, forward, backward] : counted) {
            const Estimate plain = pass(model, tokens, {"training.scan=plain"});
            COMPARE_NEAR(bytes(plain, "scan", Phase::Forward), 1000 * forward * layers * tokens, 0.02);
            COMPARE_NEAR(bytes(plain, "scan", Phase::Backward), 1000 * backward * layers * tokens, 0.02);
        }
    }

    // PyTorch saves 370 kB, 427 kB and 1.28 MB; the fused kernels 119 kB, 34 kB and 36 kB.
    void aPlainScanSavesWhatPyTorchDoes() {
        COMPARE_NEAR(savedByPlainScan("qwen3.5-9b", 24), 370e3 - 119e3, 0.03);
        COMPARE_NEAR(savedByPlainScan("mamba-2.8b", 64), 1280e3 - 36e3, 0.03);
        const double temporary = 4.0 * 64 * 128 * 128; // of one layer at a time
        COMPARE_NEAR(savedByPlainScan("nemotron-3-nano-30b-a3b", 23), 427e3 - 34e3 + temporary / 23, 0.1);
    }

    void plainScansMakeASparkSeveralTimesSlower() {
        const auto step = [](const std::string& scan) {
            return estimateWith({"model=qwen3.5-9b", "training.software=unsloth", "training.scan=" + scan}).stepTime;
        };
        QCOMPARE_GT(step("plain") / step("fused"), 2.5);
    }

    void attentionDiffersByGroup() {
        // 8 heads: 28 layers of 256 with a window of 512, and 7 of 512 that see all.
        const double sliding = 28 * 256 * (512 - 512.0 * 512 / (2 * 2048));
        QCOMPARE(flops(pass("gemma-4-e2b", 2048), "attention", Phase::Forward),
                 2048.0 * 4 * 8 * (sliding + 7 * 512 * 1024));
        // 40 heads of 128: 36 layers see half of a chunk of 8,192, and 12 half of the sample.
        QCOMPARE(flops(pass("llama-4-scout", 32768), "attention", Phase::Forward),
                 32768.0 * 4 * 40 * 128 * (36 * 4096 + 12 * 16384));
    }

    void aTowerTakesMemoryAndNoTime() {
        for (const std::string method : {"training.method=lora", "training.method=full"}) {
            const Estimate with = estimateWith({"model=qwen3.5-9b", method});
            const Estimate without = estimateWith({"model=qwen3.5-9b", "model.tower_parameters=0", method});
            QCOMPARE(with.memory.peak.value - without.memory.peak.value, 2 * 456010480.0);
            QCOMPARE(with.stepTime, without.stepTime);
            QCOMPARE(with.parameters, without.parameters);
        }
    }

    void theTargetOtherReachesTheMatricesOfAScan() {
        const auto trained = [](const std::string& model, const std::string& targets) {
            return estimateWith({"model=" + model, "training.lora_targets=" + targets}).trainableParameters;
        };
        QCOMPARE(trained("qwen3.5-9b", "other"), 24.0 * 16 * (4 * 4096 + 8192 + 4096 + 32 + 32 + 4096 + 4096));
        QCOMPARE(trained("mamba2-codestral-7b", "other"), 64.0 * 16 * (4096 + 18560)); // PEFT refuses its out_proj
        QCOMPARE(trained("llama-3.1-8b", "all"), trained("llama-3.1-8b", "q,k,v,o,gate,up,down"));
    }

    void peftMergesAdaptersIntoEveryExpert() {
        const auto step = [](const std::string& setting) {
            return estimateWith({"model=qwen3-30b-a3b", "training.kernels=eager", setting});
        };
        const double weights = 48.0 * 128 * 3 * 2048 * 768;
        const Estimate merged = step("training.expert_adapters=merged");
        const Estimate routed = step("training.expert_adapters=routed");
        QCOMPARE(bytes(merged, "adapter_merging", Phase::Forward), 6 * 2 * weights);
        QCOMPARE(flops(merged, "adapter_merging", Phase::WeightGradient), 2 * 4 * 2048 * weights * 8 / 128);
        QCOMPARE(flops(routed, "adapter_merging"), 0.0);
        QCOMPARE(flops(step("training.frozen_weights=nf4"), "adapter_merging"), 0.0);
        COMPARE_NEAR(merged.weightMatmulFlops.value, routed.weightMatmulFlops.value, 1e-12);
    }

    void mergedWeightsAreKeptOrMergedAgain() {
        const double merged = 2.0 * 48 * 128 * 3 * 2048 * 768;
        for (const std::string kernels : {"eager", "compiled"}) {
            for (const std::string checkpointing : {"none", "selective", "per-op", "full"}) {
                const Estimate step =
                    estimateWith({"model=qwen3-30b-a3b", "training.sequence=1", "training.expert_adapters=merged",
                                  "training.kernels=" + kernels, "training.checkpointing=" + checkpointing});
                const double again =
                    bytes(step, "adapter_merging", Phase::Recompute) / bytes(step, "adapter_merging", Phase::Forward);
                COMPARE_NEAR(activations(step) / merged + again, 1, 0.03);
            }
        }
    }

    void checkpointingHoldsTheFullestLayerOfAStack() {
        const Estimate step = estimateWith({"model=nemotron-3-super-120b-a12b", "training.checkpointing=full",
                                            "training.sequence=1", "training.accumulation=2"});
        COMPARE_NEAR(activations(step), 512.0 * 2 * 1024 * 2688 * 2, 0.01);
    }

    void perLayerEmbeddingsAreNoPartOfTheEmbeddingThatLoraAlsoTrains() {
        const auto trained = [](const std::string& also) {
            return estimateWith({"model=gemma-4-e2b", "training.also_train=" + also}).trainableParameters;
        };
        QCOMPARE(trained("embedding") - trained("none"), 262144.0 * 1536);
    }
};

QTEST_APPLESS_MAIN(StackedLayersTest)
#include "stacked_layers_test.moc"
