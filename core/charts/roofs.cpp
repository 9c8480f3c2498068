#include "core/charts/roofs.h"

#include "core/charts/roofline_chart.h"
#include "core/charts/shown_scenarios.h"
#include "core/explain/names.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int slopeItem = -1;
constexpr double beyondSight = 1e24; // a factor that no zoom or pan reaches

ChartPoint ridgeOf(const Roof& roof) {
    return rooflinePoint(roof.ridge(), roof.compute);
}

ChartPoint footOf(const Roof& roof) {
    return rooflinePoint(Intensity{1 / beyondSight}, Intensity{1 / beyondSight} * roof.bandwidth);
}

std::vector<ChartPoint> flatOf(const Roof& roof) {
    return {ridgeOf(roof), {beyondSight, ridgeOf(roof).y}};
}

/// The axis gives the unit.
std::string briefPeakText(const Roof& roof) {
    return std::string(precisionLabel(roof.precision)) + ' ' + formatNumber(roof.compute / teraflopPerSecond);
}

/// Never in a unit of its own, since brief labels stand beside it.
std::string peakText(const Roof& roof) {
    return briefPeakText(roof) + " TFLOP/s";
}

bool hasLineThrough(const Panel& panel, ChartPoint point) {
    return std::ranges::any_of(panel.lines,
                               [point](const Line& line) { return std::ranges::count(line.points, point); });
}

Line roofLine(std::vector<ChartPoint> points, const std::string& figure, int item, const RoofStyle& style) {
    const Phrase hint = item == slopeItem ? Phrase("charts", "Drag to change the bandwidth.")
                                          : Phrase("charts", "Drag to change the peak.");
    return {.points = std::move(points),
            .ink = style.ink,
            .emphasis = style.emphasis,
            .draggable = style.draggableEntry.has_value(),
            .hover = hoverLines({style.owner, figure, style.draggableEntry ? hint.text() : ""}),
            .tag = style.draggableEntry ? MarkTag{static_cast<int>(*style.draggableEntry), item} : MarkTag{},
            .name = {style.key + (item == slopeItem ? ".slope" : ".peak"), dotted(style.owner, figure)}};
}

Line slopeLine(const Roof& roof, ChartPoint from, const RoofStyle& style) {
    const std::string figure = Phrase("charts", "Memory bandwidth: {0}").with(formatRate(roof.bandwidth));
    return roofLine({from, ridgeOf(roof)}, figure, slopeItem, style);
}

Line flatLine(const Roof& roof, const RoofStyle& style) {
    const std::string figure = Phrase("charts", "Peak: {0}").with(peakText(roof));
    return roofLine(flatOf(roof), figure, static_cast<int>(roof.precision), style);
}

Dot ridgeDot(const Roof& roof, const RoofStyle& style) {
    return {.at = ridgeOf(roof),
            .ink = style.ink,
            .style = DotStyle::Hollow,
            .emphasis = style.crowded ? Emphasis::Faint : style.emphasis,
            .size = 0.5,
            .label = style.crowded ? "" : Phrase("charts", "ridge {0}").with(formatNumber(roof.ridge().value)),
            .fineLabel = true,
            .hover = hoverLines(
                {dotted(style.owner, Phrase("charts", "Ridge point").text()),
                 formatRate(roof.compute) + " ÷ " + formatRate(roof.bandwidth) + " = " + formatIntensity(roof.ridge()),
                 Phrase("charts", "Work of lower intensity is memory-bound.").text()}),
            .name = {style.key + ".ridge", dotted(style.owner, Phrase("charts", "Ridge point").text())}};
}

/// Of formats with one peak, such as FP16 and BF16, the one more often used in training.
constexpr std::array byPreference{Precision::Bf16, Precision::Fp16, Precision::Fp8,
                                  Precision::Fp4,  Precision::Tf32, Precision::Fp32};

} // namespace

