#include "core/accuracy/evidence.h"
#include "core/charts/chart_hits.h"
#include "core/charts/memory_chart.h"
#include "core/charts/roofs.h"
#include "core/charts/shown_scenarios.h"
#include "core/charts/sweep_chart.h"
#include "core/report/figure.h"
#include "core/settings/setting_table.h"
#include "tests/support/core/near.h"
#include "tests/support/core/workspaces.h"

#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

Panel firstPanel(const Workspace& workspace, Tab tab) {
    return Figure(workspace, tab).chart().panels.at(0);
}

/// Throws if there is none.
template <typename Mark>
Mark labelled(const std::vector<Mark>& marks, const std::string& label) {
    return marks.at(static_cast<std::size_t>(std::ranges::find(marks, label, &Mark::label) - marks.begin()));
}

Workspace showingAll(Workspace workspace) {
    workspace.view.charts[Tab::Roofline].showAll(true);
    return workspace;
}

Workspace sweeping(std::vector<std::string> vary) {
    Workspace workspace = workspaceWith({{}});
    workspace.view.sweep.vary = std::move(vary);
    return workspace;
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void aCellKeepsItsPlaceThroughACoarseView() {
        const auto mapOf = [](const std::vector<double>& centres) {
            Chart chart;
            chart.panels.emplace_back().cells = {centres, centres,
                                                 std::vector<double>(centres.size() * centres.size())};
            return chart;
        };
        const Chart whole = mapOf({1, 2, 3, 4});
        const Chart coarse = mapOf({1, 4});
        const ChartHit nearby = findAgain(whole, coarse, {.kind = MarkKind::Cell, .point = 2 * 4 + 1}).value();
        QCOMPARE(nearby.point, 1 * 2 + 0);
        QCOMPARE(findAgain(coarse, whole, nearby)->point, 2 * 4 + 1);
    }

    void roofsFollowTheDatasheets() {
        const Panel panel = firstPanel(showingAll(defaultWorkspace()), Tab::Roofline);
        const ChartPoint ridge = labelled(panel.dots, "ridge 458").at;
        COMPARE_NEAR(ridge.x, 125e12 / 273e9, 1e-9);
        COMPARE_NEAR(ridge.y, 125, 1e-9);
        QVERIFY(labelled(panel.lines, "DGX Spark · 273 GB/s").points.back() == ridge);
        QVERIFY(labelled(panel.lines, "BF16 125 TFLOP/s").points.front() == ridge);
        COMPARE_NEAR(labelled(panel.lines, "FP4 500").points.front().x, 500e12 / 273e9, 1e-9);
        COMPARE_NEAR(labelled(panel.dots, "ridge 247").at.y, 989, 1e-9);
        QCOMPARE(panel.regions.size(), 2U);
    }

    void opensWithTheRoofsInUseAndAFewDots() {
        const Panel opening = firstPanel(defaultWorkspace(), Tab::Roofline);
        QCOMPARE(opening.lines.size(), 4U); // a slope and a peak for each device
        QCOMPARE(std::ranges::count(opening.dots, DotStyle::Filled, &Dot::style), 4);
        const Panel narrow = firstPanel(workspaceWith({{"training.precision=fp4"}}), Tab::Roofline);
        QCOMPARE(std::ranges::count(narrow.lines, "BF16 125", &Line::label), 1); // attention runs under it
        QCOMPARE(std::ranges::count(narrow.lines, "FP8 250", &Line::label), 0);
        const Panel asked = Figure(defaultWorkspace(), Tab::Roofline, Group::Loss).chart().panels.at(0);
        QCOMPARE(std::ranges::count(asked.dots, "scenario1.loss", [](const Dot& dot) { return dot.name.key; }), 1);
    }

    void oneJobOnTwoDevicesHasItsMemoryDrawnOnce() {
        const Workspace workspace = workspaceWith({{}, {"hardware=gh200"}});
        QCOMPARE(Figure(workspace, Tab::Memory).chart().panels.size(), 2U);
        const Chart course = Figure(workspace, Tab::MemoryTimeline).chart();
        QCOMPARE(course.panels.size(), 1U);
        QVERIFY(course.panels[0].title.ends_with("DGX Spark, GH200"));
        QCOMPARE(course.panels[0].rules.size(), 2U);
    }

    void everyExportNamesItsHardware() {
        Workspace workspace = workspaceWith({{"name=A", "cluster.devices=2"}, {"name=B", "cluster.devices=2"}});
        for (const Tab chart : allCharts) {
            QVERIFY(Figure(workspace, chart).chart().subtitle.starts_with("2 × DGX Spark"));
        }
        workspace = workspaceWith({{"name=A"}, {"name=B", "hardware=gh200"}, {"hardware=b200"}});
        QVERIFY(Figure(workspace, Tab::Time).chart().footer.starts_with("Hardware — A: DGX Spark; B: GH200."));
    }

    void aSweepOverDevicesJoinsNoneOfThem() {
        const Panel panel = firstPanel(sweeping({"hardware=dgx-spark,gh200,b200"}), Tab::Sweep);
        QVERIFY(!panel.lines.at(0).isJoined && panel.lines.at(0).endLabel.empty());
    }

    void allRoofsAreInTheUnitOfTheAxis() {
        const Panel panel = firstPanel(workspaceWith({{"hardware=b200"}}), Tab::Roofline);
        QCOMPARE(labelled(panel.lines, "BF16 2,250 TFLOP/s").shortLabel, "BF16 2,250");
    }

    void scenariosOnOneDeviceShareItsRoof() {
        const Panel panel = firstPanel(workspaceWith({{}, {"training.micro_batch=1"}}), Tab::Roofline);
        QCOMPARE(std::ranges::count(panel.dots, "ridge 458", &Dot::label), 1);
        QCOMPARE(std::ranges::count(panel.dots, DotStyle::Ringed, &Dot::style), 2);
    }

    void dotsGrowWithTheirTime() {
        const Workspace workspace = showingAll(workspaceWith({{}}));
        const Panel panel = firstPanel(workspace, Tab::Roofline);
        std::map<double, double> sizeByTime;
        for (const WorkTotal& work : groupTotals(estimate(workspace.selected()))) {
            const auto dot = std::ranges::find(panel.dots, MarkTag{0, static_cast<int>(*work.group)}, &Dot::tag);
            QCOMPARE(dot != panel.dots.end(), work.hasDot());
            if (work.hasDot()) {
                COMPARE_NEAR(dot->at.x, work.flops.value / work.busBytes.value, 1e-9);
                COMPARE_NEAR(dot->at.y, work.flops.value / work.seconds.value / 1e12, 1e-9);
                sizeByTime[work.seconds.value] = dot->size;
            }
        }
        QVERIFY(sizeByTime.size() > 5);
        QVERIFY(std::ranges::is_sorted(sizeByTime, {}, [](const auto& entry) { return entry.second; }));
    }

    void arrowsLeadFromTheBaseline() {
        Workspace workspace = defaultWorkspace();
        workspace.view.baseline = 1;
        const Panel panel = firstPanel(workspace, Tab::Roofline);
        const auto arrow = std::ranges::find(panel.arrows, Emphasis::Normal, &Arrow::emphasis);
        QVERIFY(arrow != panel.arrows.end());
        QVERIFY(arrow->from == labelled(panel.dots, "GH200").at);
        QVERIFY(arrow->to == labelled(panel.dots, "DGX Spark").at);
    }

    void hiddenScenariosAreLeftOut() {
        Workspace workspace = defaultWorkspace();
        workspace.entries[0].visible = false;
        const Panel roofline = firstPanel(workspace, Tab::Roofline);
        QVERIFY(std::ranges::none_of(roofline.dots, [](const Dot& dot) { return dot.tag.series == 0; }));
        QCOMPARE(firstPanel(workspace, Tab::Time).rows.size(), 1U);
        QCOMPARE(firstPanel(workspace, Tab::Memory).rows.at(0).label, "GH200");
    }

    void draggedRoofPassesThroughThePointer() {
        Workspace workspace = workspaceWith({{"sharing.bandwidth=0.5", "sharing.compute=0.25"}});
        dragRoof(workspace, {0, -1}, {10, 5}); // 5 TFLOP/s at 10 FLOP/byte is 500 GB/s, half of the device's
        QCOMPARE(workspace.selected().hardware.bandwidthGbS, 1000);
        dragRoof(workspace, {0, static_cast<int>(Precision::Fp8)}, {1e4, 100.01});
        QCOMPARE(workspace.selected().hardware.peakTflops[Precision::Fp8], 400);
        QCOMPARE(workspace.selected().hardware.peakTflops[Precision::Bf16], 125);
        dragRoof(workspace, {0, -1}, {1e-30, 1e30});
        QCOMPARE(workspace.selected().hardware.bandwidthGbS, findSetting("hardware.bandwidth_gb_s").maximum);
    }

    void timeBarsAddUpAndShowCommunication() {
        const Workspace workspace =
            workspaceWith({{"training.method=full", "cluster.devices=2", "cluster.sharding=zero3"}});
        const Estimate result = estimate(workspace.selected());
        const Chart chart = Figure(workspace, Tab::Time).chart();
        QCOMPARE(chart.panels.at(0).rows.at(0).bars.at(0).to, result.trainingTime.value);
        QCOMPARE(chart.panels.at(0).rows.at(0).whisker->high, likelyRange(workspace.selected(), result).high.value);
        COMPARE_NEAR(chart.panels.at(1).rows.at(0).bars.back().to, 1, 1e-3);
        double seconds = 0;
        for (const BarRow& row : chart.panels.at(2).rows) {
            seconds += row.bars.back().to;
        }
        COMPARE_NEAR(seconds, result.stepTime.value, 1e-3);
        const BarRow communication = labelled(chart.panels.at(2).rows, "Communication");
        QCOMPARE(std::ranges::count(communication.bars, limitInk(Limit::Link), &Bar::ink), 1);
    }

    void memorySaysByHowMuchItMisses() {
        Estimate result;
        result.memory.parts[MemoryPart::Weights] = 90 * gibibyte;
        result.memory.parts[MemoryPart::Activations] = 30 * gibibyte;
        result.memory.peak = 120 * gibibyte;
        result.memory.reserved = 125 * gibibyte;
        result.memory.capacity = 100 * gibibyte;
        const BarRow row = memoryChart(workspaceWith({{}}), {&result, 1}).panels.at(0).rows.at(0);
        QCOMPARE(row.note, "25 GiB too much");
        QCOMPARE(row.capacity, 100);
        QCOMPARE(row.bars.size(), 3U);
        QCOMPARE(row.bars[1].from, 90);
        QCOMPARE(row.bars[2].to, 125);
    }

    void memoryWarnsOfLoading() {
        Estimate result;
        result.memory.reserved = 70 * gibibyte;
        result.memory.loading = 130 * gibibyte;
        result.memory.capacity = 100 * gibibyte;
        result.memory.fits = true;
        const Panel panel = memoryChart(workspaceWith({{}}), {&result, 1}).panels.at(0);
        QCOMPARE(panel.rows.at(0).note, "70 GiB of 100 GiB");
        QCOMPARE(labelled(panel.rows, "while loading").bars.at(0).to, 130);
    }

    void sweepDashesWhatDoesNotFit() {
        // At two bytes a weight, 100B parameters are 186 GiB.
        const Panel panel = firstPanel(sweeping({"model.parameters=1B,2B,100B,200B"}), Tab::Sweep);
        const auto drawn = [&](LineStyle style) {
            QString pattern;
            for (const ChartPoint& point : std::ranges::find(panel.lines, style, &Line::style)->points) {
                pattern += std::isfinite(point.y) ? '#' : '.';
            }
            return pattern;
        };
        QCOMPARE(panel.lines.size(), 2U);
        QCOMPARE(drawn(LineStyle::Solid), "##..");
        QCOMPARE(drawn(LineStyle::Dashed), ".###");
    }

    void sweepLabelsAChangeOfLimit() {
        const Workspace workspace = sweeping({"hardware.bandwidth_gb_s=10..10000/64log"});
        QVERIFY(std::ranges::any_of(firstPanel(workspace, Tab::Sweep).dots,
                                    [](const Dot& dot) { return dot.label.starts_with("limited by compute"); }));
        const ChartHit hit{.kind = MarkKind::LinePoint, .tag = {0}, .point = 0};
        QVERIFY(describeSweepHit(computeSweep(workspace), hit).find("10 GB/s") != std::string::npos);
    }

    void heatMapBorderLiesWhereBothLimitsTakeEqualTime() {
        const Workspace workspace =
            sweeping({"hardware.bandwidth_gb_s=10..10000/48log", "training.micro_batch=1..64/64"});
        const Panel panel = firstPanel(workspace, Tab::Sweep);
        const ChartPoint border = panel.lines.at(0).points.front();
        Scenario there = workspace.selected();
        there.hardware.bandwidthGbS = border.x;
        there.training.microBatch = std::llround(border.y);
        const Estimate result = estimate(there);
        COMPARE_NEAR(result.timeShare[Limit::Bandwidth], result.timeShare[Limit::Compute], 0.02);
        QCOMPARE(panel.cells->hatched.front(), 0);
        QCOMPARE(panel.cells->hatched.back(), 1);
    }

    void borderBetweenCategoriesFollowsTheCellEdge() {
        // At 10 GB/s every precision waits on memory, and at 10 TB/s none does.
        const Panel panel =
            firstPanel(sweeping({"hardware.bandwidth_gb_s=10,10000", "training.precision=bf16,fp8"}), Tab::Sweep);
        QCOMPARE(panel.lines.size(), 1U);
        for (const ChartPoint& point : panel.lines[0].points) {
            COMPARE_NEAR(point.x, std::sqrt(10.0 * 10000), 0.03);
        }
    }

    void compareGivesRatiosToTheBaseline() {
        const Panel panel =
            firstPanel(workspaceWith({{"training.tokens=8192000"}, {"training.tokens=16384000"}}), Tab::Compare);
        COMPARE_NEAR(panel.rows.at(1).bars.at(0).to, 2 * panel.rows.at(0).bars.at(0).to, 1e-9);
        QVERIFY(panel.rows.at(1).note.ends_with(" · 2x slower"));
        const Panel shorter =
            firstPanel(workspaceWith({{"training.tokens=16384000"}, {"training.tokens=4096000"}}), Tab::Compare);
        QVERIFY(shorter.rows.at(1).note.ends_with(" · 4x faster"));
    }
};

QTEST_APPLESS_MAIN(ChartsTest)
#include "charts_test.moc"
