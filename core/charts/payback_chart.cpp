#include "core/charts/payback_chart.h"

#include "core/charts/shown_scenarios.h"
#include "core/compare/payback_text.h"
#include "core/text/characters.h"
#include "core/text/format.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

std::string paybackHover(const Payback& payback, const PaybackLine& line) {
    return hoverLines(
        {line.label, outlayText(line),
         Phrase("charts", "{0} over {1}").with(formatDollars(payback.total(line)), formatMonths(payback.months)),
         paybackSentence(payback, line)});
}

Line costLine(const Payback& payback, const PaybackLine& source) {
    constexpr int pieces = 36;
    const bool isCandidate = source.obstacle == Obstacle::None;
    const bool isBest = isCandidate && &source == &payback.lines[payback.ranking.front()];
    Line line{.ink = scenarioInk(source.colour),
              .style = isCandidate ? LineStyle::Solid : LineStyle::Dashed,
              .emphasis = isBest ? Emphasis::Strong : Emphasis::Normal,
              .markers = payback.lines.size() > 3,
              .endLabel = source.label,
              .hover = paybackHover(payback, source),
              .tag = {static_cast<int>(source.entry)},
              .name = {.text = source.label}};
    for (int piece = 0; piece <= pieces; ++piece) {
        const double months = payback.months * piece / pieces;
        line.points.push_back({months, payback.costAfter(source, months)});
    }
    return line;
}

Dot breakEvenDot(const Payback& payback, const PaybackLine& line) {
    const double months = line.breakEven.value().months;
    return {.at = {months, payback.costAfter(line, months)},
            .ink = scenarioInk(line.colour),
            .style = DotStyle::Ringed,
            .emphasis = Emphasis::Strong,
            .label = formatMonths(months),
            .hover = paybackHover(payback, line),
            .tag = {static_cast<int>(line.entry)},
            .name = ShownScenario{.label = line.label, .ink = scenarioInk(line.colour)}.name(
                "break-even", Phrase("charts", "Break-even").text())};
}

double highestCostShown(const Payback& payback) {
    constexpr double headroom = 1.08;
    double dearest = 0;
    for (const PaybackLine& line : payback.lines) {
        dearest = std::fmax(dearest, payback.total(line));
    }
    return dearest > 0 ? headroom * dearest : 1;
}

} // namespace

Chart paybackChart(const Payback& payback) {
    constexpr std::size_t mostOutlaysShown = 4;
    constexpr std::size_t longestWholeName = 14; // a longer one may be cut short beside its line
    Chart chart{.title = Phrase("charts", "Buy or rent").text()};
    Panel panel{.x = {.title = Phrase("charts", "Months, at {0}").with(useText(payback)),
                      .range = AxisRange{0, payback.months}},
                .y = {.title = Phrase("charts", "Cost so far").text(),
                      .ticks = TickStyle::Dollars,
                      .range = AxisRange{0, highestCostShown(payback)}}};
    for (const PaybackLine& line : payback.lines) {
        if (!line.outlay) {
            continue;
        }
        panel.lines.push_back(costLine(payback, line));
        if (payback.paysBack(line)) {
            panel.dots.push_back(breakEvenDot(payback, line));
        }
        const bool showsOutlay = payback.lines.size() <= mostOutlaysShown;
        if (showsOutlay || displayWidth(line.label) > longestWholeName) {
            chart.legend.push_back({dotted(line.label, showsOutlay ? outlayText(line) : ""), scenarioInk(line.colour),
                                    Swatch::Marker, true});
        }
    }
    if (!panel.dots.empty()) {
        chart.legend.push_back({Phrase("charts", "Break-even").text(), {InkKind::Muted}, Swatch::RingedMarker});
    }
    if (std::ranges::count(panel.lines, LineStyle::Dashed, &Line::style) > 0) {
        chart.legend.push_back({Phrase("charts", "Cannot do these runs").text(), {InkKind::Muted}, Swatch::DashedLine});
    }
    chart.panels.push_back(std::move(panel));
    return chart;
}

} // namespace ridgepoint
