#include "tests/support/ui/chart_rig.h"
#include "tests/support/ui/find_widget.h"

#include <QInputDialog>
#include <QMenu>
#include <QToolButton>
#include <QUndoStack>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

struct EditorRig : ChartRig {
    using ChartRig::ChartRig;

    const ChartEdits& edits() const { return document.workspace().view.charts[tab.chart()]; }

    void choose(QPoint where, const QString& item) {
        emit view.customContextMenuRequested(where);
        auto& menu = findWidget<QMenu>(view, "chartMenu");
        findWidget<QAction>(menu, item).trigger();
        delete &menu;
    }

    void answer(const QString& text) const {
        auto* dialog = view.findChild<QInputDialog*>();
        dialog->setTextValue(text);
        dialog->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// The first pixel, in steps of three, at which the pointer would take hold of this.
    QPoint find(LabelGrab::Part part, const std::string& key = {}) const {
        for (int pixel = 0; pixel < view.width() * view.height() / 3; pixel += 3) {
            const QPoint place(pixel % view.width(), pixel / view.width() * 3);
            if (const auto label = view.spotAt(place).label; label && label->part == part && label->key == key) {
                return place;
            }
        }
        throw std::runtime_error("There is no such label.");
    }
};

} // namespace

class ChartEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aDraggedLabelStaysWithItsDotAndUndoesAsOneStep() {
        EditorRig rig(Tab::Roofline);
        const auto fromDot = [&rig] {
            return rig.find(LabelGrab::Part::Label, "scenario1.adapters") - rig.dotOf(0, Group::Adapters);
        };
        const QPoint before = fromDot();
        const QPoint start = rig.dotOf(0, Group::Adapters) + before;
        rig.drag(start, start + QPoint(30, 60));
        QVERIFY((fromDot() - before - QPoint(30, 60)).manhattanLength() <= 7);
        QVERIFY(!rig.view.isZoomed());
        QCOMPARE(rig.document.undoStack().count(), 1);
        rig.document.editSelected({}, [](Scenario& scenario) { scenario.hardware.bandwidthGbS = 400; });
        QVERIFY((fromDot() - before - QPoint(30, 60)).manhattanLength() <= 10);
        rig.document.undoStack().setIndex(0);
        QVERIFY(rig.edits() == ChartEdits());
    }

    void aNoteIsAddedMovedRewrittenAndRemoved() {
        EditorRig rig(Tab::Roofline);
        rig.choose(rig.dotOf(0, Group::Adapters), "addNote");
        rig.answer(" Slow <here> ");
        QCOMPARE(rig.edits().notes.at(0).text, "Slow <here>");
        QCOMPARE(rig.edits().notes[0].mark, "scenario1.adapters");

        rig.drag(rig.dotOf(0, Group::Adapters), rig.view.positionOf({100, 1}));
        QVERIFY((rig.view.positionOf(rig.edits().notes[0].at) - rig.view.positionOf({100, 1})).manhattanLength() <= 2);
        QCOMPARE(rig.edits().notes[0].mark, "");
        QTest::mouseDClick(&rig.view, Qt::LeftButton, {}, rig.find(LabelGrab::Part::Note));
        rig.answer("Faster");
        QCOMPARE(rig.edits().notes.at(0).text, "Faster");
        rig.choose(rig.find(LabelGrab::Part::Note), "removeNote");
        QVERIFY(rig.edits().notes.empty());
        QCOMPARE(rig.document.undoStack().count(), 4);
    }

    void theMenuSwitchesDotsRoofsAndPanels() {
        EditorRig roofline(Tab::Roofline);
        const std::size_t dots = roofline.panel().dots.size();
        roofline.choose(roofline.dotOf(0, Group::Adapters), "hideDot");
        QCOMPARE(roofline.panel().dots.size(), dots - 1);
        roofline.choose({5, 5}, "roof.fp4");
        QCOMPARE(std::ranges::count(roofline.panel().lines, "FP4 500", &Line::label), 1);
        roofline.choose({5, 5}, "resetChart");
        QCOMPARE(roofline.panel().dots.size(), dots);

        EditorRig time(Tab::Time);
        time.choose({5, 5}, "run");
        QCOMPARE(time.panel().key, "limits");
    }

    void aKeptZoomBecomesTheRangeOfTheAxes() {
        EditorRig rig(Tab::Roofline);
        rig.scroll(rig.view.positionOf({300, 50}), 4);
        const QPoint zoomed = rig.dotOf(0, Group::Matmuls);
        rig.choose({5, 5}, "keepZoom");
        QVERIFY(!rig.view.isZoomed() && rig.edits().ranges.x && rig.edits().ranges.y);
        QVERIFY((rig.dotOf(0, Group::Matmuls) - zoomed).manhattanLength() <= 2);
        findWidget<QToolButton>(rig.view, "resetZoom").click();
        QVERIFY(rig.edits() == ChartEdits());
    }
};

QTEST_MAIN(ChartEditorTest)
#include "chart_editor_test.moc"
