#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/ui/find_widget.h"
#include "tests/support/ui/window_rig.h"
#include "ui/analysis/advice_panel.h"
#include "ui/analysis/advice_row.h"
#include "ui/analysis/check_dialog.h"
#include "ui/analysis/compare_panel.h"
#include "ui/analysis/comparison_model.h"
#include "ui/analysis/goal_dialog.h"
#include "ui/analysis/sweep_panel.h"
#include "ui/charts/chart_view.h"

#include <QAbstractItemModelTester>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QTableView>
#include <QUndoStack>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

template <typename Widget>
struct Shown {
    explicit Shown(const std::vector<std::string>& settings = {})
        : document(workspaceWith(settings)), widget(document) {
        widget.setAttribute(Qt::WA_DeleteOnClose, false);
        widget.resize(900, 700);
        widget.show();
    }

    static Workspace workspaceWith(const std::vector<std::string>& settings) {
        Workspace workspace = defaultWorkspace();
        workspace.selected() = scenarioWith(settings);
        workspace.entries.back().scenario.training = workspace.selected().training;
        return workspace;
    }
    void click(const QString& name) { findWidget<QAbstractButton>(widget, name).click(); }
    QString text(const QString& name) { return findWidget<QLabel>(widget, name).text(); }
    ChartView& chart() { return *widget.template findChild<ChartView*>(); }

    Document document;
    Widget widget;
};

AdviceRow* rowStarting(const QWidget& parent, std::string_view change) {
    for (AdviceRow* row : parent.findChildren<AdviceRow*>()) {
        if (row->isVisible() && row->advice().change().starts_with(change)) {
            return row;
        }
    }
    return nullptr;
}

void press(AdviceRow* row, const QString& name) {
    findWidget<QAbstractButton>(*row, name).click();
}

bool plotsAgainst(const ChartView& view, const QString& title) {
    return !view.chart().panels.empty() && QString::fromStdString(view.chart().panels[0].x.title).startsWith(title);
}

QModelIndex cellOf(const QAbstractItemModel& model, const QString& key, int column) {
    return model.match(model.index(0, column), ComparisonModel::keyRole, key, 1, Qt::MatchExactly).value(0);
}

} // namespace

class AnalysisPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestWorkDelivers() {
        LatestJob job;
        JobProgressBar bar(job);
        QSemaphore gate;
        QList<int> delivered;
        std::atomic<bool> sawCancel = false;
        for (int piece = 1; piece <= 3; ++piece) {
            job.start([&, piece](Progress& progress) {
                progress.total = 4;
                progress.done = 1;
                gate.tryAcquire(1, 10'000);
                sawCancel = sawCancel || progress.cancelled;
                return [&, piece] { delivered << piece; };
            });
        }
        QTRY_VERIFY(bar.isVisible() && bar.value() == 25);
        gate.release(2);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(delivered, QList{3});
        QVERIFY(sawCancel && !bar.isVisible());
    }

    void appliesAdviceAsOneUndoStep() {
        Shown<AdvicePanel> shown({"model=llama-3.1-70b"});
        QTRY_VERIFY(rowStarting(shown.widget, "QLoRA"));
        press(rowStarting(shown.widget, "QLoRA"), "advice.apply");
        QVERIFY(shown.document.selectedEstimate().memory.fits);
        QTRY_VERIFY(rowStarting(shown.widget, "Twice the bandwidth"));
        shown.document.undoStack().undo();
        QVERIFY(shown.document.selectedScenario() == scenarioWith({"model=llama-3.1-70b"}));
    }

    void addsAdviceAsAScenario() {
        Shown<AdvicePanel> shown;
        QTRY_VERIFY(rowStarting(shown.widget, "2 × DGX Spark"));
        press(rowStarting(shown.widget, "2 × DGX Spark"), "advice.add");
        QCOMPARE(shown.document.workspace().entries.at(0).scenario.cluster.devices, 1);
        QCOMPARE(shown.document.workspace().entries.at(2).scenario.cluster.devices, 2);
    }

    void adviceShowsOnePairOfButtonsAndKeepsStill() {
        Shown<AdvicePanel> shown;
        QTRY_VERIFY(rowStarting(shown.widget, "GH200"));
        QCoreApplication::processEvents();
        const auto buttons = shown.widget.findChildren<QWidget*>("advice.apply");
        QCOMPARE(std::ranges::count_if(buttons, &QWidget::isVisible), 1);
        AdviceRow* row = rowStarting(shown.widget, "GH200");
        const QRect place = row->geometry();
        QTest::mouseClick(row, Qt::LeftButton);
        QTRY_VERIFY(findWidget<QWidget>(*row, "advice.apply").isVisible());
        QCoreApplication::processEvents();
        QCOMPARE(row->geometry(), place);
        QCOMPARE(shown.document.undoStack().count(), 0);
        QTest::mouseDClick(row, Qt::LeftButton);
        QCOMPARE(shown.document.selectedScenario().hardware.base, "gh200");
    }

