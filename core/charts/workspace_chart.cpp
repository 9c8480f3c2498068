#include "core/charts/workspace_chart.h"

#include "core/base/mapped.h"
#include "core/charts/compare_chart.h"
#include "core/charts/edited_chart.h"
#include "core/charts/flow_chart.h"
#include "core/charts/memory_chart.h"
#include "core/charts/memory_course_chart.h"
#include "core/charts/payback_chart.h"
#include "core/charts/roofline_chart.h"
#include "core/charts/sandbox_chart.h"
#include "core/charts/time_chart.h"
#include "core/charts/timeline_chart.h"

namespace ridgepoint {
namespace {

Chart builtChart(Tab chart, const Workspace& workspace, std::span<const Estimate> estimates, const ChartState& state) {
    switch (chart) {
    case Tab::Roofline: return rooflineChart(workspace, estimates, state);
    case Tab::Time: return timeChart(workspace, estimates, state);
    case Tab::Memory: return memoryChart(workspace, estimates);
    case Tab::Flow: return flowChart(workspace, estimates, state);
    case Tab::Sandbox: return sandboxChart(workspace);
    case Tab::Timeline: return timelineChart(workspace, estimates, state);
    case Tab::MemoryTimeline: return memoryCourseChart(workspace, estimates, state);
    case Tab::Payback: return paybackChart(paybackOf(workspace, estimates));
    case Tab::Compare:
    case Tab::Sweep: break;
    }
    return compareChart(compare(workspace, estimates), workspace.view.charts[Tab::Compare]);
}

} // namespace

std::vector<Estimate> estimateAll(const Workspace& workspace) {
    return mapped(workspace.entries, [](const WorkspaceEntry& entry) { return estimate(entry.scenario); });
}

Chart workspaceChart(Tab chart, const Workspace& workspace, std::span<const Estimate> estimates,
                     const ChartState& state) {
    Chart built = builtChart(chart, workspace, estimates, state);
    if (built.panels.empty()) { // those that the author left on may have gone with their scenarios
        Workspace unedited = workspace;
        unedited.view.charts[chart].shown.clear();
        built = builtChart(chart, unedited, estimates, state);
    }
    return withEdits(std::move(built), workspace.view.charts[chart]);
}

std::string chartLabel(Tab chart) {
    constexpr EnumArray<Tab, Phrase> labels{
        {Phrase("charts", "Roofline"), Phrase("charts", "Time"), Phrase("charts", "Memory"), Phrase("charts", "Flow"),
         Phrase("charts", "Sweep"), Phrase("charts", "Compare"), Phrase("charts", "Sandbox"),
         Phrase("charts", "Timeline"), Phrase("charts", "Memory over the step"), Phrase("charts", "Buy or rent")}};
    return labels[chart].text();
}

} // namespace ridgepoint
