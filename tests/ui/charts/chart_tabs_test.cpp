#include "tests/support/core/near.h"
#include "tests/support/ui/chart_rig.h"
#include "ui/charts/chart_pair.h"
#include "ui/theme/theme.h"

#include <QTest>
#include <QToolButton>
#include <QUndoStack>

using namespace ridgepoint;
using namespace ridgepoint::test;

class ChartTabsTest : public QObject {
    Q_OBJECT

private slots:
    void hoverGivesValues() {
        ChartRig rig(Tab::Roofline);
        rig.moveTo(rig.dotOf(0, Group::Elementwise));
        QVERIFY(rig.view.shownHoverText().startsWith("DGX Spark · Norms and activations\n"));
        QVERIFY(rig.view.shownHoverText().contains("Memory-bound: left of the FP32 ridge"));
        rig.moveTo({2, 2});
        QCOMPARE(rig.view.shownHoverText(), "");
    }

    void clickSelectsTheDotAndItsScenario() {
        ChartRig rig(Tab::Roofline);
        rig.document.edit({}, [](Workspace& workspace) { workspace.view.charts[Tab::Roofline].showAll(true); });
        rig.document.undoStack().clear();
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, rig.dotOf(1, Group::Matmuls));
        QCOMPARE(rig.document.workspace().view.selected, 1U);
        QVERIFY(rig.document.selectedGroup() == Group::Matmuls);
        QCOMPARE(std::ranges::count(rig.panel().dots, true, &Dot::selected), 1);
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void draggingTheSlopeChangesBandwidthAsOneStep() {
        ChartRig rig(Tab::Roofline);
        rig.drag(rig.view.positionOf({10, 2.73}), rig.view.positionOf({10, 8}));
        COMPARE_NEAR(rig.document.selectedScenario().hardware.bandwidthGbS, 800, 0.03);
        QVERIFY(!rig.view.isZoomed() && !rig.document.isInGesture());
        QCOMPARE(rig.document.undoStack().count(), 1);
        rig.document.undoStack().undo();
        QVERIFY(rig.document.workspace() == defaultWorkspace());
    }

    void draggingAFlatRoofChangesThatDevicesPeak() {
        ChartRig rig(Tab::Roofline);
        rig.drag(rig.view.positionOf({6000, 989}), rig.view.positionOf({6000, 1500}));
        const Workspace& workspace = rig.document.workspace();
        COMPARE_NEAR(*workspace.entries[1].scenario.hardware.peakTflops[Precision::Bf16], 1500, 0.03);
        QVERIFY(workspace.entries[0] == defaultWorkspace().entries[0]);
    }

    void zoomPanAndReset() {
        ChartRig rig(Tab::Roofline);
        const ChartPoint empty{300, 1};
        const QPoint before = rig.view.positionOf(empty);
        const QPoint dot = rig.dotOf(0, Group::Elementwise);
        rig.scroll(before, 3);
        QVERIFY((rig.view.positionOf(empty) - before).manhattanLength() <= 2);
        QVERIFY(rig.dotOf(0, Group::Elementwise).x() < dot.x() - 50);
        rig.drag(before, before + QPoint(-40, -30));
        QVERIFY((rig.view.positionOf(empty) - before - QPoint(-40, -30)).manhattanLength() <= 2);

        rig.document.editSelected("edit", [](Scenario& scenario) { scenario.training.microBatch = 2; });
        QVERIFY(rig.view.isZoomed());
        rig.document.undoStack().undo();
        QTest::mouseClick(rig.view.findChild<QToolButton*>("resetZoom"), Qt::LeftButton);
        QCOMPARE(rig.dotOf(0, Group::Elementwise), dot);
    }

    void worksByKeyboardAlone() {
        ChartRig rig(Tab::Roofline);
        QTest::keyClick(&rig.view, Qt::Key_Right);
        QTest::keyClick(&rig.view, Qt::Key_Down);
        QTest::keyClick(&rig.view, Qt::Key_Right);
        QVERIFY(rig.view.shownHoverText().startsWith("GH200"));
        QTest::keyClick(&rig.view, Qt::Key_Return);
        QCOMPARE(rig.document.workspace().view.selected, 1U);
        QVERIFY(rig.view.shownHoverText().startsWith("GH200"));
        QTest::keyClick(&rig.view, Qt::Key_Plus);
        QVERIFY(rig.view.isZoomed());
        QTest::keyClick(&rig.view, Qt::Key_0);
        QVERIFY(!rig.view.isZoomed());
    }