    void adviceWorksByKeyboard() {
        Shown<AdvicePanel> shown({"training.software=unsloth"});
        QVERIFY(QTest::qWaitForWindowActive(&shown.widget));
        QTRY_VERIFY(rowStarting(shown.widget, "No checkpointing"));
        AdviceRow* first = rowStarting(shown.widget, "No checkpointing");
        const auto type = [](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        };
        first->setFocus();
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(first);
        QCOMPARE(spoken->role(), QAccessible::ListItem);
        QVERIFY(spoken->text(QAccessible::Name).startsWith("No checkpointing"));
        type(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "use_gradient_checkpointing=False");

        type(Qt::Key_Up);
        type(Qt::Key_Down);
        QVERIFY(rowStarting(shown.widget, "Twice the bandwidth")->hasFocus());
        for (const char* stop : {"advice.add", "advice.apply", "advice.goals"}) {
            type(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), stop);
        }
        rowStarting(shown.widget, "Twice the bandwidth")->setFocus();
        type(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(shown.document.workspace().entries.at(2).scenario.hardware.bandwidthGbS, 546.0);
        QTRY_COMPARE(first->advice().scenario.hardware.bandwidthGbS, 546.0);
        type(Qt::Key_Home);
        type(Qt::Key_Return);
        QCOMPARE(shown.document.selectedScenario().training.checkpointing, Checkpointing::None);
    }

    void aLongSwitchWraps() {
        Shown<AdvicePanel> shown({"training.software=transformers", "model=llama-3.1-70b"});
        QTRY_VERIFY(rowStarting(shown.widget, "QLoRA"));
        const auto& how = findWidget<QLabel>(*rowStarting(shown.widget, "QLoRA"), "advice.how");
        const int narrow = 14 * how.fontMetrics().height();
        QVERIFY(how.fontMetrics().boundingRect(0, 0, narrow, 0, Qt::TextWordWrap, how.text()).width() <= narrow);
    }

    void ignoresStaleAdvice() {
        Shown<AdvicePanel> shown;
        QTRY_VERIFY(rowStarting(shown.widget, "Twice the bandwidth"));
        shown.document.editSelected({}, [](Scenario& scenario) { scenario.training.epochs = 3; });
        press(rowStarting(shown.widget, "Twice the bandwidth"), "advice.apply");
        QCOMPARE(shown.document.selectedScenario().training.epochs, 3.0);
    }

    void answersGoals() {
        Shown<GoalDialog> shown;
        QTRY_VERIFY(rowStarting(shown.widget, "A model of"));
        typeInto(findWidget<QLineEdit>(shown.widget, "goal.deadline"), "soon");
        QTRY_VERIFY(shown.text("advice.summary").contains("not a length of time"));
        typeInto(findWidget<QLineEdit>(shown.widget, "goal.deadline"), "2h");
        QTRY_VERIFY(rowStarting(shown.widget, "A run of"));
        press(rowStarting(shown.widget, "A run of"), "advice.apply");
        COMPARE_NEAR(shown.document.selectedEstimate().trainingTime / hour, 1.99, 0.006);
    }

    void explainsAnImpossibleRate() {
        Shown<CheckDialog> shown({"model=llama-3.2-3b", "training.method=full"});
        auto& rate = findWidget<QLineEdit>(shown.widget, "check.rate");
        typeInto(rate, "82,739");
        QVERIFY(shown.text("check.message").contains("needs a unit"));
        typeInto(rate, "82,739 tokens/s");
        QCOMPARE(shown.text("check.verdict"), "Impossible as described");
        QVERIFY(!findWidget<QPushButton>(shown.widget, "check.calibrate").isEnabled());
        QCOMPARE(shown.chart().chart().panels[0].dots.back().ink.kind, InkKind::Alert);

        shown.click("check.apply");
        QVERIFY(*shown.document.selectedScenario().training.averageSequence < 161); // 125e12 / (6 * 3.21e9 * 40.4)
        QCOMPARE(rate.text(), "40.4 samples/s");
        QVERIFY(shown.text("check.verdict") != "Impossible as described");
    }

    void showsAndRemovesACalibration() {
        Shown<CheckDialog> shown;
        AdvicePanel panel(shown.document);
        panel.show();
        typeInto(findWidget<QLineEdit>(shown.widget, "check.rate"), "900 tokens/s");
        shown.click("check.calibrate");
        COMPARE_NEAR(*shown.document.selectedEstimate().tokensPerSecond, 900.0, 1e-6);
        auto& notice = findWidget<QLabel>(panel, "calibration");
        QVERIFY(notice.isVisible() && notice.text().contains("900 tokens/s"));
        findWidget<QAbstractButton>(panel, "calibration.remove").click();
        QVERIFY(!shown.document.selectedScenario().calibration && !notice.isVisible());
    }

