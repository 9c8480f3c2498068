#pragma once

#include "core/charts/workspace_chart.h"
#include "core/explain/breakdown.h"
#include "core/sweep/sweep.h"

#include <memory>

namespace ridgepoint {

/// One chart of a workspace, ready to be exported.
class Figure {
public:
    /// Throws InputError for a sweep that cannot be made. Only the flow and the roofline heed `operation`.
    Figure(Workspace workspace, Tab chart, std::optional<Group> operation = {});

    /// The same chart of another workspace. A sweep is computed again only if more than the edits differ.
    Figure with(Workspace workspace) const;

    /// With its subtitle, its assumptions in the footer, and the author's edits.
    Chart chart() const;
    /// With its own title, subtitle and footer, whatever the author made of those.
    Chart chartWithOwnCaptions() const;
    const ChartEdits& edits() const { return m_workspace.view.charts[m_workspace.view.tab]; }
    std::string csv() const;
    /// It opens on this chart.
    const Workspace& workspace() const { return m_workspace; }
    std::span<const Estimate> estimates() const { return m_estimates; }

private:
    Workspace m_workspace;
    std::vector<Estimate> m_estimates;
    std::optional<Group> m_operation;
    std::shared_ptr<const Sweep> m_sweep;
};

/// Gives the chart of the workspace's tab the job as its subtitle, and the assumptions as its footer.
void addCaptions(Chart& chart, const Workspace& whole, std::span<const Estimate> estimates);

} // namespace ridgepoint
