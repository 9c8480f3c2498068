#include "core/cost/layers/network_cost.h"
#include "core/presets/model_presets.h"
#include "core/presets/sized_model.h"
#include "core/text/input_error.h"
#include "tests/support/core/near.h"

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

/// In proportion to the activations that a token saves, which is the result most sensitive to the shape.
double savedWidth(const ModelShape& shape) {
    return shape.layers * (6.0 * shape.hidden + 3.0 * shape.ffn);
}

} // namespace

class SizedModelTest : public QObject {
    Q_OBJECT

private slots:
    void denseModelsHaveTheSizeAskedFor() {
        for (const double size : everySize(20000)) {
            const ModelShape shape = sizedModel(size).shape;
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
                const ModelShape shape = sizedModel(size, active).shape;
                COMPARE_NEAR(countParameters(shape).total, size, 0.02);
                COMPARE_NEAR(countParameters(shape).active, active, 0.02);
                QVERIFY(shape.experts.count > shape.experts.perToken && shape.experts.sharedFfn > 0);
            }
        }
    }

    void allActiveIsDense() { QCOMPARE(sizedModel(8e9, 8e9).shape, sizedModel(8e9).shape); }

    void realSizesGiveRealShapes() {
        for (const char* id : {"llama-3.1-8b", "llama-3.1-70b", "llama-3.1-405b"}) {
            const ModelShape& real = findModelPreset(id).model.shape;
            QCOMPARE(sizedModel(countParameters(real).total).shape, real);
        }
    }

    void largeModelsSplitEightWays() {
        for (const double size : everySize(2000)) {
            const ModelShape shape = sizedModel(size).shape;
            QVERIFY(size < 1e9 || (shape.heads % 8 == 0 && shape.kvHeads == 8 && shape.ffn % 8 == 0));
        }
    }

    void shapesGrowWithoutJumps() {
        ModelShape before = sizedModel(smallestModelSize).shape;
        for (const double size : everySize(20000)) {
            const ModelShape shape = sizedModel(size).shape;
            QVERIFY(shape.layers >= before.layers && shape.vocab >= before.vocab);
            COMPARE_NEAR(savedWidth(shape), savedWidth(before), size < 3e9 ? 0.04 : 0.02);
            before = shape;
        }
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
