#include "ui/charts/chart_layout.h"

#include "ui/charts/dot_places.h"
#include "ui/charts/machine_layout.h"
#include "ui/charts/mark_labels.h"
#include "ui/charts/notes.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace ridgepoint {
namespace {

// Lengths in ems.
constexpr double titleHeight = 1.7;
constexpr double ticksHeight = 1.7;
constexpr double tierGap = 0.7;
constexpr double narrowPaper = 42;

/// Of what lies inside the axes.
struct Heights {
    double least;
    double wanted; // zero for a plot that takes any shape
    double greatest;
};

/// Panels that stand side by side.
struct Tier {
    std::size_t first;
    std::size_t count;
    double above; // the room for its titles
    double below; // and for its ticks
    Heights inside;
};

bool isMachine(const Panel& panel) {
    return panel.rowStyle == RowStyle::Machine;
}

Heights heightsOf(const Chart& chart, const Panel& panel, const ChartStyle& style, bool isNarrow) {
    constexpr double unlimited = 1e4;
    if (isMachine(panel)) { // all have one height, since their pipes have one scale
        double least = 0;
        for (const Panel& other : chart.panels) {
            least = std::max(least, isMachine(other) ? leastMachineHeight(other) : 0);
        }
        return {least, least + (isNarrow ? 1 : 3.5), least + 14};
    }
    if (const auto rows = static_cast<double>(panel.rows.size()); rows > 0) {
        const double wanted = (isNarrow ? 1.45 : 1.8) + (panel.rowStyle == RowStyle::Lanes ? 0.4 : 0);
        return {rows * 1.3, rows * wanted, rows * 3.4};
    }
    if (!panel.bands.empty()) {
        return {8, isNarrow ? 14.0 : 19.0, unlimited};
    }
    return {style.medium == Medium::Paper && !style.keepsType ? 23.0 : 11.0, 0, unlimited};
}

std::vector<Tier> tiersOf(const Chart& chart, const ChartStyle& style, double width) {
    const double em = style.em;
    const bool isNarrow = width < narrowPaper * em;
    std::vector<Tier> tiers;
    for (std::size_t index = 0; index < chart.panels.size(); ++index) {
        const Panel& panel = chart.panels[index];
        if (panel.besidePrevious && !(isNarrow && style.medium == Medium::Paper) && !tiers.empty()) {
            ++tiers.back().count;
            continue;
        }
        const auto [least, wanted, greatest] = heightsOf(chart, panel, style, isNarrow);
        tiers.push_back({index,
                         1,
                         em * ((panel.title.empty() ? 0.4 : titleHeight) + (panel.phases.empty() ? 0 : phasesHeight)),
                         em * (isMachine(panel) ? 0.3 : ticksHeight + (panel.x.title.empty() ? 0 : axisTitleHeight)),
                         {em * least, em * wanted, em * greatest}});
    }
    return tiers;
}

double heightOf(std::span<const Tier> tiers, double Heights::*inside, double em) {
    double height = -tierGap * em;
    for (const Tier& tier : tiers) {
        height += tier.above + tier.inside.*inside + tier.below + tierGap * em;
    }
    return height;
}

/// By how much all tiers grow, each until it is as high as it may be, to use this spare height.
double stretchFor(std::vector<Tier> tiers, double spare) {
    std::ranges::sort(tiers, {}, [](const Tier& tier) { return tier.inside.greatest / tier.inside.least; });
    double growing = 0;
    for (const Tier& tier : tiers) {
        growing += tier.inside.least;
    }
    for (const Tier& tier : std::span(tiers).first(tiers.size() - 1)) {
        if (tier.inside.least * (1 + spare / growing) > tier.inside.greatest) {
            spare -= tier.inside.greatest - tier.inside.least;
            growing -= tier.inside.least;
        }
    }
    return 1 + spare / growing;
}

/// One width for all panels, so that their axes line up.
double rowLabelWidth(const Chart& chart, const ChartStyle& style, double width) {
    double widest = 0;
    for (const Panel& panel : chart.panels) {
        for (std::size_t index = 0; !panel.besidePrevious && !isMachine(panel) && index < panel.rows.size(); ++index) {
            const BarRow& row = panel.rows[index];
            widest = std::max(widest, style.regular.width(lineOfText(row.label)) + (row.marker ? 1.2 * style.em : 0));
        }
    }
    return std::min(widest + style.em, (width < narrowPaper * style.em ? 0.4 : 0.32) * width);
}

/// `strip` holds the tier's titles and ticks too.
void addFrames(ChartLayout& layout, const Chart& chart, const Tier& tier, const QRectF& strip, double labelWidth,
               const Zoom& zoom) {
    const double gap = 1.6 * layout.style.em;
    const Panel& first = chart.panels[tier.first];
    const double indent = first.rows.empty() || isMachine(first) ? 0 : labelWidth;
    const double pitch = (strip.width() - indent + gap) / static_cast<double>(tier.count);
    for (std::size_t column = 0; column < tier.count; ++column) {
        const Panel& panel = chart.panels[tier.first + column];
        const auto chosen = zoom.find(tier.first + column);
        PanelFrame& frame = layout.frames.emplace_back();
        frame.cell = QRectF(strip.left() + indent + pitch * static_cast<double>(column), strip.top(), pitch - gap,
                            strip.height());
        frame.area = frame.cell.adjusted(0, tier.above, 0, -tier.below).toRect();
        frame.spans = chosen == zoom.end() ? fittedSpans(panel) : chosen->second;
        frame.showsRowLabels = column == 0;
        if (column == 0) {
            frame.cell.setLeft(strip.left());
        }
        if (panel.rows.empty()) {
            framePlot(frame, panel, layout.style);
        } else if (!isMachine(panel)) {
            fitRowNotes(frame, panel, layout.style);
        }
    }
}

/// Each run of panels that share a scale gets the coarsest of them: equal lengths are then equal values.
void shareScales(ChartLayout& layout, const Chart& chart) {
    for (std::size_t first = 0, end = 0; first < chart.panels.size(); first = end) {
        end = endOfSharedScale(chart, first);
        const std::span frames = std::span(layout.frames).subspan(first, end - first);
        double high = frames.front().spans.x.range.high;
        double width = frames.front().area.width();
        for (const PanelFrame& frame : frames) {
            width = std::min(width, frame.area.width());
        }
        for (const PanelFrame& frame : frames) {
            high = std::max(high, frame.spans.x.range.high);
        }
        for (PanelFrame& frame : frames) {
            frame.spans.x.range.high = high;
            frame.area.setWidth(width);
        }
    }
}

void placeMarks(ChartLayout& layout, const Chart& chart) {
    const ChartStyle& style = layout.style;
    double widestPipe = INFINITY;
    for (std::size_t index = 0; index < chart.panels.size(); ++index) {
        if (isMachine(chart.panels[index])) {
            widestPipe = std::min(widestPipe, roomForWidestPipe(chart.panels[index], layout.frames[index], style));
        }
    }
    for (std::size_t index = 0; index < chart.panels.size(); ++index) {
        const Panel& panel = chart.panels[index];
        PanelFrame& frame = layout.frames[index];
        frame.dots = placeDots(panel, frame, style);
        frame.notes = placeNotes(panel, frame, style);
        if (isMachine(panel)) {
            placeMachine(frame, panel, style, widestPipe);
        } else if (!panel.rows.empty()) {
            placeRows(frame, panel, style);
        } else {
            frame.labels = placeLabels(panel, frame, style);
        }
    }
}

} // namespace

