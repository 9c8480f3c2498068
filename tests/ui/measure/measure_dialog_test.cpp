#include "tests/support/ui/find_widget.h"
#include "tests/support/ui/user_folders.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"
#include "ui/files/device_library.h"
#include "ui/measure/measure_dialog.h"

#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

using namespace ridgepoint;
using test::findWidget;

namespace {

constexpr int patienceMs = 60'000;

QPointer<MeasureDialog> startMeasuring(Document& document, std::size_t passes) {
    auto* dialog = new MeasureDialog(document, nullptr,
                                     {.passes = passes, .roofRun{0.002}, .dotRun{0.002}, .arrays = 4 * mebibyte});
    dialog->show();
    findWidget<QPushButton>(*dialog, "start").click();
    return dialog;
}

} // namespace

class MeasureDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theResultIsPlottedAndBecomesADevice() {
        Document document(defaultWorkspace());
        const Device before = document.selectedScenario().hardware;
        const QPointer<MeasureDialog> dialog = startMeasuring(document, 2);
        auto& use = findWidget<QPushButton>(*dialog, "use");
        QVERIFY(!use.isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(use.isEnabled(), patienceMs);
        QVERIFY(findWidget<QLabel>(*dialog, "details").text().contains("best of 2 runs"));
        QVERIFY(findWidget<ChartView>(*dialog, "chart").chart().panels.front().dots.size() >= 11);

        use.click();
        const Device measured = document.selectedScenario().hardware;
        QVERIFY(measured.base.empty() && measured.peakTflops[Precision::Fp32] > 0);
        QCOMPARE(savedDevices(), std::vector{measured});
        QTRY_VERIFY(dialog.isNull());
        document.undoStack().undo();
        QCOMPARE(document.selectedScenario().hardware, before);
    }

    void showsProgressAndCanBeCancelled() {
        Document document(defaultWorkspace());
        const QPointer<MeasureDialog> dialog = startMeasuring(document, 1'000'000);
        auto& progress = findWidget<QProgressBar>(*dialog, "progress");
        QTRY_VERIFY_WITH_TIMEOUT(progress.isVisible() && progress.value() > 0, patienceMs);
        findWidget<QPushButton>(*dialog, "cancel").click();
        QTRY_VERIFY_WITH_TIMEOUT(findWidget<QPushButton>(*dialog, "start").isEnabled(), patienceMs);
        QVERIFY(!findWidget<QPushButton>(*dialog, "use").isEnabled());
        delete dialog;
    }

    void closingEndsTheMeasurement() {
        Document document(defaultWorkspace());
        const QPointer<MeasureDialog> dialog = startMeasuring(document, 1'000'000);
        QTest::keyClick(dialog, Qt::Key_Escape);
        QTRY_VERIFY(dialog.isNull());
        QCOMPARE(document.undoStack().count(), 0);
    }

private:
    test::UserFolders m_folders;
};

QTEST_MAIN(MeasureDialogTest)
#include "measure_dialog_test.moc"
