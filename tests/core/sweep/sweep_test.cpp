#include "core/settings/setting_table.h"
#include "core/sweep/sweep.h"
#include "core/sweep/sweep_views.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

using namespace ridgepoint;
using test::scenarioWith;

namespace {

QList<double> positions(const SweepAxis& axis) {
    QList<double> all;
    for (std::size_t index = 0; index < axis.size(); ++index) {
        all << axis.position(index);
    }
    return all;
}

Workspace sweeping(const std::string& result, const std::vector<std::string>& vary) {
    Workspace workspace = test::workspaceWith({{}, {"hardware=gh200"}});
    workspace.view.sweep = {result, vary};
    return workspace;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void readsListsAndRanges_data() {
        QTest::addColumn<QString>("vary");
        QTest::addColumn<QList<double>>("values");
        QTest::newRow("list") << "training.sequence=512,1024, 2048" << QList<double>{512, 1024, 2048};
        QTest::newRow("linear") << "hardware.bandwidth_gb_s=100..400/4" << QList<double>{100, 200, 300, 400};
        QTest::newRow("falling") << "sharing.compute=1..0.5/3" << QList<double>{1, 0.75, 0.5};
        QTest::newRow("geometric") << "model.parameters=1B..100B/3log" << QList<double>{1e9, 1e10, 1e11};
        QTest::newRow("whole") << "training.micro_batch=1..10/3log" << QList<double>{1, 3, 10};
        QTest::newRow("units") << "hardware.bandwidth_gb_s=500 GB/s..1 TB/s/2" << QList<double>{500, 1000};
    }

    void readsListsAndRanges() {
        QFETCH(QString, vary);
        QFETCH(QList<double>, values);
        QCOMPARE(positions(SweepAxis(vary.toStdString())), values);
    }

    void refusesBadAxes_data() {
        QTest::addColumn<QStringList>("vary");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QStringList& vary, const char* cause) {
            QTest::newRow(qPrintable(vary.join(' '))) << vary << QString(cause);
        };
        row({"training.micro_batch"}, "KEY=A,B,C");
        row({"training.micro_bach=1,2"}, "training.micro_batch");
        row({"training.micro_batch=1,,2"}, "missing");
        row({"training.micro_batch=1..8"}, "number of points");
        row({"training.micro_batch=1..8/2.5"}, "whole number");
        row({"training.micro_batch=1..8/1"}, "both ends");
        row({"training.micro_batch=0..8/2"}, "training.micro_batch");
        row({"training.sequence=1,024..4,096/2"}, "Commas");
        row({"training.sparsity=0..0.5/3log"}, "above zero");
        row({"training.precision=bf16..fp8/2"}, "not a number");
        row({"training.epochs=1,2", "training.epochs=3"}, "twice");
        row({"training.epochs=1..2/1e30"}, "10,000,000");
        row({"training.epochs=1..2/5000", "sharing.compute=0.5..1/2001"}, "10,005,000");
    }

    void refusesBadAxes() {
        QFETCH(QStringList, vary);
        QFETCH(QString, cause);
        std::vector<std::string> texts;
        std::ranges::transform(vary, std::back_inserter(texts), &QString::toStdString);
        VERIFY_MENTIONS(test::inputErrorOf([&] { parseSweepAxes(texts); }), cause);
    }

    void chartsEachWholeNumberOnceAndRising() {
        QCOMPARE(positions(SweepAxis("training.micro_batch=4..1/50").forChart()), (QList<double>{1, 2, 3, 4}));
    }

    void appliesAPresetBeforeItsSettings() {
        const std::vector axes{SweepAxis("hardware.bandwidth_gb_s=123"), SweepAxis("hardware=gh200")};
        const Scenario scenario = scenarioAt(scenarioWith({}), axes, std::array<std::size_t, 2>{});
        QCOMPARE(scenario.hardware.base, "gh200");
        QCOMPARE(scenario.hardware.bandwidthGbS, 123.0);
    }

    void drawsALinePerVisibleScenario() {
        Workspace workspace = sweeping("steps", {"training.micro_batch=1,2,64"});
        QCOMPARE(std::get<LineSweep>(computeSweep(workspace)).lines.size(), 2);
        workspace.entries[1].visible = false;
        const auto sweep = std::get<LineSweep>(computeSweep(workspace));
        QCOMPARE(sweep.lines.size(), 1);
        COMPARE_NEAR(sweep.lines[0].points[1].value, 1e8 / (2 * 2048), 1e-4);
        QVERIFY(sweep.lines[0].points[1].fits && !sweep.lines[0].points[2].fits);
        QCOMPARE(sweep.lines[0].ownPosition, 4.0);
    }

    void leavesAGapWhereSettingsConflict() {
        const auto sweep = std::get<LineSweep>(computeSweep(sweeping("steps", {"cluster.tensor_parallel=1,2"})));
        QVERIFY(sweep.lines[0].points[0].consistent);
        QVERIFY(std::isnan(sweep.lines[0].points[1].value));
    }

    void marksTheSparkAndTheGh200() {
        const auto sweep = std::get<LineSweep>(
            computeSweep(sweeping("training_seconds", {"hardware.bandwidth_gb_s=50..20000/96log"})));
        QCOMPARE(sweep.marks.size(), 2);
        QCOMPARE(sweep.marks[0].position, 273.0);
        QCOMPARE(sweep.marks[1].position, 4000.0);
    }

