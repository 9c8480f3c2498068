#include "core/measure/measurement_report.h"

#include "core/charts/roofline_chart.h"
#include "core/text/format.h"
#include "core/text/phrase.h"
#include "core/text/text_table.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr double widestQuietSpread = 0.25;
constexpr Ink ink = scenarioInk(0);

double shareOfRoof(const Measurement& measurement, const Runs& kernel) {
    return kernel.best() / std::min(measurement.peak(), kernel.intensity * measurement.bandwidth());
}

std::string limitOf(const Measurement& measurement, const Runs& kernel) {
    const bool waitsOnMemory = kernel.intensity < measurement.ridge();
    return (waitsOnMemory ? Phrase("measure", "Memory-bound") : Phrase("measure", "Compute-bound")).text();
}

Dot dotOf(const Measurement& measurement, const Runs& kernel) {
    const auto figures = Phrase("measure", "Intensity: {0}\nBest run: {1}, {2} of the roof\nWorst run: {3}");
    return {.at = rooflinePoint(kernel.intensity, kernel.best()),
            .ink = ink,
            .hover = limitOf(measurement, kernel) + '\n' +
                     figures.with(formatIntensity(kernel.intensity), formatRate(kernel.best()),
                                  formatPercent(shareOfRoof(measurement, kernel)), formatRate(kernel.worst()))};
}

} // namespace

std::string measurementHeadline(const Measurement& measurement) {
    return Phrase("measure", "Peak {0} · bandwidth {1} · ridge {2} FLOP/byte")
        .with(formatRate(measurement.peak()), formatRate(measurement.bandwidth()),
              formatNumber(measurement.ridge().value));
}

std::string measurementDetails(const Measurement& measurement) {
    return Phrase("measure", "{0}: FP32 with {1}, threads: {2}. Each figure is the best of {3} runs. The worst run "
                             "was {4} lower for the peak, and {5} lower for the bandwidth.")
        .with(measuredDevice(measurement).name, measurement.instructions, measurement.threads,
              measurement.registers.rates.size(), formatPercent(measurement.registers.spread()),
              formatPercent(measurement.triad().spread()));
}

std::string measurementWarning(const Measurement& measurement) {
    if (std::max(measurement.registers.spread(), measurement.triad().spread()) <= widestQuietSpread) {
        return {};
    }
    return Phrase("measure", "The runs differ widely, so these figures may be too low. Close other programs and "
                             "measure again.")
        .text();
}

std::string kernelTable(const Measurement& measurement) {
    TextTable table({Align::Right, Align::Right, Align::Right, Align::Right});
    table.addRow({Phrase("measure", "Intensity").text(), Phrase("measure", "Best run").text(),
                  Phrase("measure", "Of the roof").text(), Phrase("measure", "Spread").text()});
    for (const Runs& kernel : measurement.kernels) {
        table.addRow({formatIntensity(kernel.intensity), formatRate(kernel.best()),
                      formatPercent(shareOfRoof(measurement, kernel)), formatPercent(kernel.spread()),
                      limitOf(measurement, kernel)});
    }
    return table.text();
}

Chart measurementChart(const Measurement& measurement) {
    const Roof roof{Precision::Fp32, measurement.peak(), measurement.bandwidth()};
    Chart chart = bareRooflineChart(roof, measuredDevice(measurement).name, ink);
    Panel& panel = chart.panels.front();
    for (const Runs& kernel : measurement.kernels) {
        const Dot dot = dotOf(measurement, kernel);
        panel.lines.push_back({.points = {rooflinePoint(kernel.intensity, kernel.worst()), dot.at}, .ink = ink});
        panel.dots.push_back(dot);
    }
    panel.y.range->low = rooflinePoint({}, measurement.triad().worst() / 2).y;
    chart.legend.push_back({Phrase("measure", "A kernel's best run").text(), ink, Swatch::Marker});
    chart.legend.push_back({Phrase("measure", "Down to its worst run").text(), ink, Swatch::Line});
    return chart;
}

} // namespace ridgepoint
