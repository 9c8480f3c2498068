#include "core/cost/layers/network_cost.h"
#include "core/presets/model_presets.h"
#include "core/presets/sized_model.h"
#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"

#include <cmath>

using namespace ridgepoint;

namespace {

std::vector<double> everySize(int steps) {
    std::vector<double> sizes;
    sizes.reserve(steps + 1);
    for (int step = 0; step < steps; ++step) {
        sizes.push_back(smallestModelSize * std::pow(largestModelSize / smallestModelSize, 1.0 * step / steps));
    }
    sizes.push_back(largestModelSize);
    return sizes;
}

/// Walks from one size to another in steps of 0.2%, in which neither time nor memory may move by more than 0.5%.
template <typename ModelAt>
void verifySmooth(double from, double to, ModelAt modelAt) {
    const std::vector<std::string> jobs[]{
        {},
        {"training.attention=naive"},
        {"training.software=unsloth", "training.method=qlora", "hardware=gh200"},
        {"training.software=trl", "training.micro_batch=1", "training.sequence=128"},
        {"training.method=full", "training.kernels=eager", "training.pruning=structured"},
        {"cluster.devices=6", "cluster.pipeline_parallel=3", "training.accumulation=8", "hardware=gh200"}};
    const int steps = static_cast<int>(std::ceil(std::abs(std::log(to / from)) / 0.002));
    for (const std::vector<std::string>& job : jobs) {
        Scenario scenario = test::scenarioWith(job);
        std::optional<Estimate> before;
        for (int step = 0; step < steps; ++step) {
            scenario.model = modelAt(std::round(from * std::pow(to / from, 1.0 * step / steps)));
            const Estimate now = estimate(scenario);
            if (before) {
                COMPARE_NEAR(now.stepTime.value, before->stepTime.value, 0.005);
                COMPARE_NEAR(now.memory.reserved.value, before->memory.reserved.value, 0.005);
            }
            before = now;
        }
    }
}

} // namespace

class SizedModelTest : public QObject {
    Q_OBJECT

private slots:
    void denseModelsHaveTheSizeAskedFor() {
        for (const double size : everySize(20000)) {
            COMPARE_NEAR(countParameters(sizedModel(size).shape).total, size, 1e-9);
            const ModelShape shape = asEdited(sizedModel(size)).shape;
            COMPARE_NEAR(countParameters(shape).total, size, 0.005);
            QCOMPARE(shape.heads * shape.headDim, shape.hidden);
            QCOMPARE(shape.heads % shape.kvHeads, 0);
            QVERIFY(shape.ffn >= 2 * shape.hidden && shape.ffn <= 4 * shape.hidden);
        }
    }

    void mixturesHaveBothSizesAskedFor() {
        for (const double size : everySize(2000)) {
            for (const double share : {0.9999, 0.97, 0.8, 0.5, 0.25, 0.1, 0.03, 0.005}) {
                const double active = std::max(share * size, smallestActiveSize);
                if (share < 0.02 && active < 1e8) {
                    continue; // no router is that small
                }
                const Model model = sizedModel(size, active);
                COMPARE_NEAR(countParameters(model.shape).total, size, 1e-9);
                COMPARE_NEAR(countParameters(model.shape).active, active, 1e-9);
                const ModelShape shape = asEdited(model).shape;
                COMPARE_NEAR(countParameters(shape).total, size, 0.02);
                COMPARE_NEAR(countParameters(shape).active, active, 0.02);
                QVERIFY(shape.experts.count > shape.experts.perToken && shape.experts.sharedFfn > 0);
            }
        }
    }

    void countsAreWhole() {
        const Estimate result = test::estimateWith({"model.parameters=124M", "model.active_parameters=70M"});
        QVERIFY(result.parameters == 124e6 && result.activeParameters == 70e6);
        QVERIFY(result.trainableParameters == std::floor(result.trainableParameters));
    }

    void allActiveIsDense() { QCOMPARE(sizedModel(8e9, 8e9).shape, sizedModel(8e9).shape); }

    void realSizesGiveRealShapes() {
        for (const char* id : {"llama-3.1-8b", "llama-3.1-70b", "llama-3.1-405b"}) {
            const ModelShape& real = findModelPreset(id).model.shape;
            Scenario scenario = test::scenarioWith({std::string("model=") + id});
            const Estimate ofReal = estimate(scenario);
            scenario.model = sizedModel(countParameters(real).total);
            QCOMPARE(asEdited(scenario.model).shape, real);
            COMPARE_NEAR(estimate(scenario).stepTime.value, ofReal.stepTime.value, 0.002);
            COMPARE_NEAR(estimate(scenario).memory.peak.value, ofReal.memory.peak.value, 0.002);
        }
    }

    void largeModelsSplitEightWays() {
        for (const double size : everySize(2000)) {
            const ModelShape shape = sizedModel(size).shape;
            QVERIFY(size < 1e9 || (shape.heads % 8 == 0 && shape.kvHeads == 8 && shape.ffn % 8 == 0));
        }
    }

    void resultsMoveSmoothlyWithTheSize() {
        verifySmooth(smallestModelSize, largestModelSize, [](double size) { return sizedModel(size); });
    }

    void resultsMoveSmoothlyWithTheActiveSize() {
        for (const double size : {2e8, 8e9, 4e11}) {
            verifySmooth(size, size / 50, [size](double active) { return sizedModel(size, active); });
        }
    }

    void resultsMoveSmoothlyWithTheSizeOfAMixture() {
        verifySmooth(3e9, 1e12, [](double size) { return sizedModel(size, 3e9); });
    }

    void anEditStartsFromTheWholeShape() {
        Scenario edited = test::scenarioWith({"model.parameters=500M"});
        applySetting(edited, "model.layers", "7");
        QVERIFY(!edited.model.shape.unrounded);
        QCOMPARE(edited.model.shape.heads, 16);
    }

    void expertsPerTokenFallOneAtATime() {
        Count before = 8;
        for (int billions = 100; billions <= 2000; billions += 2) {
            const Count perToken = sizedModel(billions * 1e9, 3e9).shape.experts.perToken;
            QVERIFY(std::abs(perToken - before) <= 1);
            before = perToken;
        }
        QVERIFY(before < 8);
    }

    void refusesSizesThatNoModelHas() {
        QVERIFY_THROWS_EXCEPTION(InputError, sizedModel(9e6));
        QVERIFY_THROWS_EXCEPTION(InputError, sizedModel(2.1e12));
        QVERIFY_THROWS_EXCEPTION(InputError, sizedModel(std::nan("")));
        QVERIFY_THROWS_EXCEPTION(InputError, sizedModel(8e9, 9e9));
        QVERIFY_THROWS_EXCEPTION(InputError, sizedModel(2e12, 1e7));
    }
};

QTEST_APPLESS_MAIN(SizedModelTest)
#include "sized_model_test.moc"
