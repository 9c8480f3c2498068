#include "core/report/figure.h"

#include "core/charts/edited_chart.h"
#include "core/charts/sweep_chart.h"
#include "core/report/chart_csv.h"

namespace ridgepoint {

Figure::Figure(Workspace workspace, Tab chart, std::optional<Group> operation)
    : m_workspace(std::move(workspace)), m_estimates(estimateAll(m_workspace)), m_operation(operation) {
    m_workspace.view.tab = chart;
    if (chart == Tab::Sweep) {
        m_sweep = std::make_shared<Sweep>(computeSweep(m_workspace));
    }
}

Figure Figure::with(Workspace workspace) const {
    workspace.view.tab = m_workspace.view.tab;
    if (withoutEdits(workspace) != withoutEdits(m_workspace)) {
        return {std::move(workspace), m_workspace.view.tab, m_operation};
    }
    Figure edited = *this;
    edited.m_workspace = std::move(workspace);
    return edited;
}

Chart Figure::chart() const {
    Chart chart = chartWithOwnCaptions();
    const ChartEdits& author = edits();
    chart.showsTitle = author.title != "";
    chart.title = chart.showsTitle ? author.title.value_or(chart.title) : chart.title;
    chart.subtitle = author.caption.value_or(chart.subtitle);
    chart.footer = author.showsFooter ? chart.footer : "";
    return chart;
}

Chart Figure::chartWithOwnCaptions() const {
    Chart chart = m_sweep ? withEdits(sweepChart(*m_sweep), edits())
                          : workspaceChart(m_workspace.view.tab, m_workspace, m_estimates, {m_operation});
    addCaptions(chart, m_workspace, m_estimates);
    return chart;
}

std::string Figure::csv() const {
    const std::vector<ShownScenario> shown = shownScenarios(m_workspace, m_estimates);
    switch (m_workspace.view.tab) {
    case Tab::Roofline: return rooflineCsv(shown);
    case Tab::Time: return timeCsv(shown);
    case Tab::Memory: return memoryCsv(shown);
    case Tab::Flow: return flowCsv(shown, m_operation);
    case Tab::Sandbox: return sandboxCsv(m_workspace);
    case Tab::Timeline: return timelineCsv(shown);
    case Tab::MemoryTimeline: return memoryCourseCsv(shown);
    case Tab::Sweep: return sweepChartCsv(*m_sweep);
    case Tab::Payback: return paybackCsv(paybackOf(m_workspace, m_estimates));
    case Tab::Compare: break;
    }
    return compareCsv(m_workspace, m_estimates);
}

} // namespace ridgepoint
