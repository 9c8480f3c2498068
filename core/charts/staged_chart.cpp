#include "core/charts/staged_chart.h"

#include "core/charts/axis_reach.h"
#include "core/charts/axis_span.h"
#include "core/charts/workspace_chart.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr Ink ghostInk{InkKind::Muted};

template <typename Mark>
const Mark* namesakeIn(const std::vector<Mark>& marks, const Mark& mark) {
    const auto found = std::ranges::find(marks, mark.name.key, [](const Mark& one) { return one.name.key; });
    return found == marks.end() || mark.name.key.empty() ? nullptr : &*found;
}

bool differ(double value, double old) {
    constexpr double visibleChange = 0.03;
    return std::abs(value - old) > visibleChange * old;
}

std::string asItWas(const std::string& figure) {
    return figure.empty() ? "" : Phrase("charts", "was {0}").with(figure);
}

void addGhostLines(Panel& panel, const Panel& before) {
    for (const Line& line : before.lines) {
        if (line.emphasis != Emphasis::Faint && std::ranges::count(panel.lines, line.points, &Line::points) == 0) {
            const bool figureStays = std::ranges::count(panel.lines, line.shortLabel, &Line::shortLabel) > 0;
            panel.lines.push_back({.points = line.points,
                                   .ink = ghostInk,
                                   .style = LineStyle::Dashed,
                                   .label = figureStays ? "" : asItWas(line.shortLabel),
                                   .name = {"ghost." + line.name.key, asItWas(line.name.text)}});
        }
    }
}

/// Their arrows take the place of those from the baseline.
void addGhostDots(Panel& panel, const Panel& before) {
    std::vector<Dot> ghosts;
    std::vector<Arrow> arrows;
    for (const Dot& old : before.dots) {
        if (const Dot* dot = namesakeIn(panel.dots, old);
            dot != nullptr && (differ(dot->at.x, old.at.x) || differ(dot->at.y, old.at.y))) {
            ghosts.push_back({.at = old.at,
                              .ink = ghostInk,
                              .style = old.style,
                              .emphasis = Emphasis::Faint,
                              .size = old.size,
                              .hover = hoverLines({Phrase("charts", "Before the change").text(), old.hover}),
                              .name = {"ghost." + old.name.key, asItWas(old.name.text)}});
            arrows.push_back(
                {old.at, dot->at, dot->ink, old.style == DotStyle::Hollow ? Emphasis::Faint : Emphasis::Normal});
        }
    }
    panel.dots.insert(panel.dots.end(), ghosts.begin(), ghosts.end());
    panel.arrows = std::move(arrows);
}

void addGhostEnds(Panel& panel, const Panel& before) {
    for (BarRow& row : panel.rows) {
        const auto old = std::ranges::find(before.rows, row.label, &BarRow::label);
        if (old != before.rows.end() && !old->bars.empty() && !row.bars.empty()) {
            const double end = old->bars.back().to;
            row.ghost = differ(row.bars.back().to, end) ? std::optional(end) : std::nullopt;
        }
    }
}

/// The legend names them even before there are any, or it would push the plot down when they come.
void addGhosts(Chart& chart, const Chart& before) {
    std::optional<Swatch> swatch;
    for (Panel& panel : chart.panels) {
        const auto old = std::ranges::find(before.panels, panel.key, &Panel::key);
        if (old == before.panels.end() || !panel.bands.empty() || panel.rowStyle != RowStyle::Bars) {
            continue;
        }
        addGhostLines(panel, *old);
        addGhostDots(panel, *old);
        addGhostEnds(panel, *old);
        swatch = panel.rows.empty() ? Swatch::Arrow : Swatch::DashedLine;
    }
    std::erase_if(chart.legend, [](const LegendEntry& entry) { return entry.swatch == Swatch::Arrow; });
    if (swatch) {
        const Phrase label =
            swatch == Swatch::Arrow ? Phrase("charts", "Change") : Phrase("charts", "Before the change");
        chart.legend.push_back({label.text(), ghostInk, *swatch});
    }
}

