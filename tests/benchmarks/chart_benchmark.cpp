// Runs on the platform of QT_QPA_PLATFORM, or offscreen. Every case has eight scenarios.
#include "core/charts/roofline_chart.h"
#include "tests/support/core/workspaces.h"
#include "ui/charts/chart_view.h"
#include "ui/export/export_bytes.h"

#include <QApplication>
#include <QWheelEvent>
#include <benchmark/benchmark.h>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// Builds the chart, lays it out and paints it, after this many notches of zoom on the Spark's ridge.
void rooflineRepaint(benchmark::State& state) {
    const Workspace workspace = crowdedWorkspace();
    const std::vector<Estimate> estimates = estimateAll(workspace);
    ChartView view;
    view.resize(900, 600);
    view.setChart(rooflineChart(workspace, estimates));
    view.show();
    QCoreApplication::processEvents();
    for (int notch = 0; notch < state.range(); ++notch) {
        const QPointF ridge = view.positionOf({125 / 0.273, 125});
        QWheelEvent wheel(ridge, ridge, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
    }
    while (state.KeepRunning()) {
        view.setChart(rooflineChart(workspace, estimates, {.interactive = true}));
        view.repaint();
    }
}

/// At the largest of the named sizes. The sweep is a 256x256 heat map.
void chartExport(benchmark::State& state, ExportFormat format) {
    Workspace workspace = crowdedWorkspace();
    workspace.view.sweep.vary = {"hardware.bandwidth_gb_s=50..8000/256log", "model.parameters=100M..400B/256log"};
    const Tab chart = allCharts.at(static_cast<std::size_t>(state.range()));
    state.SetLabel(std::string(chartIds[chart]));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(chartBytes(Figure(workspace, chart), {format, parsePaperSize("slide", defaultDpi)}));
    }
}

void reportExport(benchmark::State& state, ExportFormat format) {
    const Workspace workspace = crowdedWorkspace();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(reportBytes(workspace, format));
    }
}

void inMilliseconds(benchmark::internal::Benchmark* run) {
    run->UseRealTime()->Unit(benchmark::kMillisecond);
}

void forEachChart(benchmark::internal::Benchmark* run) {
    inMilliseconds(run->DenseRange(0, allCharts.size() - 1));
}

BENCHMARK(rooflineRepaint)->Arg(0)->Arg(10)->Arg(31)->Apply(inMilliseconds); // 31 notches magnify 1,000 times
BENCHMARK_CAPTURE(chartExport, png, ExportFormat::Png)->Apply(forEachChart);
BENCHMARK_CAPTURE(chartExport, pdf, ExportFormat::Pdf)->Apply(forEachChart);
BENCHMARK_CAPTURE(chartExport, svg, ExportFormat::Svg)->Apply(forEachChart);
BENCHMARK_CAPTURE(chartExport, csv, ExportFormat::Csv)->Apply(forEachChart);
BENCHMARK_CAPTURE(reportExport, pdf, ExportFormat::Pdf)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(reportExport, html, ExportFormat::Html)->Apply(inMilliseconds);

} // namespace

int main(int argc, char* argv[]) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
