#pragma once

#include "ui/charts/marks.h"
#include "ui/charts/panel_frame.h"

// The author's notes: text, and an arrow from it to a point of a panel.
namespace ridgepoint {

/// The text stays inside its panel. A note whose point is out of sight is left out.
std::vector<PlacedNote> placeNotes(const Panel& panel, const PanelFrame& frame, const ChartStyle& style);
/// An offset for a new note that covers few of the panel's dots and labels.
ChartPoint roomForNote(QPointF tip, const PanelFrame& frame, double em);

void addNotes(Marks& marks, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint
