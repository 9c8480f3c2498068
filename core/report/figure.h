#pragma once

#include "core/charts/chart.h"
#include "core/sweep/sweep.h"

namespace ridgepoint {

/// One chart of a workspace, ready to be exported.
class Figure {
public:
    /// Throws InputError for a sweep that cannot be made.
    Figure(Workspace workspace, Tab chart);

    /// With its subtitle, and its assumptions in the footer.
    Chart chart() const;
    std::string csv() const;
    /// It opens on this chart.
    const Workspace& workspace() const { return m_workspace; }

private:
    Chart bareChart() const;

    Workspace m_workspace;
    std::vector<Estimate> m_estimates;
    std::optional<Sweep> m_sweep;
};

std::vector<Estimate> estimateAll(const Workspace& workspace);

/// Gives the chart of the workspace's tab the job as its subtitle, and the assumptions as its footer.
void addCaptions(Chart& chart, const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint
