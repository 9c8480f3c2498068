#pragma once

#include "core/charts/chart.h"

namespace ridgepoint {

/// Whether each point of the line can be hovered and clicked, and not just the line as a whole.
bool hasLivePoints(const Line& line);
bool isLive(const Dot& dot);

/// Whether the chart still has this mark.
bool hasMark(const Chart& chart, const ChartHit& hit);

/// The same mark in a chart that was built again, where a dot or a cell may have another index.
std::optional<ChartHit> findAgain(const Chart& before, const Chart& chart, ChartHit hit);

/// The mark's own hover text, which line points and cells do not have.
std::string hoverText(const Chart& chart, const ChartHit& hit);

/// The middle of the mark, in the units of its panel's axes.
ChartPoint markPosition(const Chart& chart, const ChartHit& hit);

/// Where an arrow key leads: `across` moves within a series, row or line, and `down` between them.
/// Without a start it gives the first mark. Unset if the chart has none.
std::optional<ChartHit> neighbouringMark(const Chart& chart, const std::optional<ChartHit>& start, int across,
                                         int down);

} // namespace ridgepoint
