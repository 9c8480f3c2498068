#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// The mark at or near a pixel. Labels never take the place of the marks under them.
std::optional<ChartHit> hitTest(const Chart& chart, const ChartLayout& layout, QPointF pixel);

/// The panel with two axes, and so with zoom and pan, at a pixel.
std::optional<std::size_t> plotAt(const Chart& chart, const ChartLayout& layout, QPointF pixel);

/// Marks the mark that is hovered, or that has the keyboard's focus.
void paintHighlight(QPainter& painter, const Chart& chart, const ChartLayout& layout, const ChartHit& hit);

} // namespace ridgepoint
