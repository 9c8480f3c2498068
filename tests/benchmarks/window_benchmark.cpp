// Runs on the platform of QT_QPA_PLATFORM, or offscreen. Set QT_SCALE_FACTOR=2 for the figures at 2x scale.
#include "tests/support/ui/window_rig.h"
#include "ui/analysis/sweep_panel.h"
#include "ui/charts/chart_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QSlider>
#include <benchmark/benchmark.h>

#include <algorithm>

#include <unistd.h>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr auto firstChartFlag = "--first-chart";

class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(QWidget& widget) { widget.installEventFilter(this); }

    /// Until the widget has been painted once more, and with it all else that changed.
    void waitForPaint() {
        m_painted = false;
        while (!m_painted) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents); // spinning would take a sweep's core
        }
        QCoreApplication::processEvents();
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        m_painted |= event->type() == QEvent::Paint;
        return false;
    }

    bool m_painted = false;
};

/// To and fro along a slider, never twice in one place.
int sweepingPosition(const QSlider& slider, int move) {
    const int span = slider.maximum();
    return std::abs(move * 7 % (2 * span) - span);
}

double residentMegabytes() {
    QFile pages("/proc/self/statm");
    const double resident = pages.open(QIODevice::ReadOnly) ? pages.readAll().split(' ').value(1).toDouble() : 0;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// At 1280x720, and with an argument of 1 at 1920x1080, where a page may show two charts.
void sliderMove(benchmark::State& state, const char* key, Tab tab, const char* job = "supervised") {
    const WindowRig rig;
    rig.choose("job", job);
    rig.trigger("everyDevice");
    if (state.range() > 0) {
        rig.window().resize(1920, 1080);
    }
    rig.window().showTab(tab);
    QCoreApplication::processEvents();
    auto& slider = rig.find<QSlider>(QString(key) + ".slider");
    PaintWatcher paints(slider);
    std::vector<double> milliseconds;
    slider.setSliderDown(true);
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        slider.setValue(sweepingPosition(slider, static_cast<int>(milliseconds.size())));
        paints.waitForPaint();
        milliseconds.push_back(clock.nsecsElapsed() / 1e6);
    }
    slider.setSliderDown(false);
    std::ranges::sort(milliseconds);
    state.counters["p95_ms"] = milliseconds[milliseconds.size() * 95 / 100];
    state.counters["scale"] = rig.window().devicePixelRatio();
}

/// From an edit until a 256x256 heat map is painted: coarsely, and then whole.
void heatMap(benchmark::State& state) {
    const WindowRig rig;
    rig.document().changeView([](View& view) {
        view.tab = Tab::Sweep;
        view.sweep.vary = {"model.parameters=100M..100B/256log", "hardware.bandwidth_gb_s=50..20000/256log"};
    });
    auto& view = *rig.window().findChild<SweepPanel*>()->findChild<ChartView*>();
    PaintWatcher paints(view);
    const auto waitForWhole = [&](bool whole) {
        const std::vector<Panel>& panels = view.chart().panels;
        while (panels.empty() || !panels[0].cells || (panels[0].cells->xs.size() > 200) != whole) {
            paints.waitForPaint();
        }
    };
    waitForWhole(true);
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        rig.document().edit({}, [](Workspace& workspace) { workspace.selected().training.epochs += 1; });
        waitForWhole(false);
        state.counters["coarse_ms"] += clock.nsecsElapsed() / 1e6 / state.max_iterations;
        waitForWhole(true);
    }
}

/// From the start of a new process, its loading included, until it has painted the roofline.
void startToFirstChart(benchmark::State& state) {
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {firstChartFlag});
        if (!child.waitForReadyRead()) {
            state.SkipWithError("The window did not open.");
        }
        state.SetIterationTime(clock.nsecsElapsed() / 1e9);
        child.waitForFinished();
    }
}

int showFirstChart() {
    const UserFolders folders;
    MainWindow window;
    PaintWatcher paints(*window.findChild<ChartView*>());
    window.show();
    paints.waitForPaint();
    std::puts("painted");
    return std::fflush(stdout);
}

/// Each edit is an undo step of its own, and is painted.
void memoryOverEdits(benchmark::State& state) {
    const WindowRig rig;
    rig.trigger("everyDevice");
    const std::array sliders{&rig.find<QSlider>("hardware.bandwidth_gb_s.slider"),
                             &rig.find<QSlider>("model.parameters.slider")};
    for (int edit = 1; state.KeepRunning(); ++edit) {
        rig.window().showTab(allCharts.at(edit / 100 % allCharts.size()));
        QSlider& slider = *sliders[edit % 2];
        slider.setValue(sweepingPosition(slider, edit));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (edit == 1000 || edit == 5000 || edit == state.max_iterations) {
            state.counters["MB_after_" + std::to_string(edit)] = residentMegabytes();
        }
    }
}

void asDrag(benchmark::internal::Benchmark* run) {
    run->Arg(0)->Arg(1)->Iterations(400)->UseRealTime()->Unit(benchmark::kMillisecond);
}

// Memory comes first, while no other window has been open.
BENCHMARK(memoryOverEdits)->Iterations(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(startToFirstChart)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(heatMap)->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sliderMove, bandwidth_roofline, "hardware.bandwidth_gb_s", Tab::Roofline)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_roofline, "model.parameters", Tab::Roofline)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_time, "model.parameters", Tab::Time)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_memory, "model.parameters", Tab::Memory)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_flow, "model.parameters", Tab::Flow)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_timeline, "model.parameters", Tab::Timeline)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_memory_timeline, "model.parameters", Tab::MemoryTimeline)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_payback, "model.parameters", Tab::Payback)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, grpo_timeline, "model.parameters", Tab::Timeline, "grpo")->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, bandwidth_sweep, "hardware.bandwidth_gb_s", Tab::Sweep)->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, generation_roofline, "model.parameters", Tab::Roofline, "generation")->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, generation_time, "model.parameters", Tab::Time, "generation")->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, grpo_roofline, "model.parameters", Tab::Roofline, "grpo")->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, grpo_time, "model.parameters", Tab::Time, "grpo")->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, grpo_compare, "model.parameters", Tab::Compare, "grpo")->Apply(asDrag);
BENCHMARK_CAPTURE(sliderMove, size_compare, "model.parameters", Tab::Compare)->Apply(asDrag);

} // namespace

int main(int argc, char* argv[]) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(firstChartFlag)) {
        return showFirstChart();
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
