#include "core/report/figure.h"

#include "core/base/mapped.h"
#include "core/charts/compare_chart.h"
#include "core/charts/memory_chart.h"
#include "core/charts/payback_chart.h"
#include "core/charts/roofline_chart.h"
#include "core/charts/sweep_chart.h"
#include "core/charts/time_chart.h"
#include "core/report/chart_csv.h"

namespace ridgepoint {

Figure::Figure(Workspace workspace, Tab chart)
    : m_workspace(std::move(workspace)), m_estimates(estimateAll(m_workspace)) {
    m_workspace.view.tab = chart;
    if (chart == Tab::Sweep) {
        m_sweep = computeSweep(m_workspace);
    }
}

Chart Figure::chart() const {
    Chart chart = bareChart();
    addCaptions(chart, m_workspace, m_estimates);
    return chart;
}

std::string Figure::csv() const {
    const std::vector<ShownScenario> shown = shownScenarios(m_workspace, m_estimates);
    switch (m_workspace.view.tab) {
    case Tab::Roofline: return rooflineCsv(shown);
    case Tab::Time: return timeCsv(shown);
    case Tab::Memory: return memoryCsv(shown);
    case Tab::Sweep: return sweepChartCsv(*m_sweep);
    case Tab::Payback: return paybackCsv(paybackOf(m_workspace, m_estimates));
    case Tab::Compare: break;
    }
    return compareCsv(m_workspace, m_estimates);
}

Chart Figure::bareChart() const {
    switch (m_workspace.view.tab) {
    case Tab::Roofline: return rooflineChart(m_workspace, m_estimates);
    case Tab::Time: return timeChart(m_workspace, m_estimates);
    case Tab::Memory: return memoryChart(m_workspace, m_estimates);
    case Tab::Sweep: return sweepChart(*m_sweep);
    case Tab::Payback: return paybackChart(paybackOf(m_workspace, m_estimates));
    case Tab::Compare: break;
    }
    return compareChart(compare(m_workspace, m_estimates));
}

std::vector<Estimate> estimateAll(const Workspace& workspace) {
    return mapped(workspace.entries, [](const WorkspaceEntry& entry) { return estimate(entry.scenario); });
}

} // namespace ridgepoint
