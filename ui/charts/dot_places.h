#pragma once

#include "ui/charts/panel_frame.h"

namespace ridgepoint {

/// One for each dot of the panel: see Panel::spreadsDots.
std::vector<std::optional<QPointF>> placeDots(const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
