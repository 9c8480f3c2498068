#include "tests/support/core/near.h"
#include "tests/support/core/operation_sums.h"
#include "tests/support/core/scenarios.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr double tokens = 8192;

/// Full training on two nodes of 8 devices, with one sample in a pass.
Estimate onCluster(const std::string& model, std::vector<std::string> settings) {
    settings.insert(settings.begin(), {"hardware=h100-sxm", "cluster.devices=16", "model=" + model,
                                       "training.method=full", "training.micro_batch=1", "training.sequence=8192"});
    return estimateWith(settings);
}

double held(const Estimate& result, MemoryPart part) {
    return result.memory.parts[part].value;
}

// Qwen3 30B-A3B: 48 layers of 128 experts, each with three matrices of 2,048 x 768.
constexpr double expertWeights = 48.0 * 128 * 3 * 2048 * 768;
constexpr double otherWeights = 30532122624 - expertWeights;

} // namespace

class ParallelAxesTest : public QObject {
    Q_OBJECT

private slots:
    void expertParallelismDividesOnlyTheExperts() {
        const Estimate spread = onCluster("qwen3-30b-a3b", {"cluster.expert_parallel=8"});
        QCOMPARE(held(spread, MemoryPart::Weights), 2 * (otherWeights + expertWeights / 8));
        const Estimate whole = onCluster("qwen3-30b-a3b", {});
        COMPARE_NEAR(spread.weightMatmulFlops.value, whole.weightMatmulFlops.value, 1e-12);
        QCOMPARE(spread.samplesPerStep, 16.0);
    }

    void tensorParallelDevicesTakeWholeExperts() {
        const Estimate both = onCluster("qwen3-30b-a3b", {"cluster.expert_parallel=8", "cluster.tensor_parallel=2"});
        QCOMPARE(held(both, MemoryPart::Weights), 2 * (otherWeights / 2 + expertWeights / 8));
        // So only attention is all-reduced, once each way.
        QCOMPARE(sent(both, "tensor_exchange"), 2 * 48 * tokens * 2048 * 2);
    }

    void shardingDividesEachWeightAmongItsOwnCopies() {
        const Estimate sharded = onCluster("qwen3-30b-a3b", {"cluster.expert_parallel=8", "cluster.sharding=zero1"});
        QCOMPARE(held(sharded, MemoryPart::Optimizer), 12 * (otherWeights + expertWeights) / 16);
        QCOMPARE(sent(sharded, "gradient_exchange"), 2 * (otherWeights * 15 / 16 + expertWeights / 8 * 1 / 2));
    }

    // A token's 8 experts miss the other device once in 256 times.
    void tokensGoToTheirExpertsAndBackInBothDirections() {
        const double each = 48 * tokens * 2048 * 2 * 255 / 256;
        QCOMPARE(sent(onCluster("qwen3-30b-a3b", {"cluster.expert_parallel=2"}), "expert_exchange"), 4 * each);
        QCOMPARE(sent(onCluster("qwen3-30b-a3b", {"cluster.expert_parallel=2", "training.checkpointing=full"}),
                      "expert_exchange"),
                 6 * each);
    }

    void expertsOnOtherNodesWaitForTheNetwork() {
        const auto exchange = [](const std::string& holders, const std::string& network) {
            return seconds(
                onCluster("qwen3-30b-a3b", {"cluster.expert_parallel=" + holders, "cluster.network_gb_s=" + network}),
                "expert_exchange");
        };
        QCOMPARE(exchange("8", "1"), exchange("8", "2"));
        COMPARE_NEAR(exchange("16", "1"), 2 * exchange("16", "2"), 0.01);
    }

    void aDenseModelHasNoExpertsToSpread() {
        QCOMPARE(onCluster("llama-3.1-8b", {"cluster.expert_parallel=8"}).stepTime,
                 onCluster("llama-3.1-8b", {}).stepTime);
    }

    void contextParallelismDividesEachSample() {
        const Estimate whole = onCluster("llama-3.1-8b", {"cluster.sharding=zero1"});
        const Estimate split = onCluster("llama-3.1-8b", {"cluster.sharding=zero1", "cluster.context_parallel=4"});
        QCOMPARE(split.samplesPerStep, 4.0);
        QCOMPARE(flops(split, "attention"), flops(whole, "attention") / 4);
        COMPARE_NEAR(held(split, MemoryPart::Activations), held(whole, MemoryPart::Activations) / 4, 0.001);
        QCOMPARE(held(split, MemoryPart::Optimizer), held(whole, MemoryPart::Optimizer));
        QCOMPARE(sent(split, "gradient_exchange"), sent(whole, "gradient_exchange"));
    }

    // Once forward, and backward with their gradients: three rounds of three hops, each with a quarter of the tokens.
    void keysAndValuesGoRoundTheRing() {
        const double hop = 32 * tokens / 4 * 2 * 1024 * 2;
        QCOMPARE(sent(onCluster("llama-3.1-8b", {"cluster.context_parallel=4"}), "context_exchange"), 3 * 3 * hop);
        // A window of 4,096 reaches two devices back.
        QCOMPARE(sent(onCluster("mistral-7b", {"cluster.context_parallel=4"}), "context_exchange"), 3 * 2 * hop);
    }

    void onlyAKernelThatSkipsMaskedScoresIsUnbalanced() {
        const auto waiting = [](const std::string& attention) {
            const Estimate step =
                onCluster("llama-3.1-8b", {"cluster.context_parallel=4", "training.attention=" + attention});
            const double ofAnyJob = fittedConstants().stragglerShare * 4 * step.stepTime.value; // 16 devices
            return (seconds(step, "stragglers") - ofAnyJob) / seconds(step, "attention");
        };
        COMPARE_NEAR(waiting("flash"), fittedConstants().ringImbalance * 3 / 4, 0.01);
        QCOMPARE_LT(waiting("masked"), 0.001);
    }

    // It sends 10,240 convolved channels and a gate of 8,192, and gets 8,192 back; half of each stays.
    void aScanTradesPositionsForHeads() {
        QCOMPARE(sent(onCluster("mamba2-codestral-7b", {"cluster.context_parallel=2"}), "context_exchange"),
                 2 * 64 * tokens / 2 * (10240 + 2 * 8192));
    }

    void aBlockWithOnePartHasOneTensorParallelExchange() {
        QCOMPARE(sent(onCluster("mamba2-codestral-7b", {"cluster.tensor_parallel=2"}), "tensor_exchange"),
                 2 * 64 * tokens * 4096 * 2);
    }
};

QTEST_APPLESS_MAIN(ParallelAxesTest)
#include "parallel_axes_test.moc"
