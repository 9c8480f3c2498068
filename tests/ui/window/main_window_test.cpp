#include "core/explain/arithmetic.h"
#include "core/explain/warnings.h"
#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/analysis/advice_panel.h"
#include "ui/charts/chart_view.h"
#include "ui/forms/setting_row.h"
#include "ui/window/scenario_chip.h"
#include "ui/window/workbench.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr std::array allTabs{Tab::Roofline, Tab::Time, Tab::Memory, Tab::Sweep, Tab::Compare};

QWidget& currentPage(const WindowRig& rig) {
    QCoreApplication::processEvents();
    return *rig.find<QTabWidget>("chartTabs").currentWidget();
}

ChartView& currentChart(const WindowRig& rig) {
    return *currentPage(rig).findChild<ChartView*>();
}

QString visibleText(const QWidget& root) {
    QStringList lines;
    for (const QLabel* label : root.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join('\n');
}

QList<QWidget*> tabStops(const WindowRig& rig) {
    QList<QWidget*> stops;
    rig.find<QWidget>("addScenario").setFocus();
    while (!stops.contains(QApplication::focusWidget())) {
        stops << QApplication::focusWidget();
        QTest::keyClick(stops.last(), Qt::Key_Tab);
    }
    return stops;
}

QStringList namelessTabStops(const WindowRig& rig) {
    QStringList nameless;
    for (QWidget* stop : tabStops(rig)) {
        if (QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty()) {
            nameless << stop->metaObject()->className() + (' ' + stop->objectName());
        }
    }
    return nameless;
}

class Shouting : public QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* text, const char* /*note*/, int /*count*/) const override {
        return QByteArrayView(text) == QByteArrayView("&File") || QByteArrayView(text) == QByteArrayView("Show all")
                   ? QString(text).toUpper()
                   : QString();
    }
};

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aLongNameGetsAWholeRow() {
        const WindowRig rig;
        const auto sideBySide = [&] {
            QCoreApplication::processEvents();
            return rig.find<QWidget>("scenario0").y() == rig.find<QWidget>("scenario1").y();
        };
        QVERIFY(sideBySide());
        rig.document().editSelected({}, [](Scenario& scenario) { scenario.name = "The Spark in the lab, with LoRA"; });
        QTRY_VERIFY(!sideBySide());
    }

    void unitsStayWithTheirNumbersButCopyAsPlainText() {
        const WindowRig rig;
        QVERIFY(rig.find<QLabel>("verdictSummary").text().contains("\u00a0h)"));
        QVERIFY(!rig.find<QLabel>("verdictSummary").accessibleName().contains(QChar::Nbsp));
    }

    void opensOnTheQuestionWithBothMachinesDrawn() {
        const WindowRig rig;
        const QString verdict = visibleText(rig.find<QWidget>("verdict"));
        for (const char* words : {"DGX Spark", "Llama 3.1 8B", "100M tokens", "tokens/s", "memory", "GH200"}) {
            QVERIFY2(verdict.contains(words), words);
        }
        QVERIFY(rig.headline().startsWith("Fits"));
        QVERIFY(rig.find<QLabel>("verdictScope").text().contains("PPO"));
        const std::vector<Dot>& dots = currentChart(rig).chart().panels.front().dots;
        for (const int entry : {0, 1}) {
            QVERIFY(std::ranges::any_of(dots, [entry](const Dot& dot) { return dot.tag == MarkTag{entry, -1}; }));
        }
    }

    void aControlChangesEveryChart_data() {
        QTest::addColumn<Tab>("tab");
        for (const Tab tab : allTabs) {
            QTest::addRow("tab %d", static_cast<int>(tab)) << tab;
        }
    }

    void aControlChangesEveryChart() {
        QFETCH(Tab, tab);
        const WindowRig rig;
        rig.window().showTab(tab);
        const QString headline = rig.headline();
        const QImage before = currentPage(rig).grab().toImage();
        rig.choose("training.method", "full");
        QVERIFY(rig.headline() != headline);
        QTRY_VERIFY(currentPage(rig).grab().toImage() != before);
    }

    void saysWhenTheJobDoesNotFit() {
        const WindowRig rig;
        rig.choose("model", "llama-3.1-405b");
        QVERIFY(rig.headline().startsWith("Does not fit"));
        QVERIFY(!rig.find<ScenarioChip>("scenario0").face().fits);
    }

    void showsEveryWarningOnRequest() {
        const WindowRig rig;
        rig.choose("model", "mixtral-8x7b");
        rig.choose("training.precision", "fp4");
        rig.type("training.sequence", "1M");
        rig.type("cluster.devices", "2");
        rig.click("moreWarnings");
        const std::vector<Warning> expected = warnings(rig.scenario(0), rig.document().selectedEstimate());
        QVERIFY(expected.size() > 2);
        for (const Warning& warning : expected) {
            QVERIFY(visibleText(rig.find<QWidget>("verdict")).contains(QString::fromStdString(warning.sentence)));
        }
    }

    void aClickedDotShowsItsArithmetic() {
        const WindowRig rig;
        rig.click("charts.showAll");
        ChartView& chart = currentChart(rig);
        const std::vector<Dot>& dots = chart.chart().panels.front().dots;
        const auto loss = std::ranges::find(dots, MarkTag{0, static_cast<int>(Group::Loss)}, &Dot::tag);
        QTest::mouseClick(rig.window().windowHandle(), Qt::LeftButton, {},
                          chart.mapTo(&rig.window(), chart.positionOf(loss->at)));
        QCOMPARE(rig.document().selectedGroup(), Group::Loss);
        const Arithmetic expected = explainArithmetic(rig.scenario(0), rig.document().selectedEstimate(), Group::Loss);
        QVERIFY(visibleText(rig.find<QWidget>("why")).contains(QString::fromStdString(expected.lines.front().sum)));
    }

    void holdsUpToEightScenarios() {
        const WindowRig rig;
        for (int press = 0; press < 10; ++press) {
            QTest::keyClick(&rig.window(), Qt::Key_D, Qt::ControlModifier);
        }
        QCOMPARE(rig.workspace().entries.size(), 8U);
        QVERIFY(rig.find<QWidget>("scenario7").isVisible());
        QVERIFY(!rig.find<QWidget>("addScenario").isEnabled());
        for (int press = 0; press < 10; ++press) {
            QTest::keyClick(&rig.find<QWidget>("scenario0"), Qt::Key_Delete);
        }
        QCOMPARE(rig.workspace().entries.size(), 1U);
        QVERIFY(!rig.find<QWidget>("scenario1").isVisible());
    }

    void aDuplicateIsEditedAlone() {
        const WindowRig rig;
        rig.trigger("duplicateScenario");
        rig.choose("model", "gpt2");
        QCOMPARE(rig.scenario(0).model.name, "llama-3.1-8b");
        QCOMPARE(rig.scenario(1).model.name, "gpt2");
        rig.trigger("copyModelToAll");
        QCOMPARE(rig.scenario(0).model.name, "gpt2");
        QCOMPARE(rig.scenario(2).model.name, "gpt2");
    }

    void renamesHidesAndRebasesWithUndo() {
        const WindowRig rig;
        const DialogAnswers answers({enter("<b>R&D</b>")});
        rig.click("scenario1");
        rig.trigger("renameScenario");
        const auto& chip = rig.find<ScenarioChip>("scenario1");
        QCOMPARE(chip.face().label, "<b>R&D</b>");
        QVERIFY(chip.toolTip().contains("&lt;b&gt;R&amp;D"));
        QCOMPARE(rig.find<QLabel>("verdictSubject").textFormat(), Qt::PlainText);

        rig.trigger("showScenario");
        QVERIFY(!chip.face().inCharts);
        rig.trigger("makeBaseline");
        QVERIFY(chip.face().baseline);
        for (int step = 0; step < 3; ++step) {
            rig.trigger("undo");
        }
        QCOMPARE(rig.workspace().entries, defaultWorkspace().entries);
        QCOMPARE(rig.workspace().view.baseline, 0U);
    }

    void putsTheJobOnOtherDevices() {
        const WindowRig rig;
        rig.choose("model", "qwen3-0.6b");
        rig.itemsOf("addScenarioMenu");
        rig.trigger("add.DGX GH200");
        QCOMPARE(rig.scenario(2).model.name, "qwen3-0.6b");
        QCOMPARE(rig.scenario(2).cluster.devices, 256);
        rig.trigger("everyDevice");
        QSet<QString> devices;
        for (const WorkspaceEntry& entry : rig.workspace().entries) {
            devices << QString::fromStdString(entry.scenario.hardware.base);
        }
        QCOMPARE(devices.size(), 8);
    }

    void worksByKeyboardAlone() {
        const WindowRig rig;
        const QList<QWidget*> stops = tabStops(rig);
        const auto place = [&](const QString& name) { return stops.indexOf(&rig.find<QWidget>(name)); };
        QVERIFY(place("scenario0") >= 0);
        QVERIFY(place("hardware") > place("scenario0"));
        QVERIFY(place("training.micro_batch") > place("model"));
        QVERIFY(place("rooflineChart") > place("training.micro_batch"));
        QVERIFY(place("whyGroup") > place("rooflineChart"));

        rig.find<QWidget>("scenario0").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QCOMPARE(rig.workspace().view.selected, 1U);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(rig.workspace().view.tab, Tab::Memory);
    }

    void everyTabStopHasAnAccessibleName() {
        const WindowRig rig;
        for (const Tab tab : allTabs) {
            rig.window().showTab(tab);
            QCoreApplication::processEvents();
            QTRY_COMPARE(namelessTabStops(rig), QStringList());
        }
    }

    void noShortcutIsUsedTwice() {
        const WindowRig rig;
        QSet<QKeySequence> used;
        QSet<QKeySequence> ofRows; // each row of the advice has them, while it has the focus
        for (const QAction* action : rig.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!used.contains(keys), qPrintable(keys.toString()));
                (action->shortcutContext() == Qt::WidgetShortcut ? ofRows : used) << keys;
            }
        }
        QVERIFY(!used.intersects(ofRows));
        QVERIFY(used.contains(QKeySequence("Ctrl+S")));
    }

    void fitsASmallScreenEvenWithLargeType() {
        const WindowRig rig;
        const int usualType = rig.window().fontMetrics().height();
        rig.trigger("everyDevice");
        rig.trigger("present");
        for (const Tab tab : allTabs) {
            rig.window().showTab(tab);
            QVERIFY(currentPage(rig).width() > 700);
            QCOMPARE(rig.window().size(), QSize(1280, 720));
        }
        QVERIFY(rig.window().fontMetrics().height() > usualType * 1.35);
        QVERIFY(rig.find<QLabel>("verdictHeadline").fontMetrics().height() > usualType * 2);
        rig.trigger("present");
        QTRY_COMPARE(rig.window().fontMetrics().height(), usualType);
        QVERIFY(rig.find<QWidget>("why").isVisible());
    }

    void theThemeReachesTheCharts() {
        const WindowRig rig;
        rig.trigger("darkTheme");
        QVERIFY(currentChart(rig).grab().toImage().pixelColor(1, 1).lightness() < 64);
        rig.trigger("lightTheme");
        QVERIFY(currentChart(rig).grab().toImage().pixelColor(1, 1).lightness() > 192);
    }

    void remembersItsLayout() {
        WindowRig rig;
        rig.window().resize(760, 560);
        rig.control("training.lora_targets");
        for (const char* action : {"darkTheme", "showSide", "largerType", "present"}) {
            rig.trigger(action);
        }
        QVERIFY(rig.window().close());
        rig.restart();
        QCOMPARE(rig.window().size(), QSize(760, 560));
        QVERIFY(isDark(rig.window().palette()));
        QVERIFY(!rig.find<QWidget>("why").isVisible());
        QVERIFY(rig.find<QWidget>("training.lora_targets").isVisible());
        QCOMPARE(rig.window().arrangement().textPercent, 110);
        QVERIFY(!rig.window().isPresenting());
    }

    void highlightsAControlWhereItCanBeSeen() {
        const WindowRig rig;
        rig.window().highlightSettings({"sharing.bandwidth"});
        const auto& row = rig.find<SettingRow>("sharing.bandwidth.row");
        QVERIFY(row.isHighlighted());
        QTRY_VERIFY(!row.control().visibleRegion().isEmpty());
        rig.window().highlightSettings({});
        QVERIFY(!row.isHighlighted() && !row.isVisible());
    }

    void aGuestPanelTakesThePlaceOfTheAdvice() {
        const WindowRig rig;
        const auto& advice = *rig.window().findChild<AdvicePanel*>();
        auto guest = std::make_unique<QLabel>("A lesson");
        rig.window().workbench().showGuest(guest.get());
        QTRY_VERIFY(guest->isVisible());
        QVERIFY(!advice.isVisible());
        guest.reset();
        QTRY_VERIFY(advice.isVisible());
    }

    void aToolOpensOnce() {
        const WindowRig rig;
        rig.trigger("checkRate");
        rig.trigger("checkRate");
        QCOMPARE(rig.window().findChildren<QDialog*>().size(), 1);
    }

    void givesABorrowedWorkspaceBackWithItsHistory() {
        const WindowRig rig;
        rig.type("training.micro_batch", "8");
        const Workspace own = rig.workspace();
        rig.document().borrow(defaultWorkspace());
        rig.choose("model", "gpt2");
        QCOMPARE(rig.document().ownWorkspace(), own);
        rig.document().giveBack();
        QCOMPARE(rig.workspace(), own);
        rig.trigger("undo");
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }

    void aLanguageChangeRebuildsTheTextAndKeepsTheWork() {
        const WindowRig rig;
        rig.type("training.lora_rank", "8");
        const QSignalSpy rebuilt(&rig.window(), &MainWindow::rebuilt);
        Shouting translator;
        QCoreApplication::installTranslator(&translator);
        QTRY_COMPARE(rebuilt.size(), 1);
        QCOMPARE(rig.find<QMenu>("fileMenu").title(), "&FILE");
        QCOMPARE(rig.find<QAbstractButton>("charts.showAll").text(), "SHOW ALL");
        QTRY_VERIFY(rig.find<QWidget>("training.lora_rank").isVisible());
        QTest::keyClick(&rig.window(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.workspace(), defaultWorkspace());
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
