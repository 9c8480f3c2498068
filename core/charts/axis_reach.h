#pragma once

#include "core/charts/chart.h"

#include <map>
#include <tuple>

namespace ridgepoint {

/// Gives several states of a chart the same axes, so that only the marks move from one to the next.
class AxisReach {
public:
    void include(const Chart& chart);

    /// A mark beyond all that was included still widens its axis.
    void applyTo(Chart& chart) const;

private:
    struct Reach {
        AxisRanges ranges;
        std::optional<AxisRange> colours;
    };
    using PanelId = std::tuple<std::string, AxisScale, AxisScale>;
    static PanelId idOf(const Panel& panel);

    std::map<PanelId, Reach> m_reaches;
};

} // namespace ridgepoint
