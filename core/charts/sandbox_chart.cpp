#include "core/charts/sandbox_chart.h"

#include "core/charts/roofline_chart.h"
#include "core/charts/shown_scenarios.h"
#include "core/explain/sandbox_work.h"
#include "core/presets/hardware_presets.h"
#include "core/text/format.h"

namespace ridgepoint {

Chart sandboxChart(const Workspace& workspace) {
    const Scenario& scenario = workspace.selected();
    const SandboxWork work = sandboxWork(workspace.view.sandbox, scenario);
    const Arithmetic arithmetic = explainSandbox(workspace.view.sandbox, scenario);
    const Ink ink = scenarioInk(workspace.entries[workspace.view.selected].colour);
    Chart chart = bareRooflineChart(work.roof, deviceLabel(scenario.hardware), ink);
    chart.title = Phrase("charts", "Roofline of one operation").text();

    Panel& panel = chart.panels.front();
    panel.dots.insert(panel.dots.begin(), {.at = rooflinePoint(work.intensity(), work.rate()),
                                           .ink = ink,
                                           .emphasis = Emphasis::Strong,
                                           .size = 1.1,
                                           .label = formatRate(work.rate()),
                                           .hover = hoverLines({arithmetic.title, formatIntensity(work.intensity()),
                                                                arithmetic.conclusion}),
                                           .name = {"operation", arithmetic.title}});
    constexpr AxisRange intensities{0.04, 4e4}; // from a sum in FP32 to a matmul of 65,536 a side in BF16
    FlopRate highest{};
    for (const Precision precision : allPrecisions) {
        highest = std::max(highest, ratedRoof(scenario, precision).compute);
    }
    panel.x.range = intensities;
    panel.y.range = {std::min(Intensity{intensities.low} * work.roof.bandwidth, work.roof.compute / 2) /
                         teraflopPerSecond,
                     2.5 * highest / teraflopPerSecond};
    return chart;
}

} // namespace ridgepoint
