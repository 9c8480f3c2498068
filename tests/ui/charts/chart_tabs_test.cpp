#include "tests/support/core/near.h"
#include "ui/charts/chart_tab.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"
#include "ui/theme/theme.h"

#include <QTest>
#include <QToolButton>
#include <QUndoStack>

using namespace ridgepoint;

namespace {

template <ChartTab* (*makeTab)(Document&)>
struct Rig {
    Rig() {
        tab->resize(800, 560);
        tab->show();
    }

    const Panel& panel(std::size_t index = 0) const { return view.chart().panels.at(index); }

    QPoint dotOf(int entry, Group group) const {
        const MarkTag tag{entry, static_cast<int>(group)};
        return view.positionOf(std::ranges::find(panel().dots, tag, &Dot::tag)->at);
    }

    void moveTo(QPoint pixel, Qt::MouseButtons held = {}) const {
        QMouseEvent event(QEvent::MouseMove, pixel, view.mapToGlobal(pixel), Qt::NoButton, held, {});
        QCoreApplication::sendEvent(&view, &event);
    }

    void drag(QPoint from, QPoint to) const {
        QTest::mousePress(&view, Qt::LeftButton, {}, from);
        moveTo((from + to) / 2, Qt::LeftButton);
        moveTo(to, Qt::LeftButton);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
    }

    void scroll(QPoint pixel, int notches) const {
        QWheelEvent event(pixel, view.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &event);
    }

    Document document{defaultWorkspace()};
    std::unique_ptr<ChartTab> tab{makeTab(document)};
    ChartView& view = tab->view();
};

} // namespace

class ChartTabsTest : public QObject {
    Q_OBJECT

private slots:
    void hoverGivesValues() {
        const Rig<makeRooflineTab> rig;
        rig.moveTo(rig.dotOf(0, Group::Loss));
        QVERIFY(rig.view.shownHoverText().startsWith("DGX Spark · Loss\n"));
        QVERIFY(rig.view.shownHoverText().contains("Memory-bound: left of the FP32 ridge"));
        rig.moveTo({2, 2});
        QCOMPARE(rig.view.shownHoverText(), "");
    }

    void clickSelectsTheDotAndItsScenario() {
        const Rig<makeRooflineTab> rig;
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, rig.dotOf(1, Group::Matmuls));
        QCOMPARE(rig.document.workspace().view.selected, 1U);
        QVERIFY(rig.document.selectedGroup() == Group::Matmuls);
        QCOMPARE(std::ranges::count(rig.panel().dots, true, &Dot::selected), 1);
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void draggingTheSlopeChangesBandwidthAsOneStep() {
        const Rig<makeRooflineTab> rig;
        rig.drag(rig.view.positionOf({10, 2.73}), rig.view.positionOf({10, 8}));
        COMPARE_NEAR(rig.document.selectedScenario().hardware.bandwidthGbS, 800, 0.03);
        QVERIFY(!rig.view.isZoomed() && !rig.document.isInGesture());
        QCOMPARE(rig.document.undoStack().count(), 1);
        rig.document.undoStack().undo();
        QVERIFY(rig.document.workspace() == defaultWorkspace());
    }

    void draggingAFlatRoofChangesThatDevicesPeak() {
        const Rig<makeRooflineTab> rig;
        rig.drag(rig.view.positionOf({6000, 989}), rig.view.positionOf({6000, 1500}));
        const Workspace& workspace = rig.document.workspace();
        COMPARE_NEAR(*workspace.entries[1].scenario.hardware.peakTflops[Precision::Bf16], 1500, 0.03);
        QVERIFY(workspace.entries[0] == defaultWorkspace().entries[0]);
    }

    void zoomPanAndReset() {
        Rig<makeRooflineTab> rig;
        const ChartPoint empty{300, 1};
        const QPoint before = rig.view.positionOf(empty);
        const QPoint dot = rig.dotOf(0, Group::Loss);
        rig.scroll(before, 3);
        QVERIFY((rig.view.positionOf(empty) - before).manhattanLength() <= 2);
        QVERIFY(rig.dotOf(0, Group::Loss).x() < dot.x() - 50);
        rig.drag(before, before + QPoint(-40, -30));
        QVERIFY((rig.view.positionOf(empty) - before - QPoint(-40, -30)).manhattanLength() <= 2);

        rig.document.editSelected("edit", [](Scenario& scenario) { scenario.training.microBatch = 2; });
        QVERIFY(rig.view.isZoomed());
        rig.document.undoStack().undo();
        QTest::mouseClick(rig.view.findChild<QToolButton*>("resetZoom"), Qt::LeftButton);
        QCOMPARE(rig.dotOf(0, Group::Loss), dot);
    }

    void worksByKeyboardAlone() {
        const Rig<makeRooflineTab> rig;
        QTest::keyClick(&rig.view, Qt::Key_Right);
        QTest::keyClick(&rig.view, Qt::Key_Down);
        QVERIFY(rig.view.shownHoverText().startsWith("GH200"));
        QTest::keyClick(&rig.view, Qt::Key_Return);
        QCOMPARE(rig.document.workspace().view.selected, 1U);
        QVERIFY(rig.document.selectedGroup().has_value());
        QVERIFY(rig.view.shownHoverText().startsWith("GH200"));
        QTest::keyClick(&rig.view, Qt::Key_Plus);
        QVERIFY(rig.view.isZoomed());
        QTest::keyClick(&rig.view, Qt::Key_0);
        QVERIFY(!rig.view.isZoomed());
    }

    void timeRowSelectsItsOperation() {
        const Rig<makeTimeTab> rig;
        QCOMPARE(rig.panel(2).rows.at(0).label, "Matmuls");
        QTest::mouseClick(&rig.view, Qt::LeftButton, {}, rig.view.positionOf({0.1, 0}, 2));
        QVERIFY(rig.document.selectedGroup() == Group::Matmuls);
    }

    void hiddenTabWaitsUntilItIsShown() {
        Rig<makeMemoryTab> rig;
        rig.tab->hide();
        rig.document.editSelected("edit", [](Scenario& scenario) { scenario.training.microBatch = 512; });
        QVERIFY(!rig.panel().rows.at(0).note.ends_with("too much"));
        rig.tab->show();
        QVERIFY(rig.panel().rows.at(0).note.ends_with("too much"));
    }

    void followsThePalette() {
        Rig<makeRooflineTab> rig;
        for (const QPalette& palette : {darkPalette(), lightPalette()}) {
            rig.tab->setPalette(palette);
            QCOMPARE(rig.view.grab().toImage().pixelColor(1, 1), palette.color(QPalette::Base));
        }
    }
};

QTEST_MAIN(ChartTabsTest)
#include "chart_tabs_test.moc"
