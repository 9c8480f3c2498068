#include "core/charts/chart_hits.h"

#include "core/charts/axis_span.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ridgepoint {
namespace {

/// Marks that the left and right keys walk along.
using Track = std::vector<ChartHit>;

std::size_t moved(std::size_t index, int by, std::size_t count) {
    return static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(index) + by, 0, static_cast<std::ptrdiff_t>(count) - 1));
}

void addDotTracks(std::vector<Track>& tracks, const Panel& panel, std::size_t panelIndex) {
    std::map<int, Track> byInk;
    for (std::size_t index = 0; index < panel.dots.size(); ++index) {
        if (const Dot& dot = panel.dots[index]; isLive(dot)) {
            byInk[dot.ink.index].push_back({MarkKind::Dot, dot.tag, panelIndex, index});
        }
    }
    for (auto& [ink, track] : byInk) {
        std::ranges::stable_sort(track, {}, [&](const ChartHit& hit) { return panel.dots[hit.mark].at.x; });
        tracks.push_back(std::move(track));
    }
}

/// The lines of one series, such as its solid and its dashed stretch, make one track.
void addLineTracks(std::vector<Track>& tracks, const Panel& panel, std::size_t panelIndex) {
    std::map<int, Track> bySeries;
    for (std::size_t index = 0; index < panel.lines.size(); ++index) {
        const Line& line = panel.lines[index];
        for (std::size_t point = 0; hasLivePoints(line) && point < line.points.size(); ++point) {
            if (std::isfinite(line.points[point].y)) {
                bySeries[line.tag.series].push_back({MarkKind::LinePoint, line.tag, panelIndex, index, point});
            }
        }
    }
    for (auto& [series, track] : bySeries) {
        std::ranges::stable_sort(track, {}, &ChartHit::point);
        const auto repeats = std::ranges::unique(track, {}, &ChartHit::point);
        track.erase(repeats.begin(), repeats.end());
        tracks.push_back(std::move(track));
    }
}

void addBandTrack(std::vector<Track>& tracks, const Panel& panel, std::size_t panelIndex) {
    if (!panel.bands.empty()) {
        tracks.emplace_back();
    }
    for (std::size_t index = 0; index < panel.bands.size(); ++index) {
        tracks.back().push_back({MarkKind::Band, panel.bands[index].tag, panelIndex, index});
    }
}

void addRowTracks(std::vector<Track>& tracks, const Panel& panel, std::size_t panelIndex) {
    for (std::size_t index = 0; index < panel.rows.size(); ++index) {
        const BarRow& row = panel.rows[index];
        Track& track = tracks.emplace_back(Track{{MarkKind::Row, row.tag, panelIndex, index}});
        for (std::size_t bar = 0; bar < row.bars.size(); ++bar) {
            if (!row.bars[bar].hover.empty()) {
                track.push_back({MarkKind::Bar, row.bars[bar].tag, panelIndex, index, bar});
            }
        }
    }
}

ChartHit neighbouringCell(const CellGrid& cells, const std::optional<ChartHit>& start, int across, int down) {
    const std::size_t columns = cells.xs.size();
    const std::size_t rows = cells.ys.size();
    const bool onCell = start && start->kind == MarkKind::Cell;
    const std::size_t column = onCell ? moved(start->point % columns, across, columns) : columns / 2;
    const std::size_t row = onCell ? moved(start->point / columns, -down, rows) : rows / 2;
    return {.kind = MarkKind::Cell, .point = row * columns + column};
}

std::size_t nearestIndex(const std::vector<double>& centres, double wanted) {
    const auto distance = [wanted](double centre) { return std::abs(centre - wanted); };
    return static_cast<std::size_t>(std::ranges::min_element(centres, {}, distance) - centres.begin());
}

bool isSameStop(const ChartHit& a, const ChartHit& b) {
    return a == b || (a.kind == MarkKind::LinePoint && b.kind == a.kind && a.tag == b.tag && a.point == b.point);
}

} // namespace

bool hasLivePoints(const Line& line) {
    return line.tag.series >= 0 && line.hover.empty();
}

bool isLive(const Dot& dot) {
    return !dot.hover.empty() || dot.tag != MarkTag{};
}

bool hasMark(const Chart& chart, const ChartHit& hit) {
    if (hit.panel >= chart.panels.size()) {
        return false;
    }
    const Panel& panel = chart.panels[hit.panel];
    switch (hit.kind) {
    case MarkKind::Dot: return hit.mark < panel.dots.size() && panel.dots[hit.mark].tag == hit.tag;
    case MarkKind::Line:
    case MarkKind::LinePoint:
        return hit.mark < panel.lines.size() && panel.lines[hit.mark].tag == hit.tag &&
               hit.point < panel.lines[hit.mark].points.size();
    case MarkKind::Cell: return panel.cells && hit.point < panel.cells->values.size();
    case MarkKind::Band: return hit.mark < panel.bands.size();
    case MarkKind::Bar: return hit.mark < panel.rows.size() && hit.point < panel.rows[hit.mark].bars.size();
    case MarkKind::Row: return hit.mark < panel.rows.size();
    }
    return false;
}

std::optional<ChartHit> findAgain(const Chart& before, const Chart& chart, ChartHit hit) {
    if (hit.kind == MarkKind::Cell && hit.panel < chart.panels.size() && chart.panels[hit.panel].cells) {
        const CellGrid& cells = *chart.panels[hit.panel].cells;
        hit.chosenAt = hit.chosenAt ? hit.chosenAt : markPosition(before, hit);
        hit.point = nearestIndex(cells.ys, hit.chosenAt->y) * cells.xs.size() + nearestIndex(cells.xs, hit.chosenAt->x);
    }
    if (hit.kind == MarkKind::Dot && hit.tag != MarkTag{} && hit.panel < chart.panels.size()) {
        const std::vector<Dot>& dots = chart.panels[hit.panel].dots;
        hit.mark = static_cast<std::size_t>(std::ranges::find(dots, hit.tag, &Dot::tag) - dots.begin());
    }
    return hasMark(chart, hit) ? std::optional(hit) : std::nullopt;
}

std::string hoverText(const Chart& chart, const ChartHit& hit) {
    const Panel& panel = chart.panels[hit.panel];
    switch (hit.kind) {
    case MarkKind::Dot: return panel.dots[hit.mark].hover;
    case MarkKind::Line: return panel.lines[hit.mark].hover;
    case MarkKind::Band: return panel.bands[hit.mark].hover;
    case MarkKind::Bar: return panel.rows[hit.mark].bars[hit.point].hover;
    case MarkKind::Row: return panel.rows[hit.mark].hover;
    case MarkKind::LinePoint:
    case MarkKind::Cell: break;
    }
    return {};
}

ChartPoint markPosition(const Chart& chart, const ChartHit& hit) {
    const Panel& panel = chart.panels[hit.panel];
    const auto row = static_cast<double>(hit.mark);
    switch (hit.kind) {
    case MarkKind::Dot: return panel.dots[hit.mark].at;
    case MarkKind::Line:
    case MarkKind::LinePoint: return panel.lines[hit.mark].points[hit.point];
    case MarkKind::Cell: {
        const std::size_t columns = panel.cells->xs.size();
        return {panel.cells->xs[hit.point % columns], panel.cells->ys[hit.point / columns]};
    }
    case MarkKind::Band: return std::ranges::max(panel.bands[hit.mark].upper, {}, &ChartPoint::y);
    case MarkKind::Bar: {
        const Bar& bar = panel.rows[hit.mark].bars[hit.point];
        return {(bar.from + bar.to) / 2, row};
    }
    case MarkKind::Row: return {rowEnd(panel.rows[hit.mark]) / 2, row};
    }
    return {};
}

std::optional<ChartHit> neighbouringMark(const Chart& chart, const std::optional<ChartHit>& start, int across,
                                         int down) {
    if (!chart.panels.empty() && chart.panels.front().cells) {
        return neighbouringCell(*chart.panels.front().cells, start, across, down);
    }
    std::vector<Track> tracks;
    for (std::size_t index = 0; index < chart.panels.size(); ++index) {
        addLineTracks(tracks, chart.panels[index], index);
        addDotTracks(tracks, chart.panels[index], index);
        addBandTrack(tracks, chart.panels[index], index);
        addRowTracks(tracks, chart.panels[index], index);
    }
    for (std::size_t index = 0; start && index < tracks.size(); ++index) {
        const Track& track = tracks[index];
        const auto stop = std::ranges::find_if(track, [&](const ChartHit& hit) { return isSameStop(hit, *start); });
        if (stop != track.end()) {
            const Track& next = tracks[moved(index, down, tracks.size())];
            return next[moved(static_cast<std::size_t>(stop - track.begin()), across, next.size())];
        }
    }
    return tracks.empty() ? std::nullopt : std::optional(tracks.front().front());
}

} // namespace ridgepoint
