#include "core/explain/breakdown.h"
#include "tests/support/core/near.h"
#include "tests/support/core/operation_sums.h"
#include "tests/support/core/scenarios.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

// Llama 3.1 8B, the default model.
constexpr double blockMatrices = 32 * (2 * 4096.0 * 4096 + 2 * 4096 * 1024 + 3 * 4096 * 14336);
constexpr double headMatrix = 4096.0 * 128256;
constexpr double allParameters = 8'030'261'248;
constexpr double cachePerToken = 32 * 2 * 1024 * 2;

Estimate jobWith(const char* job, std::vector<std::string> settings) {
    settings.push_back(std::string("job=") + job);
    return estimateWith(settings);
}

template <typename Quantity>
double inStage(const Estimate& result, Group stage, Quantity Operation::*member, std::optional<Group> kind = {}) {
    double total = 0;
    for (const Operation& operation : result.operations) {
        total += stageOf(operation.stage) == stage && belongsTo(operation, kind.value_or(stage))
                     ? (operation.*member).value
                     : 0;
    }
    return total;
}

double cacheBytes(std::vector<std::string> settings) {
    return jobWith("generation", std::move(settings)).generation.value().cache.value;
}

double partOf(const Estimate& result, MemoryPart part) {
    return result.memory.parts[part].value;
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void theCacheHoldsKeysAndValuesOfEveryToken() {
        QCOMPARE(cacheBytes({"generation.batch=3", "generation.context=76"}), 3 * 1100 * cachePerToken);
        QCOMPARE(cacheBytes({"generation.kv_cache=fp8"}), 1024 * cachePerToken / 2);
    }

    // PyTorch keeps 131,072 bytes a token within the window of 4,096, and 32,768 beyond it.
    void aSlidingLayerKeepsItsWindow() {
        QCOMPARE(cacheBytes({"model=command-r7b", "generation.context=8976"}),
                 4096.0 * 131072 + (10000 - 4096) * 32768);
    }

    // PyTorch's bytes a token.
    void latentAndSharedCachesAreSmall() {
        QCOMPARE(cacheBytes({"model=deepseek-v2-lite"}), 1024.0 * 31104);
        QCOMPARE(cacheBytes({"model=gemma-4-e2b", "generation.prompt=96", "generation.output=4"}), 100.0 * 18432);
    }

    // 64 layers of 5,120 channels: 16 states in FP32, and 4 tokens of the convolution in 16 bits.
    void aScanKeepsAStateWhateverTheLength() {
        QCOMPARE(cacheBytes({"model=mamba-2.8b", "generation.context=100000"}), 64.0 * 5120 * (16 * 4 + 4 * 2));
    }

    void tensorParallelismDividesKeysButNotLatents() {
        const auto onOneOfTwo = [](const char* model) {
            const Estimate result = jobWith("generation", {model, "cluster.devices=2", "cluster.tensor_parallel=2"});
            return partOf(result, MemoryPart::Cache) / result.generation.value().cache.value;
        };
        QCOMPARE(onOneOfTwo("model=llama-3.1-8b"), 0.5);
        QCOMPARE(onOneOfTwo("model=deepseek-v2-lite"), 1.0);
    }

    void eachTokenReadsTheWeightsAndTheCacheBeforeIt() {
        const Estimate result = jobWith("generation", {"generation.prompt=1000", "generation.output=100"});
        COMPARE_NEAR(inStage(result, Group::Decode, &Operation::bytes, Group::Matmuls), 100 * 2 * blockMatrices, 1e-3);
        COMPARE_NEAR(inStage(result, Group::Decode, &Operation::bytes, Group::Attention), 100 * 1050 * cachePerToken,
                     1e-9);
        COMPARE_NEAR(result.weightMatmulFlops.value, 2 * (1100 * blockMatrices + 101 * headMatrix), 1e-9);
    }

    void quantizedWeightsLeaveTheEndsWholeOutsideGguf() {
        const auto weights = [](const char* engine, const char* format) {
            return partOf(jobWith("generation", {engine, format}), MemoryPart::Weights);
        };
        COMPARE_NEAR(weights("generation.engine=vllm", "generation.weights=fp8"), blockMatrices + 4 * headMatrix, 1e-4);
        // The published GGUF files of this model.
        COMPARE_NEAR(weights("generation.engine=llama.cpp", "generation.weights=q8_0"), 8.54e9, 0.01);
        COMPARE_NEAR(weights("generation.engine=llama.cpp", "generation.weights=q4_k_m"), 4.92e9, 0.03);
    }

    // Qwen3 30B-A3B: 8 of 128 experts in each of 48 layers.
    void aBatchReadsTheExpertsThatItTouches() {
        const auto expertsRead = [](const char* batch) {
            const Estimate result =
                jobWith("generation", {"model=qwen3-30b-a3b", "generation.prompt=1", "generation.output=999", batch});
            return bytes(result, "expert_out") / (1000 * 48 * 2.0 * 768 * 2048);
        };
        COMPARE_NEAR(expertsRead("generation.batch=1"), 8, 0.01);
        QCOMPARE_GT(expertsRead("generation.batch=4"), 16);
        QCOMPARE_LT(expertsRead("generation.batch=4"), 32);
        QCOMPARE_LT(expertsRead("generation.batch=256"), 128);
    }

    void prefillAndDecodeStandOnOppositeSidesAndDecodeClimbs() {
        const auto dot = [](Group stage, const char* batch) {
            return totalOf(jobWith("generation", {"generation.prompt=2048", batch}), stage).value();
        };
        QCOMPARE(dot(Group::Prefill, "generation.batch=1").bound, Limit::Compute);
        QCOMPARE(dot(Group::Decode, "generation.batch=1").bound, Limit::Bandwidth);
        COMPARE_NEAR(dot(Group::Decode, "generation.batch=1").intensity().value, 1, 0.1); // two FLOPs for two bytes
        QCOMPARE_GT(dot(Group::Decode, "generation.batch=16").intensity().value, 10);
    }

    void replicasAndRequestsMakeTheRun() {
        const Estimate one = jobWith("generation", {"generation.batch=8"});
        const Estimate two =
            jobWith("generation", {"generation.batch=8", "cluster.devices=2", "generation.requests=160"});
        QCOMPARE(one.steps, 1.0);
        COMPARE_NEAR(one.tokensPerSecond.value(), 8 * 512 / one.stepTime.value, 1e-9);
        COMPARE_NEAR(two.tokensPerSecond.value(), 2 * one.tokensPerSecond.value(), 1e-9);
        COMPARE_NEAR(two.trainingTime.value, 10 * one.stepTime.value, 1e-9);
    }

    void aPipelineDoesNotSpeedUpOneSequence() {
        const Estimate split = jobWith("generation", {"cluster.devices=2", "cluster.pipeline_parallel=2"});
        COMPARE_NEAR(split.stepTime.value, jobWith("generation", {}).stepTime.value, 0.01);
    }

    void theLongestOutputSetsTheRoundsAndTheMeanTheTokens() {
        const auto decoded = [](const char* engine, auto member) {
            const Estimate result = jobWith("generation", {engine, "generation.batch=16", "generation.output=100",
                                                           "generation.longest_output=400"});
            return inStage(result, Group::Decode, member, Group::Matmuls) +
                   inStage(result, Group::Tail, member, Group::Matmuls);
        };
        COMPARE_NEAR(decoded("generation.engine=vllm", &Operation::bytes), 400 * 2 * blockMatrices, 0.01);
        COMPARE_NEAR(decoded("generation.engine=vllm", &Operation::flops), 16 * 100 * 2 * blockMatrices, 1e-9);
        COMPARE_NEAR(decoded("generation.engine=transformers", &Operation::flops), 16 * 400 * 2 * blockMatrices, 1e-9);
    }

    // Three pairs of 500 tokens a side. A pass is 2 FLOPs a weight and token, and a backward pass twice that.
    void dpoMakesThePassesCountedByHand() {
        const auto matmulFlops = [](const char* setting) {
            return jobWith("dpo", {"training.method=full", "training.micro_batch=3", "training.sequence=500", setting})
                .weightMatmulFlops.value;
        };
        constexpr double pass = 2 * 3000 * (blockMatrices + headMatrix);
        COMPARE_NEAR(matmulFlops("rl.reference=false"), 3 * pass, 1e-12);
        COMPARE_NEAR(matmulFlops("rl.reference=true"), 4 * pass, 1e-12);
        COMPARE_NEAR(matmulFlops("training.checkpointing=full"), 4 * pass + 2 * 3000 * blockMatrices, 1e-12);
    }

    void dpoCountsPairsAndTheTokensOfBothSides() {
        const Estimate result = jobWith("dpo", {"training.micro_batch=3", "training.sequence=500"});
        QCOMPARE(result.samplesPerStep, 3.0);
        QCOMPARE(result.tokensPerStep.value(), 3000.0);
    }

    void theReferenceIsASecondModelOnlyWithoutLora() {
        COMPARE_NEAR(partOf(jobWith("dpo", {"training.method=full"}), MemoryPart::Weights), 4 * allParameters, 1e-9);
        const Estimate lora = jobWith("dpo", {});
        COMPARE_NEAR(partOf(lora, MemoryPart::Weights), 2 * allParameters, 0.01);
        QCOMPARE(inStage(lora, Group::Reference, &Operation::flops, Group::Adapters), 0.0);
    }

    // 16 completions of 300 tokens, to 2 prompts of 100.
    void grpoMakesThePassesCountedByHand() {
        const Estimate result =
            jobWith("grpo", {"training.method=full", "training.micro_batch=8", "training.accumulation=2",
                             "generation.prompt=100", "generation.output=300", "rl.reference=true", "rl.rescore=true",
                             "hardware.memory_gib=1000"});
        constexpr double pass = 2 * 16 * (400 * blockMatrices + 300 * headMatrix);
        constexpr double prefill = 2 * 2 * (100 * blockMatrices + headMatrix);
        constexpr double decode = 2 * 16 * 300 * (blockMatrices + headMatrix);
        COMPARE_NEAR(result.weightMatmulFlops.value, prefill + decode + (2 + 3) * pass, 1e-9);
        QCOMPARE(sent(result, "weight_transfer"), 2 * allParameters);
        QCOMPARE(result.tokensPerStep.value(), 16.0 * 400);
    }

    void anEngineWithinTheTrainerNeedsNoCopy() {
        const Estimate result = jobWith("grpo", {"generation.engine=transformers"});
        QVERIFY(!totalOf(result, Group::WeightTransfer));
        COMPARE_NEAR(partOf(result, MemoryPart::Weights), 2 * allParameters, 0.01);
    }

    void anEngineKeepsItsShareDuringTraining() {
        const MemoryPlan turns = jobWith("grpo", {"training.micro_batch=8"}).memory;
        const MemoryPlan keeps = jobWith("grpo", {"training.micro_batch=8", "rl.engine_memory=30%"}).memory;
        COMPARE_NEAR((keeps.reserved - turns.reserved).value, 0.3 * turns.capacity.value, 1e-6);
    }

    // 64 completions of 100 tokens, to 8 prompts of 4,000.
    void aGroupSharesTheCacheOfItsPrompt() {
        const Estimate result =
            jobWith("grpo", {"training.micro_batch=1", "training.accumulation=64", "training.checkpointing=full",
                             "generation.prompt=4000", "generation.output=100"});
        QCOMPARE(partOf(result, MemoryPart::Cache), (8 * 4000 + 64 * 100) * cachePerToken);
    }

    // 1,024 sequences have 128 GiB of cache, beside two copies of 15 GiB in nine tenths of 114 GiB.
    void aRolloutTooLargeForItsCacheRunsInWaves() {
        const std::vector<std::string> large{"training.micro_batch=1", "training.accumulation=1024", "rl.group=1"};
        const Estimate result = jobWith("grpo", large);
        QVERIFY(result.memory.fits);
        COMPARE_NEAR(result.generation.value().waves, 128 / (0.9 * 114 - 31), 0.03);
        COMPARE_NEAR(result.memory.reserved / result.memory.capacity, 0.9, 1e-3);
        COMPARE_NEAR(inStage(result, Group::Decode, &Operation::flops, Group::Matmuls), 2 * 1024 * 512 * blockMatrices,
                     1e-9);
    }
};

QTEST_APPLESS_MAIN(JobsTest)
#include "jobs_test.moc"
