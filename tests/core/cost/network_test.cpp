#include "core/cost/jobs/stages.h"
#include "core/cost/layers/network_cost.h"
#include "tests/support/core/scenarios.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr double tokens = 2 * 8;

/// Unlike groups, which no ModelShape can describe: two attentions of 4 heads of 16, one of 2 heads of 8 with a window
/// of 4, and three plain MLPs.
Network hybrid() {
    SelfAttention wide{};
    wide.hidden = 64;
    wide.heads = wide.kvHeads = 4;
    wide.headDim = 16;
    wide.causal = true;
    SelfAttention narrow = wide;
    narrow.heads = narrow.kvHeads = 2;
    narrow.headDim = 8;
    narrow.window = 4;
    return {
        .groups = {{2, wide}, {1, narrow}, {3, Mlp{64, 128, false, false, false, false}}}, .blocks = 3, .stream = 64};
}
constexpr double hybridWeights = 2 * 4 * 64 * 64 + 4 * 64 * 16 + 3 * 2 * 64 * 128;

StageWork listed(const Network& network, const std::vector<std::string>& settings, bool gradients) {
    const Scenario scenario = scenarioWith(settings);
    const Weights weights = weightsOf(network, allLoraTargets);
    return listStage(makeSetup(scenario, fittedConstants(), network, weights),
                     {StageKind::Passes, {2, 8, 8, 8, gradients}, 1});
}

template <typename Wanted>
double flopsOf(const StageWork& list, Wanted wanted) {
    double sum = 0;
    for (const ListedWork& entry : list.kernels) {
        sum += wanted(entry) ? entry.work.flops.value * entry.times : 0;
    }
    return sum;
}

bool multipliesWeights(const ListedWork& entry) {
    return entry.kind->multipliesWeights;
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void unlikeGroupsAddUp() {
        const StageWork list = listed(hybrid(), {"training.method=full"}, true);
        QCOMPARE(weightsOf(hybrid()).total(), hybridWeights);
        QCOMPARE(flopsOf(list, multipliesWeights), 6 * tokens * hybridWeights);
        // 4 FLOPs for each visible key and unit of width. A query sees 4 of 8 keys, or 3 within the window.
        QCOMPARE(flopsOf(list, [](const ListedWork& e) { return e.kind == "attention" && e.phase == Phase::Forward; }),
                 4 * tokens * (2 * 4 * 64 + 3 * 16));
    }

    void aPassWithoutGradientsOnlyGoesForward() {
        QCOMPARE(flopsOf(listed(hybrid(), {"training.method=full"}, false), multipliesWeights),
                 2 * tokens * hybridWeights);
        for (const char* model : {"model=gpt-oss-20b", "model=deepseek-v3", "model=resnet-50", "model=dlrm-small"}) {
            const Network network = networkOf(scenarioWith({model}).model.shape, 8);
            for (const char* method : {"training.method=full", "training.method=qlora"}) {
                for (const ListedWork& entry :
                     listed(network, {model, method, "training.checkpointing=full", "training.precision=fp8"}, false)
                         .kernels) {
                    QVERIFY2(entry.phase == Phase::Forward, entry.kind->id.data());
                }
            }
        }
    }

    void aPassWithoutGradientsSendsOnlyWhatGoesForward() {
        const StageWork work =
            listed(hybrid(),
                   {"training.method=full", "cluster.devices=4", "cluster.tensor_parallel=2", "cluster.sharding=zero3"},
                   false);
        QCOMPARE(work.transfers.size(), 2U);
        QCOMPARE(work.transfers[0].out.value, 3 * 2 * (tokens * 64 * 2)); // two all-reduces in each block
        QCOMPARE(work.transfers[1].out.value, hybridWeights / 2 * 2 / 2); // half of a device's BF16 weights, once
    }
};

QTEST_APPLESS_MAIN(NetworkTest)
#include "network_test.moc"
