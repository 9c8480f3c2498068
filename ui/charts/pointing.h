#pragma once

#include "ui/charts/chart_layout.h"

namespace ridgepoint {

/// The mark at or near a pixel. Labels never take the place of the marks under them.
std::optional<ChartHit> hitTest(const Chart& chart, const ChartLayout& layout, QPointF pixel);

std::optional<std::size_t> panelAt(const ChartLayout& layout, QPointF pixel);

/// Where the mark is drawn.
QPointF pixelOf(const Chart& chart, const ChartLayout& layout, const ChartHit& hit);

/// Marks the mark that is hovered, or that has the keyboard's focus.
void addHighlight(Marks& marks, const Chart& chart, const ChartLayout& layout, const ChartHit& hit);

} // namespace ridgepoint
