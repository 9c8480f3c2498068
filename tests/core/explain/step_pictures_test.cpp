#include "core/explain/flow.h"
#include "core/explain/memory_course.h"
#include "core/explain/results.h"
#include "core/explain/timeline.h"
#include "core/report/figure.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/scenarios.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

// Llama 3.1 8B, as PyTorch counts it.
constexpr double allParameters = 8'030'261'248;
constexpr double matmulParameters = 6'979'321'856.0 + 525'336'576; // of the blocks and the head
constexpr double cachePerToken = 32 * 2 * 8 * 128 * 2;             // layers, keys and values, heads, width, bytes

template <typename Quantity>
double total(const Estimate& result, Quantity Operation::*member) {
    double sum = 0;
    for (const Operation& operation : result.operations) {
        sum += (operation.*member).value;
    }
    return sum;
}

FlowLink linkOf(const std::vector<std::string>& settings, Route route, std::optional<Group> group = {}) {
    const Scenario scenario = scenarioWith(settings);
    const std::vector<FlowLink> links = flowOf(scenario, estimate(scenario), group).links;
    return links.at(static_cast<std::size_t>(std::ranges::find(links, route, &FlowLink::route) - links.begin()));
}

double filledArea(const BarRow& lane) {
    double area = 0;
    for (const Bar& bar : lane.bars) {
        area += (bar.to - bar.from) * bar.level;
    }
    return area;
}

void addRandomScenarios() {
    QTest::addColumn<Scenario>("scenario");
    std::mt19937_64 random(16);
    for (int index = 0; index < 400; ++index) {
        QTest::addRow("%d", index) << randomScenario(random);
    }
    QTest::newRow("two stages nearly as full")
        << scenarioWith({"job=grpo", "hardware=h100-sxm", "generation.output=2000", "training.micro_batch=2",
                         "training.accumulation=16"});
}

} // namespace

class StepPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void theFlowHoldsEveryByteOfTheEstimate_data() { addRandomScenarios(); }
    void theFlowHoldsEveryByteOfTheEstimate() {
        QFETCH(Scenario, scenario);
        const Estimate result = estimate(scenario);
        const Flow flow = flowOf(scenario, result);
        double overLinks = 0;
        for (const FlowLink& link : flow.links) {
            constexpr double bothWaysAndAboveTheRating = 2 * 1.25;
            QVERIFY(link.route == Route::Cpu || link.bytes() <= link.bandwidth * link.busy * bothWaysAndAboveTheRating);
            overLinks += link.route == Route::MemoryBus ? 0 : (link.bytes() - link.relayed).value;
        }
        COMPARE_NEAR(flow.links.front().bytes().value, total(result, &Operation::busBytes), 1e-9);
        COMPARE_NEAR(overLinks, total(result, &Operation::linkBytes), 1e-9);
        double ofGroups = 0;
        for (const Group group : enumerators<Group>) {
            ofGroups += isStage(group) ? 0 : flowOf(scenario, result, group).links.front().bytes().value;
        }
        COMPARE_NEAR(ofGroups, total(result, &Operation::busBytes), 1e-9);
    }

    void theDrawnLanesSumToTheEstimate_data() { addRandomScenarios(); }
    void theDrawnLanesSumToTheEstimate() {
        QFETCH(Scenario, scenario);
        const Estimate result = estimate(scenario);
        const std::vector<BarRow> lanes = Figure({{{scenario}}, {}}, Tab::Timeline).chart().panels.at(0).rows;
        COMPARE_NEAR(filledArea(lanes.at(0)), result.stepTime.value, 1e-9);
        COMPARE_NEAR(filledArea(lanes.at(1)), result.timeShare[Limit::Compute] * result.stepTime.value, 1e-9);
        COMPARE_NEAR(filledArea(lanes.at(2)), total(result, &Operation::memoryTime), 1e-9);
        COMPARE_NEAR(filledArea(lanes.at(3)), total(result, &Operation::linkTime), 1e-9);
    }

    void anyZoomIsFilledEndToEndWithFewSlots_data() { addRandomScenarios(); }
    void anyZoomIsFilledEndToEndWithFewSlots() {
        QFETCH(Scenario, scenario);
        const Estimate result = estimate(scenario);
        const Stretch step = timelineOf(result);
        for (const double share : {0.5, 1e-2, 1e-4, 1e-6}) {
            const Seconds from = result.stepTime * 0.37;
            const std::vector<Slot> inSight = slotsBetween(step, from, from + result.stepTime * share);
            QVERIFY(!inSight.empty() && inSight.size() < 500 && inSight.front().start <= from);
            for (std::size_t index = 1; index < inSight.size(); ++index) {
                COMPARE_NEAR(inSight[index].start.value, (inSight[index - 1].start + inSight[index - 1].seconds).value,
                             1e-9);
            }
        }
    }

    void theMemoryCurvePeaksAtThePeak_data() { addRandomScenarios(); }
    void theMemoryCurvePeaksAtThePeak() {
        QFETCH(Scenario, scenario);
        const Estimate result = estimate(scenario);
        const std::vector<MemoryAtTime> course = memoryCourseOf(scenario, result);
        COMPARE_NEAR(std::ranges::max(course, {}, &MemoryAtTime::total).total().value,
                     *findScalarResult("peak_bytes").get(result), 1e-9);
        QCOMPARE(course.front().time.value, 0);
        COMPARE_NEAR(course.back().time.value, result.stepTime.value, 1e-9);
        QVERIFY(std::ranges::adjacent_find(course, [](const MemoryAtTime& one, const MemoryAtTime& next) {
                    return next.time < one.time * (1 - 1e-9);
                }) == course.end());

        const Panel panel = Figure({{{scenario}}, {}}, Tab::MemoryTimeline).chart().panels.at(0);
        COMPARE_NEAR(panel.dots.at(0).at.y, result.memory.peak / gibibyte, 1e-9);
        COMPARE_NEAR(std::ranges::max(panel.bands.back().upper, {}, &ChartPoint::y).y,
                     result.memory.reserved / gibibyte, 1e-9);
    }

    void decodingReadsTheWeightsAndTheCacheForEachToken() {
        const FlowLink bus = linkOf({"job=generation"}, Route::MemoryBus, Group::Decode); // 512 tokens after 512
        COMPARE_NEAR(bus.cargo[Cargo::Weights].value, 512 * 2 * matmulParameters, 1e-5);
        COMPARE_NEAR(bus.cargo[Cargo::Cache].value, 512 * 768 * cachePerToken, 2e-3);
        QCOMPARE(bus.cargo[Cargo::Gradients].value + bus.cargo[Cargo::Optimizer].value, 0);
    }

    void aMatmulMovesItsWeightsTwiceAndTheirGradientOnce() {
        const FlowLink full = linkOf({"training.method=full"}, Route::MemoryBus, Group::Matmuls);
        COMPARE_NEAR(full.cargo[Cargo::Weights].value, 2 * full.cargo[Cargo::Gradients].value, 1e-9);
        QCOMPARE(linkOf({}, Route::MemoryBus, Group::Matmuls).cargo[Cargo::Gradients].value, 0); // LoRA freezes them
    }

    void adamReadsAndWritesTwelveBytesOfStateForEachWeightThatItWrites() {
        const FlowLink bus = linkOf({"training.method=full"}, Route::MemoryBus, Group::Optimizer);
        COMPARE_NEAR(bus.cargo[Cargo::Optimizer] / bus.cargo[Cargo::Weights], 2 * 12.0 / 2, 1e-9);
        QCOMPARE(bus.cargo[Cargo::Activations].value, 0);
    }

    void bytesTakeTheLinksThatTheMachineHas() {
        const std::vector<std::string> pair{"training.method=full", "cluster.devices=2"};
        COMPARE_NEAR(linkOf(pair, Route::Network).cargo[Cargo::Gradients].value, 2 * allParameters,
                     1e-6);                                                         // half, twice
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, linkOf(pair, Route::HostLink)); // one pool
        // In a ring over two nodes of eight, one hop in eight crosses the network.
        const std::vector<std::string> nodes{"hardware=h100-sxm", "training.method=full", "cluster.devices=16"};
        const double exchanged = 2 * 15.0 / 16 * 2 * allParameters;
        COMPARE_NEAR(linkOf(nodes, Route::Network).bytes().value, exchanged / 8, 1e-6);
        COMPARE_NEAR(linkOf(nodes, Route::Peers).bytes().value, exchanged * 7 / 8, 1e-6);
        const double input = 4 * 2048 * 4; // samples, tokens, bytes
        QCOMPARE(linkOf({"hardware=gh200"}, Route::Ssd).cargo[Cargo::Input].value, input);
        QCOMPARE(linkOf({"hardware=gh200"}, Route::HostLink).relayed.value, input);

        const std::vector<std::string> swapping{"hardware=gh200", "training.method=full", "training.offload=optimizer",
                                                "training.offload_to=nvme"};
        COMPARE_NEAR(linkOf(swapping, Route::Ssd).cargo[Cargo::Optimizer].value, 2 * 12 * allParameters, 1e-6);
        QCOMPARE(linkOf(swapping, Route::HostLink).cargo[Cargo::Optimizer].value, 0); // the CPU steps
        COMPARE_NEAR(linkOf(swapping, Route::HostLink).cargo[Cargo::Weights].value, 2 * allParameters, 1e-6);
    }

    void stagesRunInTheirOrder() {
        const Estimate result = estimateWith({"job=grpo", "rl.reference=true"});
        const std::vector<Stretch> parts = timelineOf(result).parts;
        QVERIFY(std::ranges::is_sorted(parts, {}, &Stretch::stage));
        QVERIFY(std::ranges::count(parts, StageKind::Reference, &Stretch::stage) > 0);
    }

    void activationsGrowForwardAndGradientsBackward() {
        const Scenario scenario =
            scenarioWith({"training.method=full", "training.software=trl", "training.accumulation=1"});
        const std::vector<MemoryAtTime> course = memoryCourseOf(scenario, estimate(scenario));
        const auto at = [&course](Moment moment, MemoryPart part) {
            return std::ranges::find(course, moment, &MemoryAtTime::moment)->parts[part].value;
        };
        QVERIFY(at(Moment::Start, MemoryPart::Activations) < 1 && at(Moment::Update, MemoryPart::Activations) < 1);
        QVERIFY(at(Moment::Loss, MemoryPart::Activations) > at(Moment::BackwardEnd, MemoryPart::Activations));
        QVERIFY(at(Moment::Start, MemoryPart::Gradients) < 1);
        COMPARE_NEAR(at(Moment::Update, MemoryPart::Gradients), at(Moment::Update, MemoryPart::Weights), 1e-6);
    }

    void theCacheGrowsWithEachToken() {
        const Scenario scenario =
            scenarioWith({"job=generation", "generation.batch=4", "generation.prompt=1000", "generation.output=3000"});
        const std::vector<MemoryAtTime> course = memoryCourseOf(scenario, estimate(scenario));
        QCOMPARE(course.front().parts[MemoryPart::Cache].value, 0);
        COMPARE_NEAR(course.at(course.size() - 2).parts[MemoryPart::Cache].value, 4 * 1000 * cachePerToken, 1e-9);
        COMPARE_NEAR(course.back().parts[MemoryPart::Cache].value, 4 * 4000 * cachePerToken, 1e-9);
    }

    void mfuCountsOnlyTheModelsOwnWorkAndTheSpeedAllOfIt() {
        const double tokens = 4 * 2048;
        const double attention = 3.5 * 4 * 1024 * 4096 * 32 * tokens; // two matmuls forward and five back, half masked
        const double useful = 6 * matmulParameters * tokens + attention;
        for (const char* more :
             {"training.checkpointing=none", "training.checkpointing=full", "training.optimizer=muon"}) {
            const Estimate result = estimateWith({"training.method=full", more});
            const auto value = [&result](const char* key) { return findScalarResult(key).get(result).value(); };
            COMPARE_NEAR(value("mfu"), useful / result.stepTime.value / 125e12, 0.01);
            COMPARE_NEAR(value("flops_per_s"), total(result, &Operation::flops) / result.stepTime.value, 1e-9);
            COMPARE_NEAR(value("flops_per_byte") * value("bus_bytes"), total(result, &Operation::flops), 1e-9);
        }
    }
};

QTEST_APPLESS_MAIN(StepPicturesTest)
#include "step_pictures_test.moc"