    void applyingAdviceRespectsEditingInAll() {
        for (const bool inAll : {true, false}) {
            Shown<AdvicePanel> shown({"training.software=unsloth"});
            shown.document.setSharesJob(inAll);
            QTRY_VERIFY(rowStarting(shown.widget, "No checkpointing"));
            AdviceRow* row = rowStarting(shown.widget, "No checkpointing");
            QCOMPARE(findWidget<QLabel>(*row, "advice.how").text().remove(QChar(0x200b)),
                     "use_gradient_checkpointing=False");
            press(row, "advice.apply");
            const auto& entries = shown.document.workspace().entries;
            QCOMPARE(entries[0].scenario.training.checkpointing, Checkpointing::None);
            QCOMPARE(entries[1].scenario.training == entries[0].scenario.training, inAll);
            QCOMPARE(entries[1].scenario.hardware.base, "gh200");
        }
    }

    void sweepsInOneClickAndAdoptsAPoint() {
        Shown<SweepPanel> shown;
        shown.click("sweep.speed_by_batch");
        QTRY_VERIFY(plotsAgainst(shown.chart(), "Micro-batch"));
        const Estimate onGh200 = estimateWith({"hardware=gh200", "training.micro_batch=2"});
        shown.widget.grab();
        QTest::mouseClick(shown.widget.windowHandle(), Qt::LeftButton, {},
                          shown.chart().mapToParent(shown.chart().positionOf({2, *onGh200.tokensPerSecond})));
        QCOMPARE(shown.document.workspace().view.selected, 1);
        QCOMPARE(shown.document.selectedScenario().training.microBatch, 2);
        QCOMPARE(shown.document.workspace().entries[0].scenario.training.microBatch, 2); // they share their job

        shown.click("sweep.bandwidth_by_size");
        QTRY_VERIFY(shown.chart().chart().panels[0].cells);
    }

    void aLargeHeatMapEndsUpWhole() {
        Shown<SweepPanel> shown;
        shown.document.changeView([](View& view) {
            view.sweep.vary = {"training.epochs=1..101/101", "training.steps=1..102/102"};
        });
        const std::vector<Panel>& panels = shown.chart().chart().panels;
        QTRY_VERIFY(!panels.empty() && panels[0].cells && panels[0].cells->values.size() == 101UL * 102);
    }

    void keepsTheSweepWhenARangeIsBad() {
        Shown<SweepPanel> shown;
        QTRY_VERIFY(plotsAgainst(shown.chart(), "Model size"));
        typeInto(findWidget<QLineEdit>(shown.widget, "sweep.x.to"), "5T");
        QVERIFY(shown.text("sweep.note").contains("model.parameters"));
        QVERIFY(shown.document.workspace().view.sweep == SweepView());
        typeInto(findWidget<QLineEdit>(shown.widget, "sweep.x.to"), "1T");
        QCOMPARE(SweepAxis(shown.document.workspace().view.sweep.vary[0]).range()->to, 1e12);
    }

    void editsPricesInTheTable() {
        Shown<ComparePanel> shown;
        QAbstractItemModel& model = *findWidget<QTableView>(shown.widget, "compare.table").model();
        const QAbstractItemModelTester tester(&model);
        QVERIFY(!model.setData(cellOf(model, "training_seconds", 1), "1"));
        QVERIFY(!model.setData(cellOf(model, "hardware.rental_usd_per_hour", 1), "cheap"));
        QVERIFY(shown.text("compare.note").contains("cheap"));
        QVERIFY(model.setData(cellOf(model, "hardware.rental_usd_per_hour", 1), "10"));
        const Estimate& rented = shown.document.estimates()[1];
        COMPARE_NEAR(*rented.costUsd, 10 * (rented.trainingTime / hour), 1e-9);

        shown.click("compare.every_device");
        QCOMPARE(model.columnCount(), 8);
        shown.click("compare.bars");
        QCOMPARE(shown.chart().chart().panels.at(0).rows.size(), 8);
    }

    void answersBuyOrRent() {
        Shown<ComparePanel> shown;
        shown.click("compare.payback");
        QCOMPARE(shown.document.workspace().view.tab, Tab::Payback);
        QVERIFY(shown.text("payback.answer").startsWith("In nonstop use"));

        QTest::keyClicks(&findWidget<QAbstractSpinBox>(shown.widget, "payback.runs"), "10\r");
        QCOMPARE(shown.document.workspace().entries[1].scenario.costs.runsPerMonth, 10.0);
        QVERIFY(shown.text("payback.answer").startsWith("At 10 runs a month"));

        auto& spark = findWidget<QComboBox>(shown.widget, "payback.payment0");
        emit spark.activated(spark.findText("Already own: DGX Spark"));
        QVERIFY(shown.text("payback.answer").contains("DGX Spark (already owned) costs least"));

        shown.click("compare.payback");
        QVERIFY(findWidget<QTableView>(shown.widget, "compare.table").isVisible());
    }
};

QTEST_MAIN(AnalysisPanelsTest)
#include "analysis_panels_test.moc"
