#include "core/explain/breakdown.h"
#include "tests/support/core/near.h"
#include "tests/support/core/operation_sums.h"
#include "tests/support/core/scenarios.h"

using namespace ridgepoint;
using namespace ridgepoint::test;
using Kind = OperationKind;

namespace {

// Per block: query, key and value 64 x 128, output 64 x 64, and three MLP matrices of 64 x 128.
constexpr double blockWeights = 2 * (8192 + 4096 + 3 * 8192);
constexpr double headWeights = 64 * 100;
constexpr double tinyParameters = blockWeights + 2 * headWeights + 5 * 64;
constexpr double tinyTokens = 2 * 8;

Estimate tiny(const std::vector<std::string>& settings = {}) {
    return estimate(readScenario(R"({"hardware": "h100-sxm",
        "model": {"family": "decoder", "layers": 2, "hidden": 64, "heads": 4, "kv_heads": 2, "ffn": 128, "vocab": 100},
        "training": {"method": "full", "micro_batch": 2, "sequence": 8}})",
                                 {.overrides = settings}));
}

/// The case that PyTorch's traffic was counted on: 16 layers, 8,192 tokens, all in BF16.
Estimate eagerLlama(std::vector<std::string> settings = {}) {
    settings.insert(settings.begin(),
                    {"model=llama-3.2-1b", "training.method=full", "training.kernels=eager", "training.states=bf16"});
    return estimateWith(settings);
}

} // namespace

class OperationsTest : public QObject {
    Q_OBJECT

private slots:
    void fullTrainingTakesSixFlopsPerWeightAndToken() {
        QCOMPARE(tiny().parameters, tinyParameters);
        QCOMPARE(tiny().weightMatmulFlops.value, 6 * tinyTokens * (blockWeights + headWeights));
    }

    void loraDropsWeightGradientsButNotInputGradients() {
        const Estimate result = tiny({"training.method=lora", "training.lora_rank=2", "training.lora_targets=q"});
        const double adapters = 2 * 2 * (64 + 64);
        QCOMPARE(result.trainableParameters, adapters);
        QCOMPARE(result.weightMatmulFlops.value, tinyTokens * (4 * (blockWeights + headWeights) + 6 * adapters));
    }

    void checkpointingRepeatsTheBlocksForwardPass() {
        const double added = (tiny({"training.checkpointing=full"}).weightMatmulFlops - tiny().weightMatmulFlops).value;
        QCOMPARE(added, 2 * tinyTokens * blockWeights);
    }

    void aMatmulMovesItsThreeTensors() {
        QCOMPARE(bytes(tiny(), "mlp_out", Phase::Forward), 2 * 2 * (16.0 * 128 + 128 * 64 + 16 * 64));
        QCOMPARE(bytes(tiny({"training.precision=fp8"}), "mlp_out", Phase::Forward),
                 2 * (16.0 * 128 + 128 * 64 + 2 * 16 * 64));
    }

    void fusedAttentionSkipsMaskedScores() {
        const double allScores = 2 * 4 * tinyTokens * 8 * 64; // layers x FLOPs x queries x keys x width
        QCOMPARE(flops(tiny({"training.attention=naive"}), "attention", Phase::Forward), allScores);
        QCOMPARE(flops(tiny({"training.attention=masked"}), "attention", Phase::Forward), allScores);
        QCOMPARE(flops(tiny(), "attention", Phase::Forward), allScores / 2);
    }

    void aSlidingWindowCapsAttention() {
        const Estimate result = estimateWith({"model=mistral-7b", "training.sequence=16384", "training.micro_batch=1"});
        const double pairs = 4096.0 * 4096 / 2 + (16384 - 4096) * 4096.0;
        QCOMPARE(flops(result, "attention", Phase::Forward), 32 * 4 * pairs * 4096);
    }