void addRoof(Panel& panel, const Roof& roof, const RoofStyle& style) {
    if (hasLineThrough(panel, ridgeOf(roof))) {
        return;
    }
    Line flat = flatLine(roof, style);
    flat.label = peakText(roof);
    flat.shortLabel = briefPeakText(roof);
    if (style.namesItsPeak) {
        flat.label = dotted(style.owner, flat.shortLabel);
    }
    const auto saysTheSame = [&flat](const Line& other) { return other.label == flat.label; };
    if (std::ranges::any_of(panel.lines, saysTheSame)) { // on the same height, for another bandwidth
        flat.label = flat.shortLabel = "";
    }
    Line slope = slopeLine(roof, footOf(roof), style);
    if (!hasLineThrough(panel, footOf(roof))) {
        slope.shortLabel = formatRate(roof.bandwidth);
        slope.label = dotted(style.owner, slope.shortLabel);
    }
    panel.lines.push_back(std::move(flat));
    panel.lines.push_back(std::move(slope));
    panel.dots.push_back(ridgeDot(roof, style));
}

void addOtherRoofs(Panel& panel, const Scenario& scenario, EnumSet<Precision> inUse, const RoofStyle& style,
                   Chooser& chooser) {
    RoofStyle faint = style;
    faint.emphasis = Emphasis::Faint;
    faint.key = "roof.other";
    const Roof own = ratedRoof(scenario, leadingPrecision(scenario));
    Roof highest = own;
    std::vector<FlopRate> offered{own.compute};
    const auto offer = [&](const Roof& roof, const MarkName& name, bool matters, RoofStyle lineStyle) {
        if (std::ranges::count(offered, roof.compute) > 0 || hasLineThrough(panel, ridgeOf(roof))) {
            return;
        }
        offered.push_back(roof.compute);
        if (chooser.shows(ChoiceKind::Roof, {name.key, dotted(style.owner, name.text)}, matters)) {
            lineStyle.key = name.key;
            Line& line = panel.lines.emplace_back(flatLine(roof, lineStyle));
            line.style = LineStyle::Dashed;
            line.label = name.text;
            highest.compute = std::max(highest.compute, roof.compute);
        }
    };
    Roof ceiling = ceilingRoof(scenario, leadingPrecision(scenario));
    ceiling.bandwidth = own.bandwidth;
    constexpr double visiblyHigher = 1.06;
    if (ceiling.compute > visiblyHigher * own.compute) {
        offer(ceiling, {"roof.measured", Phrase("charts", "measured {0}").with(briefPeakText(ceiling))}, true,
              {style.owner, style.ink, Emphasis::Faint});
    }
    for (const bool used : {true, false}) {
        for (const Precision precision : byPreference) {
            if (inUse.has(precision) == used && scenario.hardware.peakTflops[precision]) {
                const Roof roof = ratedRoof(scenario, precision);
                offer(roof, {"roof." + lowerCased(precisionLabel(precision)), briefPeakText(roof)}, used, faint);
            }
        }
    }
    if (highest.compute > own.compute) {
        panel.lines.emplace_back(slopeLine(highest, ridgeOf(own), faint)).style = LineStyle::Dashed;
    }
}

void addRegions(Panel& panel, const Roof& roof) {
    const ChartPoint ridge = ridgeOf(roof);
    const ChartPoint foot = footOf(roof);
    panel.regions.push_back({{foot, ridge, {ridge.x, foot.y}},
                             limitInk(Limit::Bandwidth),
                             Phrase("charts", "← memory-bound").text(),
                             {"memory-bound"}});
    panel.regions.push_back({{ridge, {beyondSight, ridge.y}, {beyondSight, foot.y}, {ridge.x, foot.y}},
                             limitInk(Limit::Compute),
                             Phrase("charts", "compute-bound →").text(),
                             {"compute-bound"}});
}

void dragRoof(Workspace& workspace, MarkTag roof, ChartPoint to) {
    const auto entry = static_cast<std::size_t>(roof.series);
    if (entry >= workspace.entries.size()) {
        return; // it was undone in the middle of the drag
    }
    Scenario& scenario = workspace.entries[entry].scenario;
    const auto change = [&scenario](const std::string& key, double figure) {
        const Setting& setting = findSetting(key);
        const double rounded = parseNumber(formatNumber(std::clamp(figure, setting.minimum, setting.maximum)));
        setting.set(scenario, std::clamp(rounded, setting.minimum, setting.maximum));
    };
    if (roof.item == slopeItem) {
        const ByteRate bandwidth = teraflopPerSecond * to.y / Intensity{to.x};
        change("hardware.bandwidth_gb_s", bandwidth / gigabytePerSecond / scenario.sharing.bandwidth);
    } else {
        change("hardware.peak_tflops." + lowerCased(precisionLabel(static_cast<Precision>(roof.item))),
               to.y / scenario.sharing.compute);
    }
}

} // namespace ridgepoint