    // For a time of 1 + 1000/b, doubling b gains 10% where the slope 1000/(b + 1000) is log2(1.1): at b = 6,270.
    void notesTheNewLimitAndThePlateau() {
        const SweepAxis axis("hardware.bandwidth_gb_s=10..100000/400log");
        std::vector<SweepPoint> points;
        for (const double b : positions(axis)) {
            points.push_back({1 + 1000 / b, 0, b < 1000 ? Limit::Bandwidth : Limit::Compute, true, true});
        }
        const std::vector<SweepNote> notes = sweepNotes(axis, findScalarResult("training_seconds"), points);
        QCOMPARE(notes.size(), 2);
        QCOMPARE(notes[0].kind, SweepNote::Kind::LimitChange);
        COMPARE_NEAR(axis.position(notes[0].index), 1000.0, 0.03);
        COMPARE_NEAR(axis.position(notes[1].index), 6270.0, 0.03);
    }

    void fillsAHeatMapInEitherOrder() {
        const std::string sizes = "model.parameters=1B,2B,3B";
        const std::string batches = "training.micro_batch=1,2";
        const double expected =
            estimate(scenarioWith({"model.parameters=3B", "training.micro_batch=1"})).stepTime.value;
        QCOMPARE(std::get<HeatMap>(computeSweep(sweeping("step_seconds", {sizes, batches}))).at(2, 0).value, expected);
        QCOMPARE(std::get<HeatMap>(computeSweep(sweeping("step_seconds", {batches, sizes}))).at(0, 2).value, expected);
    }

    void aLargeHeatMapHasACoarseViewOfTheSameRanges() {
        const std::string epochs = "training.epochs=1..1000/256";
        const Workspace large = sweeping("steps", {epochs, "training.steps=1..5000/256"});
        const HeatMap coarse = std::get<HeatMap>(coarseHeatMap(large).value());
        QVERIFY(coarse.points.size() < 64UL * 64);
        QCOMPARE(coarse.points.front().value, 1);
        QCOMPARE(coarse.points.back().value, 1000 * 5000);
        QVERIFY(!coarseHeatMap(sweeping("steps", {epochs, "training.steps=1,2"})));
    }

    void adoptsAPoint() {
        Workspace workspace = sweeping("steps", {"training.micro_batch=1,2,3", "training.epochs=5,6"});
        adoptPoint(workspace, computeSweep(workspace), 0, 4);
        QCOMPARE(workspace.selected().training.microBatch, 2);
        QCOMPARE(workspace.selected().training.epochs, 6.0);

        workspace.view.sweep.vary.pop_back();
        adoptPoint(workspace, computeSweep(workspace), 1, 2);
        QCOMPARE(workspace.view.selected, 1);
        QCOMPARE(workspace.selected().training.microBatch, 3);
    }

    void theBaselineKeepsItsMachineButFollowsTheJob() {
        const auto lineOf = [](const Workspace& workspace, std::size_t line) {
            return std::get<LineSweep>(computeSweep(workspace)).lines.at(line).points;
        };
        Workspace workspace =
            test::workspaceWith({{"hardware=gh200", "hardware.rental_usd_per_hour=2"},
                                 {"hardware=gh200", "hardware.rental_usd_per_hour=2", "training.tokens=25M"}});
        workspace.entries[0].scenario.training.tokens = 100e6;
        workspace.view.sweep = {"speedup", {"training.epochs=1,3"}};
        COMPARE_NEAR(lineOf(workspace, 0)[1].value, 1, 1e-12);
        COMPARE_NEAR(lineOf(workspace, 1)[1].value, 4, 1e-12);

        workspace.view.sweep = {"cost_ratio", {"hardware.rental_usd_per_hour=1,6"}};
        COMPARE_NEAR(lineOf(workspace, 0)[1].value, 3, 1e-12);
        COMPARE_NEAR(lineOf(workspace, 1)[0].value, 0.125, 1e-12);
        QCOMPARE(sweepPremises(workspace).rfind("The baseline is GH200", 0), 0U);

        workspace.view.selected = 1;
        for (const bool rentFirst : {true, false}) {
            std::vector<std::string> vary{"hardware.rental_usd_per_hour=1,6", "training.epochs=1,3"};
            std::swap(vary[0], vary[rentFirst ? 0 : 1]);
            workspace.view.sweep.vary = vary;
            COMPARE_NEAR(std::get<HeatMap>(computeSweep(workspace)).at(1, 1).value, 0.75, 1e-12);
        }
    }

    void saysWhatStandsInForEachSize() {
        QCOMPARE(sweepPremises(defaultWorkspace()), "Each size is a Llama-like model, in place of the one chosen.");
        QCOMPARE(sweepPremises(sweeping("steps", {"training.epochs=1,2"})), "");
    }

    void stopsWhenCancelled() {
        Progress progress;
        progress.cancelled = true;
        const auto sweep = std::get<LineSweep>(computeSweep(defaultWorkspace(), &progress));
        QVERIFY(std::ranges::none_of(sweep.lines[0].points, &SweepPoint::consistent));
    }

    void hasValuesForEverySetting() {
        for (const Setting& setting : allSettings()) {
            if (const std::optional<std::string> vary = usualSweep(setting, scenarioWith({}))) {
                const auto sweep = std::get<LineSweep>(computeSweep(sweeping("step_seconds", {*vary})));
                QVERIFY2(sweep.axis.size() > 1, vary->c_str());
                QVERIFY2(std::ranges::any_of(sweep.lines[0].points, &SweepPoint::consistent), vary->c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(SweepTest)
#include "sweep_test.moc"
