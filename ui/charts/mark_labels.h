#pragma once

#include "ui/charts/panel_frame.h"

namespace ridgepoint {

/// The direct labels of a panel's marks, once its dots and notes are placed. Those that the author moved stand there.
/// The others never overlap, and one for which there is no good place is left out.
std::vector<PlacedLabel> placeLabels(const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
