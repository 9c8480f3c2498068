#include "ui/accuracy/accuracy_dialog.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"

#include <QTest>
#include <QTreeWidget>

using namespace ridgepoint;

class AccuracyDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aClickLoadsARunBesideTheUsersScenarios() {
        Document document(defaultWorkspace());
        AccuracyDialog dialog(document);
        dialog.show();
        auto* table = dialog.findChild<QTreeWidget*>("runs");
        QCOMPARE(table->topLevelItemCount(), 423);
        QCOMPARE(dialog.findChild<ChartView*>()->chart().panels.at(0).dots.size(), 420); // three have no speed

        for (const int row : {2, 5}) {
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                              table->visualItemRect(table->topLevelItem(row)).center());
            QVERIFY(document.selectedScenario() == publishedRuns().at(row).scenario);
        }
        QCOMPARE(document.workspace().entries.size(), 3);
        QVERIFY(document.workspace().entries.front() == defaultWorkspace().entries.front());
    }

    void showsTheRunsNearestToTheJob() {
        Document document(defaultWorkspace());
        AccuracyDialog dialog(document, nullptr, AccuracyDialog::Scope::Nearest);
        dialog.show();
        auto* table = dialog.findChild<QTreeWidget*>("runs");
        const QTreeWidgetItem* first = table->topLevelItem(0);
        QVERIFY(first->text(0).startsWith("Llama 3.1 8B, LoRA"));
        QCOMPARE(first->text(5), "DGX Spark");
        QVERIFY(first->text(1).endsWith("tokens/s") && first->text(2).endsWith("tokens/s"));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(first).center());
        QCOMPARE(document.selectedScenario().training.kernels, Kernels::Fused);
        QCOMPARE(document.selectedScenario().training.averageSequence, 305);
    }
};

QTEST_MAIN(AccuracyDialogTest)
#include "accuracy_dialog_test.moc"