    void timeRowSelectsItsOperation() {
        ChartRig rig(Tab::Time);
        QCOMPARE(rig.panel(2).rows.at(0).label, "Matmuls");
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, rig.view.positionOf({0.1, 0}, 2));
        QVERIFY(rig.document.selectedGroup() == Group::Matmuls);
    }

    void timelineZoomsFromTheStepToALayerOnOneScale() {
        ChartRig rig(Tab::Timeline);
        const auto barNamed = [&rig](const std::string& label) {
            const std::vector<Bar>& bars = rig.panel().rows.at(0).bars;
            const Bar& bar =
                bars.at(static_cast<std::size_t>(std::ranges::find(bars, label, &Bar::label) - bars.begin()));
            return rig.view.positionOf({(bar.from + bar.to) / 2, 0});
        };
        QTest::mouseDClick(&rig.view, Qt::LeftButton, {}, barNamed("Forward, 32 layers"));
        QTest::mouseDClick(&rig.view, Qt::LeftButton, {}, barNamed("Layer 16"));
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, barNamed("MLP input matmuls"));
        QVERIFY(rig.document.selectedGroup() == Group::Matmuls);
        QCOMPARE(rig.view.positionOf({1, 0}, 0).x(), rig.view.positionOf({1, 0}, 1).x());
        QVERIFY(rig.document.workspaceAsSeen().view.charts[Tab::Timeline].ranges.x.has_value());
    }

    void aBandOfMemoryAndAPipeSayWhatTheyHold() {
        ChartRig memory(Tab::MemoryTimeline);
        memory.moveTo(memory.view.positionOf({0.1, 3}));
        QVERIFY(memory.view.shownHoverText().startsWith("DGX Spark · Weights\nAt the peak: 15 GiB"));
        ChartRig flow(Tab::Flow);
        QTest::keyClick(&flow.view, Qt::Key_Right);
        QVERIFY(flow.view.shownHoverText().startsWith("DGX Spark · Memory bus\nBandwidth: 273 GB/s"));
    }

    void aClickOnAnOperationShowsItsFlow() {
        ChartRig rig(Tab::Flow);
        const std::vector<BarRow>& rows = rig.panel(2).rows;
        const auto row = static_cast<double>(std::ranges::find(rows, "Matmuls", &BarRow::label) - rows.begin());
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, rig.view.positionOf({1e9, row}, 2));
        QVERIFY(rig.panel(0).title.starts_with("DGX Spark · Matmuls"));
        QVERIFY(rig.panel(1).title.starts_with("GH200 · Matmuls"));
    }

    void aTallPageShowsBothOfItsCharts() {
        Document document(defaultWorkspace());
        ChartPair pair(document, Tab::Time, Tab::Timeline);
        const auto shown = [&pair] {
            return std::ranges::count(pair.findChildren<ChartView*>(), true, &QWidget::isVisible);
        };
        pair.resize(700, 500);
        pair.show();
        QCOMPARE(shown(), 1);
        document.changeView([](View& view) { view.tab = Tab::Timeline; });
        QVERIFY(pair.findChild<ChartView*>("timelineChart")->isVisible());
        pair.resize(1200, 900);
        QCOMPARE(shown(), 2);
    }

    void hiddenTabWaitsUntilItIsShown() {
        ChartRig rig(Tab::Memory);
        rig.tab.hide();
        rig.document.editSelected("edit", [](Scenario& scenario) { scenario.training.microBatch = 512; });
        QVERIFY(!rig.panel().rows.at(0).note.ends_with("too much"));
        rig.tab.show();
        QVERIFY(rig.panel().rows.at(0).note.ends_with("too much"));
    }

    void followsThePalette() {
        ChartRig rig(Tab::Roofline);
        for (const QPalette& palette : {darkPalette(), lightPalette()}) {
            rig.tab.setPalette(palette);
            QCOMPARE(rig.view.grab().toImage().pixelColor(1, 1), palette.color(QPalette::Base));
        }
    }
};

QTEST_MAIN(ChartTabsTest)
#include "chart_tabs_test.moc"