double leastChartWidth(const Chart& chart) {
    return std::ranges::any_of(chart.panels, isMachine) ? 33 : 24;
}

double naturalChartHeight(const Chart& chart, const ChartStyle& style, QSizeF wanted) {
    const QMarginsF margins = ChartSurround(chart, style, wanted.width()).margins();
    const std::vector<Tier> tiers = tiersOf(chart, style, wanted.width());
    const bool takesAnyShape = tiers.empty() || tiers.front().inside.wanted == 0;
    const double height = margins.top() +
                          heightOf(tiers, takesAnyShape ? &Heights::least : &Heights::wanted, style.em) +
                          margins.bottom();
    return takesAnyShape ? std::max(height + 1, wanted.height()) : height;
}

ChartLayout layOutChart(const Chart& chart, const ChartStyle& style, QSizeF size, const Zoom& zoom) {
    ChartLayout layout{style, size, ChartSurround(chart, style, size.width()), {}};
    const std::vector<Tier> tiers = tiersOf(chart, style, size.width());
    if (tiers.empty()) {
        return layout;
    }
    const QRectF room = QRectF(QPointF(), size).marginsRemoved(layout.surround.margins());
    const double spare = room.height() - heightOf(tiers, &Heights::least, style.em);

    constexpr double smallestType = 8;
    const double leastWidth = leastChartWidth(chart);
    if ((spare < 0 || size.width() < leastWidth * style.em) && style.em > smallestType) {
        const double fitting = style.em * size.height() / (size.height() - std::min(spare, 0.0));
        const double typeSize =
            std::clamp(std::ceil(std::min(fitting, size.width() / leastWidth)), smallestType, style.em - 1);
        return layOutChart(chart, style.withTypeSize(typeSize), size, zoom);
    }

    const double stretch = stretchFor(tiers, spare);
    const double labelWidth = rowLabelWidth(chart, style, room.width());
    double top = room.top();
    for (const Tier& tier : tiers) {
        const double inside = std::clamp(tier.inside.least * stretch, style.em, tier.inside.greatest);
        const QRectF strip(room.left(), top, std::max(room.width(), 20 * style.em), tier.above + inside + tier.below);
        addFrames(layout, chart, tier, strip, labelWidth, zoom);
        top = strip.bottom() + tierGap * style.em;
    }
    shareScales(layout, chart);
    placeMarks(layout, chart);
    return layout;
}

} // namespace ridgepoint
