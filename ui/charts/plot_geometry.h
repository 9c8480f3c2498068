#pragma once

#include "ui/charts/panel_frame.h"

// The marks of a panel in pixels, cut to its area. Painting, labelling and pointing share them.
namespace ridgepoint {

QPolygonF pixelsOf(const std::vector<ChartPoint>& points, const PanelFrame& frame);
std::vector<QPolygonF> visibleRuns(const Line& line, const PanelFrame& frame);
QPolygonF visibleOutline(const Region& region, const PanelFrame& frame);
QPolygonF visibleOutline(const Band& band, const PanelFrame& frame);
std::optional<QLineF> visibleRule(const Rule& rule, const PanelFrame& frame);

/// It starts and ends clear of the dots that it joins. Unset if nothing is left of it then.
std::optional<QLineF> visibleArrow(const Arrow& arrow, const Panel& panel, const PanelFrame& frame,
                                   const ChartStyle& style);

/// Unset for a point outside the axes.
std::optional<QPointF> visiblePoint(ChartPoint point, const PanelFrame& frame);

} // namespace ridgepoint