/// An operation that the student has seen does not vanish when its share shrinks.
Workspace keepingDotsOf(const Chart& before, Tab chart, Workspace workspace) {
    for (const Dot& dot : before.panels.front().dots) {
        if (chart == Tab::Roofline && dot.style == DotStyle::Filled && !dot.label.empty()) {
            workspace.view.charts[chart].shown.try_emplace(dot.name.key, true);
        }
    }
    return workspace;
}

void removeConclusions(Panel& panel) {
    for (Region& region : panel.regions) {
        region.label.clear();
    }
    for (Dot& dot : panel.dots) {
        dot.hover = dot.label;
    }
    for (Line& line : panel.lines) {
        line.hover = line.label;
        line.draggable = false;
    }
    for (Band& band : panel.bands) {
        band.hover.clear();
    }
    for (BarRow& row : panel.rows) {
        row.hover.clear();
        for (Bar& bar : row.bars) {
            bar.hover.clear();
        }
    }
}

void removeMarks(Panel& panel) {
    const PanelSpans spans = fittedSpans(panel);
    panel.x.range = spans.x.range;
    panel.y.range = panel.rows.empty() ? spans.y.range : panel.y.range;
    panel.dots.clear();
    panel.lines.clear();
    panel.rules.clear();
    panel.regions.clear();
    panel.title.clear(); // many have a figure
    panel.cells.reset();
    panel.bands.clear();
    panel.phases.clear();
    panel.arrows.clear();
    panel.notes.clear();
    for (BarRow& row : panel.rows) {
        row = {.label = row.label,
               .marker = row.marker,
               .note = "?",
               .machine = {row.machine.part, row.machine.caption, "?", row.machine.bandwidth}};
    }
    if (!panel.sharesScale && panel.rowStyle == RowStyle::Bars) { // they may be ranked
        std::ranges::sort(panel.rows, {}, &BarRow::label);
    }
}

} // namespace

Chart stagedChart(Tab chart, const Workspace& now, std::span<const Estimate> estimates, const ChartState& state,
                  const Staging& staging) {
    const auto chartOf = [&](Workspace moment) {
        moment.view.charts = now.view.charts;
        moment.view.selected = std::min(now.view.selected, moment.entries.size() - 1);
        return workspaceChart(chart, moment, estimateAll(moment), state);
    };
    const Chart before = chartOf(staging.start);
    const auto differsFromStart = [&start = staging.start](const Workspace& moment) {
        return moment.entries != start.entries || moment.view.sandbox != start.view.sandbox;
    };
    Chart staged = workspaceChart(chart, keepingDotsOf(before, chart, now), estimates, state);
    for (Panel& panel : staged.panels) {
        panel.spreadsDots = false; // a dot that steps aside would seem to have been moved by the change
        std::ranges::stable_partition(panel.dots, &Dot::selected); // where labels crowd, the first keeps its own
    }
    AxisReach reach;
    reach.include(before);
    if (staging.veil == Veil::None) { // the room that it needs would tell the answer
        reach.include(chartOf(staging.solved));
    }
    reach.applyTo(staged);
    if (differsFromStart(now) || differsFromStart(staging.solved)) {
        addGhosts(staged, before);
    }
    const bool isAnother = staging.veil != Veil::None && chart != staging.start.view.tab;
    return veiled(std::move(staged), isAnother ? Veil::Marks : staging.veil);
}

Chart veiled(Chart chart, Veil veil) {
    for (Panel& panel : veil == Veil::None ? std::span<Panel>() : chart.panels) {
        removeConclusions(panel);
        if (veil == Veil::Marks) {
            removeMarks(panel);
        }
    }
    if (veil == Veil::Marks) {
        chart.legend = {{Phrase("charts", "The rest shows after your answer.").text(), {}, Swatch::None}};
    }
    return chart;
}

} // namespace ridgepoint
