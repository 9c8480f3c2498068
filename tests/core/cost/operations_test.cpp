#include "core/explain/breakdown.h"
#include "core/cost/work/operation_kind.h"
#include "tests/support/core/near.h"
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

template <typename Quantity>
double sum(const Estimate& result, Quantity Operation::*member, std::initializer_list<Kind> kinds,
           std::optional<Phase> phase = {}) {
    double total = 0;
    for (const Operation& operation : result.operations) {
        if (std::ranges::count(kinds, operation.kind) > 0 && phase.value_or(operation.phase) == operation.phase) {
            total += (operation.*member).value;
        }
    }
    return total;
}

double flops(const Estimate& result, Kind kind, std::optional<Phase> phase = {}) {
    return sum(result, &Operation::flops, {kind}, phase);
}

double bytes(const Estimate& result, Kind kind, std::optional<Phase> phase = {}) {
    return sum(result, &Operation::bytes, {kind}, phase);
}

double sent(const Estimate& result, Kind kind) {
    return sum(result, &Operation::linkBytes, {kind});
}

double seconds(const Estimate& result, Kind kind) {
    return sum(result, &Operation::seconds, {kind});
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
        QCOMPARE(bytes(tiny(), Kind::MlpOut, Phase::Forward), 2 * 2 * (16.0 * 128 + 128 * 64 + 16 * 64));
        QCOMPARE(bytes(tiny({"training.precision=fp8"}), Kind::MlpOut, Phase::Forward),
                 2 * (16.0 * 128 + 128 * 64 + 2 * 16 * 64));
    }

    void fusedAttentionSkipsMaskedScores() {
        const double allScores = 2 * 4 * tinyTokens * 8 * 64; // layers x FLOPs x queries x keys x width
        QCOMPARE(flops(tiny({"training.attention=naive"}), Kind::Attention, Phase::Forward), allScores);
        QCOMPARE(flops(tiny(), Kind::Attention, Phase::Forward), allScores / 2);
    }

    void aSlidingWindowCapsAttention() {
        const Estimate result = estimateWith({"model=mistral-7b", "training.sequence=16384", "training.micro_batch=1"});
        const double pairs = 4096.0 * 4096 / 2 + (16384 - 4096) * 4096.0;
        QCOMPARE(flops(result, Kind::Attention, Phase::Forward), 32 * 4 * pairs * 4096);
    }

    void aMixtureReadsOnlyTheExpertsThatABatchTouches() {
        const auto expertBytes = [](const std::string& tokens) {
            return bytes(estimateWith({"model=mixtral-8x7b", "training.micro_batch=1", "training.sequence=" + tokens}),
                         Kind::ExpertOut, Phase::Forward);
        };
        const double oneExpert = 32 * 2.0 * 4096 * 14336;
        COMPARE_NEAR(expertBytes("1"), 2 * oneExpert, 0.001);
        COMPARE_NEAR(expertBytes("2"), 3.5 * oneExpert, 0.001); // 8 x (1 - 0.75 x 0.75)
    }

    void accumulationReadsWeightsEachPassButStepsOnce() {
        const Estimate four = tiny({"training.accumulation=4"});
        QCOMPARE(bytes(four, Kind::MlpOut), 4 * bytes(tiny(), Kind::MlpOut));
        QCOMPARE(bytes(four, Kind::Optimizer), 28 * tinyParameters);
    }

    void qloraDequantizesForBothPasses() {
        COMPARE_NEAR(bytes(tiny({"training.method=qlora"}), Kind::Dequantization), 2 * blockWeights * (0.516 + 2),
                     1e-9);
    }

    void eagerLayerTrafficMatchesPyTorch() {
        const Estimate result = eagerLlama();
        const auto perToken = [&result](std::initializer_list<Kind> kinds) {
            return sum(result, &Operation::bytes, kinds) / (16 * 8192);
        };
        COMPARE_NEAR(perToken({Kind::AttentionIn, Kind::AttentionOut, Kind::MlpIn, Kind::MlpOut}), 308'736, 1e-9);
        COMPARE_NEAR(perToken({Kind::Norms, Kind::Rotary, Kind::Activations, Kind::Residuals}), 973'187, 0.002);
        COMPARE_NEAR(perToken({Kind::Attention}), 30'976, 0.01);
    }

    void eagerAttentionTrafficMatchesPyTorch() {
        const Estimate result = eagerLlama({"training.attention=naive"});
        COMPARE_NEAR(sum(result, &Operation::bytes, {Kind::Attention, Kind::Softmax}) / (16 * 8192), 4'551'680, 0.015);
    }

    void eagerLossTrafficMatchesPyTorch() {
        const Estimate result = eagerLlama({"training.states=fp32"});
        COMPARE_NEAR(bytes(result, Kind::Loss) / (8192.0 * 128'256), 36, 1e-9);
    }

    void unfusedAdamWTrafficMatchesPyTorch() {
        Constants unfused = fittedConstants();
        unfused.unfusedOptimizerShare = 1;
        const auto bytesEach = [&unfused](const std::string& states) {
            const Estimate result = estimate(
                scenarioWith({"training.method=full", "training.kernels=eager", "training.states=" + states}), unfused);
            return bytes(result, Kind::Optimizer) / result.parameters;
        };
        COMPARE_NEAR(bytesEach("fp32"), 80, 1e-9);
        COMPARE_NEAR(bytesEach("bf16"), 40, 1e-9);
    }

    void resNetFlopsMatchPyTorch() {
        QCOMPARE(estimateWith({"model=resnet-50", "training.micro_batch=1"}).weightMatmulFlops.value, 24'299'077'632.0);
    }

    void dlrmIsBoundByBandwidthOnASpark() {
        QCOMPARE(estimateWith({"model=dlrm-small", "training.optimizer=sgd", "training.micro_batch=8192"}).bound,
                 Limit::Bandwidth);
    }

    void twoOfFourPruningGivesThePublishedSpeedUp() {
        const auto vitLarge = [](const std::string& pruning) {
            return estimate(readScenario(R"({"hardware": "a100-sxm-80", "training": {"method": "full",
                "micro_batch": 64, "states": "bf16"}, "model": {"family": "vit", "layers": 24, "hidden": 1024,
                "heads": 16, "ffn": 4096, "image": 224, "patch": 14}})",
                                         {.overrides = {"training.pruning=" + pruning}}));
        };
        COMPARE_NEAR(vitLarge("none").stepTime / vitLarge("2:4").stepTime, 1.06, 0.04);
    }

    void structuredPruningHalvesTheBlocks() {
        QCOMPARE(tiny({"training.pruning=structured"}).parameters, tinyParameters - blockWeights / 2);
    }

    void ringsSendAllButTheirOwnShare() {
        const double gradients = 2 * tinyParameters;
        QCOMPARE(sent(tiny({"cluster.devices=4"}), Kind::GradientExchange), 2 * gradients * 3 / 4);
        const Estimate sharded = tiny({"cluster.devices=4", "cluster.sharding=zero3", "training.accumulation=2"});
        QCOMPARE(sent(sharded, Kind::GradientExchange), 2 * gradients * 3 / 4);
        QCOMPARE(sent(sharded, Kind::WeightGather), 4 * gradients * 3 / 4);
    }

    void tensorParallelismAllReducesFourTimesABlock() {
        const Estimate result = tiny({"cluster.devices=2", "cluster.tensor_parallel=2"});
        QCOMPARE(sent(result, Kind::TensorExchange), 2 * 4 * (tinyTokens * 64 * 2));
        QCOMPARE(result.weightMatmulFlops, tiny().weightMatmulFlops);
    }

    void aPipelineOfTwoStagesIdlesOnePassInFive() {
        const Estimate result = tiny({"cluster.devices=2", "cluster.pipeline_parallel=2", "training.accumulation=4"});
        const double afterPasses =
            sum(result, &Operation::seconds, {Kind::Optimizer, Kind::GradientAccumulation, Kind::Stragglers});
        COMPARE_NEAR(seconds(result, Kind::PipelineBubble), (result.stepTime.value - afterPasses) / 5, 1e-9);
    }

    void aCpuOptimizerRunsAtTheHostsBandwidth() {
        COMPARE_NEAR(seconds(tiny({"training.offload=optimizer"}), Kind::CpuOptimizer), 28 * tinyParameters / 100e9,
                     1e-9);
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
