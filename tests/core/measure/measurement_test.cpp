#include "core/base/system.h"
#include "core/files/scenario_file.h"
#include "core/measure/measurement.h"
#include "core/measure/measurement_report.h"
#include "tests/support/core/near.h"
#include "tests/support/kernel_check.h"

#include <future>

using namespace ridgepoint;

namespace {

const MeasuringPlan briefPlan{.passes = 2, .roofRun{0.002}, .dotRun{0.002}, .arrays = 4 * mebibyte};

/// 200 GFLOP/s, and a triad of 5 GFLOP/s at 1/6 FLOP/byte, which is 30 GB/s.
Measurement example() {
    return {.processor = "Example CPU",
            .instructions = "NEON",
            .threads = 4,
            .memory = 16 * gibibyte,
            .registers{.rates = {{190e9}, {200e9}}},
            .kernels{{Intensity{1.0 / 6}, {{5e9}, {4.5e9}}}, {Intensity{20}, {{150e9}, {120e9}}}}};
}

} // namespace

class MeasurementTest : public QObject {
    Q_OBJECT

private slots:
    void everyKernelDoesTheArithmeticThatIsCounted() {
        for (const Kernel& kernel : availableKernels()) {
            QVERIFY2(test::computesTheRightValues(kernel), kernel.instructions);
        }
    }

    void runsEveryKernelInEveryPass() {
        Progress progress;
        const Measurement measurement = measureThisComputer(progress, briefPlan).value();
        QCOMPARE(progress.done.load(), progress.total.load());
        QCOMPARE(measurement.threads, allowedProcessors().size());
        QCOMPARE(measurement.registers.rates.size(), 2U);
        double intensity = 2.0 / 12;
        for (const Runs& kernel : measurement.kernels) {
            QCOMPARE(kernel.intensity.value, intensity);
            QCOMPARE(kernel.rates.size(), 2U);
            QVERIFY(kernel.worst().value > 0);
            intensity *= 2;
        }
    }

    void stopsWhenCancelled() {
        MeasuringPlan endless = briefPlan;
        endless.passes = 1'000'000;
        Progress progress;
        auto work = std::async(std::launch::async, [&] { return measureThisComputer(progress, endless); });
        const bool started = QTest::qWaitFor([&] { return progress.done > 0; }, 60'000);
        progress.cancelled = true;
        QVERIFY(started);
        QVERIFY(!work.get());
    }

    void takesTheBestRunAndReportsTheSpread() {
        COMPARE_NEAR(example().bandwidth().value, 30e9, 1e-12);
        QCOMPARE(measurementHeadline(example()), "Peak 200 GFLOP/s · bandwidth 30 GB/s · ridge 6.67 FLOP/byte");
        const QString details = measurementDetails(example()).c_str();
        QVERIFY2(details.contains("5% lower for the peak, and 10% lower for the bandwidth"), qPrintable(details));
        const QString table = QString(kernelTable(example()).c_str()).simplified();
        QVERIFY2(table.contains("20 FLOP/byte 150 GFLOP/s 75% 20% Compute-bound"), qPrintable(table));
    }

    void warnsOfABusyComputer() {
        Measurement measurement = example();
        QVERIFY(measurementWarning(measurement).empty());
        measurement.registers.rates.push_back({100e9});
        QVERIFY(!measurementWarning(measurement).empty());
    }

    void plotsEachKernelAtItsBestRun() {
        const Dot last = measurementChart(example()).panels.front().dots.back();
        QCOMPARE(last.at, (ChartPoint{20, 0.15}));
    }

    void itsJsonReadsBackAsTheDevice() {
        const Device device = readDevice(writeMeasurement(example()));
        QCOMPARE(device, measuredDevice(example()));
        QCOMPARE(device.name, "Example CPU");
        QCOMPARE(device.peakTflops[Precision::Fp32], 0.2);
        QCOMPARE(device.bandwidthGbS, 30.0);
        QCOMPARE(device.memoryGib, 16.0);
    }
};

QTEST_GUILESS_MAIN(MeasurementTest)
#include "measurement_test.moc"