    void aMixtureReadsOnlyTheExpertsThatABatchTouches() {
        const auto expertBytes = [](const std::string& tokens) {
            return bytes(estimateWith({"model=mixtral-8x7b", "training.micro_batch=1", "training.sequence=" + tokens}),
                         "expert_out", Phase::Forward);
        };
        const double oneExpert = 32 * 2.0 * 4096 * 14336;
        COMPARE_NEAR(expertBytes("1"), 2 * oneExpert, 0.001);
        COMPARE_NEAR(expertBytes("2"), 3.5 * oneExpert, 0.001); // 8 x (1 - 0.75 x 0.75)
    }

    void accumulationReadsWeightsEachPassButStepsOnce() {
        const Estimate four = tiny({"training.accumulation=4"});
        QCOMPARE(bytes(four, "mlp_out"), 4 * bytes(tiny(), "mlp_out"));
        QCOMPARE(bytes(four, "optimizer"), 28 * tinyParameters);
    }

    void qloraDequantizesForBothPasses() {
        COMPARE_NEAR(bytes(tiny({"training.method=qlora"}), "dequantization"), 2 * blockWeights * (0.516 + 2), 1e-9);
    }

    void eagerLayerTrafficMatchesPyTorch() {
        const Estimate result = eagerLlama();
        const auto perToken = [&result](std::initializer_list<Kind> kinds) {
            return sum(result, &Operation::bytes, kinds) / (16 * 8192);
        };
        COMPARE_NEAR(perToken({"attention_in", "attention_out", "mlp_in", "mlp_out"}), 308'736, 1e-9);
        COMPARE_NEAR(perToken({"norms", "rotary", "activations", "residuals"}), 973'187, 0.002);
        COMPARE_NEAR(perToken({"attention"}), 30'976, 0.01);
    }

    void eagerAttentionTrafficMatchesPyTorch() {
        const Estimate result = eagerLlama({"training.attention=naive"});
        COMPARE_NEAR(sum(result, &Operation::bytes, {"attention", "softmax"}) / (16 * 8192), 4'551'680, 0.015);
    }

    void eagerLossTrafficMatchesPyTorch() {
        const Estimate result = eagerLlama({"training.states=fp32"});
        COMPARE_NEAR(bytes(result, "loss") / (8192.0 * 128'256), 36, 1e-9);
    }

    void unfusedAdamWTrafficMatchesPyTorch() {
        const auto bytesEach = [](const std::string& states, const std::string& kernel = "unfused") {
            const Estimate result = eagerLlama({"training.optimizer_kernel=" + kernel, "training.states=" + states});
            return bytes(result, "optimizer") / result.parameters;
        };
        COMPARE_NEAR(bytesEach("fp32", "fused"), 28, 1e-9);
        COMPARE_NEAR(bytesEach("fp32"), 80, 1e-9);
        COMPARE_NEAR(bytesEach("bf16"), 40, 1e-9);
    }

    // Counted with PEFT 0.18 under autocast: a block with adapters on its 5,120 inputs and 5,888 outputs a token, less
    // one without. Frozen norms move 8,192 bytes less than trained ones, whose 167,252 the count of the second had.
    void eagerAdapterTrafficMatchesPeft() {
        const auto perToken = [](const std::string& states, Phase phase) {
            const Estimate result = tiny({"training.method=lora", "training.kernels=eager", "training.states=" + states,
                                          "training.lora_rank=4", "training.sequence=512", "model.hidden=512",
                                          "model.heads=8", "model.ffn=2048"});
            return bytes(result, "adapters", phase) / (2 * 1024);
        };
        const double forward = 29'440 + 76'594;
        const double backward = 29'440 + 167'252 - 8'192;
        COMPARE_NEAR(perToken("bf16", Phase::Forward), 51'654 + 135'474 - forward, 0.01);
        COMPARE_NEAR(perToken("fp32", Phase::Forward), 51'654 + 197'172 - forward, 0.01);
        COMPARE_NEAR(perToken("bf16", Phase::Backward), 73'868 + 213'330 - backward, 0.01);
        COMPARE_NEAR(perToken("fp32", Phase::Backward), 73'868 + 275'028 - backward, 0.01);
    }

    void dropoutCopiesEachAdaptersInputBothWays() {
        const auto adapters = [](const std::string& share) {
            return bytes(tiny({"training.method=lora", "training.lora_dropout=" + share}), "adapters");
        };
        QCOMPARE(adapters("0.05") - adapters("0"), 2 * tinyTokens * (6 * 64 + 128) * 2 * (2 + 2 + 1));
    }

    void aTrainedHeadGetsItsGradient() {
        const Estimate frozen = tiny({"training.method=lora"});
        const Estimate trained = tiny({"training.method=lora", "training.also_train=head"});
        QCOMPARE((trained.weightMatmulFlops - frozen.weightMatmulFlops).value, 2 * tinyTokens * headWeights);
    }

    void rowsHoldManySamplesThatAttendApart() {
        const Estimate rows = tiny({"training.average_sequence=2", "training.padding=rows", "training.samples=80"});
        QCOMPARE(rows.tokensPerStep, tinyTokens);
        QCOMPARE(rows.steps, 10);
        QCOMPARE(rows.weightMatmulFlops, tiny().weightMatmulFlops);
        QCOMPARE(flops(rows, "attention"), flops(tiny(), "attention") / 4);
    }

    // The run logged a mean of 305 tokens, and batches of about 660 (thinkube/meepsquared).
    void aBatchIsPaddedToItsLongestSample() {
        const auto work = [](const std::string& padding) {
            return tiny({"training.micro_batch=8", "training.sequence=1024", "training.average_sequence=305",
                         "training.padding=" + padding})
                .weightMatmulFlops;
        };
        COMPARE_NEAR(305 * (work("batch") / work("packed")), 660, 0.05);
    }

    void aLoopOverManyExpertsWaitsForTheCpu() {
        const auto step = [](const std::string& kernel) {
            return estimateWith({"model=qwen3-30b-a3b", "hardware=h200", "training.kernels=eager",
                                 "training.micro_batch=1", "training.expert_kernel=" + kernel});
        };
        QCOMPARE(step("loop").weightMatmulFlops, step("grouped").weightMatmulFlops);
        QCOMPARE(step("loop").bound, Limit::Overhead);
        QCOMPARE_GT(step("loop").stepTime / step("grouped").stepTime, 2);
    }

    void aBridgeJoinsOnlyTwoCards() {
        const auto rate = [](const std::string& devices) {
            const Estimate result = eagerLlama({"hardware=a100-pcie-80", "cluster.devices=" + devices});
            return sent(result, "gradient_exchange") / sum(result, &Operation::linkTime, {"gradient_exchange"});
        };
        QCOMPARE_GT(rate("2"), 150e9);
        QCOMPARE_LT(rate("8"), 31e9);
    }

    void resNetFlopsMatchPyTorch() {
        QCOMPARE(estimateWith({"model=resnet-50", "training.micro_batch=1"}).weightMatmulFlops.value, 24'299'077'632.0);
    }

    void dlrmIsBoundByBandwidthOnASpark() {
        QCOMPARE(estimateWith({"model=dlrm-small", "training.optimizer=sgd", "training.micro_batch=8192"}).bound,
                 Limit::Bandwidth);
    }

    void twoOfFourPruningHalvesTwoOfAMatrixsThreeMatmuls() {
        const Estimate sparse = tiny({"training.pruning=2:4"});
        QCOMPARE(sparse.weightMatmulFlops.value, tinyTokens * ((1 + 1 + 2) * blockWeights + 6 * headWeights));
        QCOMPARE(bytes(sparse, "sparsifying"), blockWeights * (2 + 2 * (1 + 0.125))); // 2 bits for each kept weight
        QCOMPARE(tiny({"training.pruning=2:4", "hardware.sparse_units=false"}).stepTime, tiny().stepTime);
        // Large matmuls gain, but no more than their FLOPs allow.
        const double gain = seconds(eagerLlama({"hardware=a100-sxm-80"}), "mlp_in") /
                            seconds(eagerLlama({"hardware=a100-sxm-80", "training.pruning=2:4"}), "mlp_in");
        QVERIFY(gain > 1 && gain < 6.0 / 4);
    }

    void swappingNoStateTakesNoTime() {
        const Estimate result = tiny({"training.offload=optimizer", "training.offload_to=nvme", "training.states=bf16",
                                      "training.optimizer=sgd", "hardware.unified_memory=true"});
        QCOMPARE(seconds(result, "optimizer_offload"), 0);
    }

    void structuredPruningHalvesTheBlocks() {
        QCOMPARE(tiny({"training.pruning=structured"}).parameters, tinyParameters - blockWeights / 2);
    }

    void ringsSendAllButTheirOwnShare() {
        const double gradients = 2 * tinyParameters;
        QCOMPARE(sent(tiny({"cluster.devices=4"}), "gradient_exchange"), 2 * gradients * 3 / 4);
        const Estimate sharded = tiny({"cluster.devices=4", "cluster.sharding=zero3", "training.accumulation=2"});
        QCOMPARE(sent(sharded, "gradient_exchange"), 2 * gradients * 3 / 4);
        QCOMPARE(sent(sharded, "weight_gather"), 4 * gradients * 3 / 4);
    }

    void tensorParallelismAllReducesFourTimesABlock() {
        const Estimate result = tiny({"cluster.devices=2", "cluster.tensor_parallel=2"});
        QCOMPARE(sent(result, "tensor_exchange"), 2 * 4 * (tinyTokens * 64 * 2));
        QCOMPARE(result.weightMatmulFlops, tiny().weightMatmulFlops);
    }

    void aPipelineOfTwoStagesIdlesOnePassInFive() {
        // Wide, so that the update hides the CPU's part of it.
        const Estimate result = tiny({"cluster.devices=2", "cluster.pipeline_parallel=2", "training.accumulation=4",
                                      "model.hidden=32768", "model.ffn=262144"});
        const double afterPasses =
            sum(result, &Operation::seconds, {"optimizer", "gradient_clipping", "gradient_accumulation", "stragglers"});
        COMPARE_NEAR(seconds(result, "pipeline_bubble"), (result.stepTime.value - afterPasses) / 5, 1e-9);
    }

    void aCpuOptimizerRunsAtTheHostsBandwidth() {
        COMPARE_NEAR(seconds(tiny({"training.offload=optimizer"}), "cpu_optimizer"), 28 * tinyParameters / 100e9, 1e-9);
    }

    void slowInputSetsTheStepTime() {
        const Estimate result = tiny({"training.sample_bytes=1e9", "training.input_gb_s=0.5"});
        COMPARE_NEAR(result.stepTime.value, 4, 1e-9);
        QCOMPARE(result.bound, Limit::Input);
    }

    void paddingCostsTimeButCountsNoTokens() {
        const Estimate padded = tiny({"training.average_sequence=2", "training.padding=fixed"});
        QCOMPARE(padded.stepTime, tiny().stepTime);
        QCOMPARE(padded.tokensPerStep, 4.0);
        QCOMPARE(tiny({"training.average_sequence=2"}).weightMatmulFlops, tiny().weightMatmulFlops / 4);
    }

    void theRunLengthCanBeGivenThreeWays() {
        QCOMPARE(tiny({"training.tokens=1600", "training.epochs=3"}).steps, 300);
        QCOMPARE(tiny({"training.samples=50"}).steps, 25);
        QCOMPARE(tiny({"training.steps=7"}).trainingTime.value, 7 * tiny().stepTime.value);
    }

    void energyAndCostFollowFromTheTime() {
        const Estimate rented = tiny({"cluster.devices=2", "hardware.power_w=500", "hardware.rental_usd_per_hour=3"});
        COMPARE_NEAR(rented.energyJoules.value(), 1000 * rented.trainingTime.value, 1e-12);
        COMPARE_NEAR(rented.costUsd.value(), 6 * rented.trainingTime.value / 3600, 1e-12);

        // $26,298 over three years is $1 an hour, and 1 kW costs $0.15.
        const Estimate owned = estimateWith({"hardware.power_w=1000", "hardware.price_usd=26298"});
        COMPARE_NEAR(owned.costUsd.value(), 1.15 * owned.trainingTime.value / 3600, 1e-12);
    }
};

QTEST_APPLESS_MAIN(OperationsTest)
#include "operations_test.moc"
