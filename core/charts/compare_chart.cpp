#include "core/charts/compare_chart.h"

#include "core/charts/result_axis.h"
#include "core/charts/shown_scenarios.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// Times read better as "17x faster" than as "0.058x".
std::string ratioNote(const Comparison& comparison, const ComparisonRow& result, const ComparisonCell& cell) {
    if (result.key != "training_seconds" || cell.standing == ComparisonCell::Standing::Same) {
        return cell.ratio;
    }
    if (cell.standing == ComparisonCell::Standing::Worse) {
        return Phrase("charts", "{0} as long").with(cell.ratio);
    }
    const auto baseline = std::ranges::find(comparison.columns, true, &ComparisonColumn::baseline);
    const ComparisonCell& reference = result.cells[static_cast<std::size_t>(baseline - comparison.columns.begin())];
    return Phrase("charts", "{0} faster").with(formatRatio(reference.value.value_or(0) / cell.value.value_or(1)));
}

Panel resultPanel(const Comparison& comparison, const ComparisonRow& result) {
    const ResultAxis axis = resultAxis(findScalarResult(result.key).unit);
    Panel panel{.title = result.label, .x = {.ticks = axis.ticks}};
    for (std::size_t index = 0; index < comparison.columns.size(); ++index) {
        const ComparisonColumn& column = comparison.columns[index];
        const ComparisonCell& cell = result.cells[index];
        const Ink ink = scenarioInk(column.colour);
        BarRow& row = panel.rows.emplace_back(BarRow{
            .label = column.label,
            .marker = ink,
            .note = dotted(cell.text, ratioNote(comparison, result, cell)),
            .noteInk = {column.fits ? InkKind::Text : InkKind::Alert},
            .hover = hoverLines({dotted(column.label, result.label), cell.text,
                                 cell.ratio.empty() ? "" : Phrase("charts", "{0} the baseline's").with(cell.ratio),
                                 column.fits ? "" : Phrase("charts", "Does not fit").text()}),
            .tag = {static_cast<int>(column.entry)}});
        if (cell.value) {
            row.bars.push_back({.to = *cell.value / axis.unit, .ink = ink, .hatched = !column.fits});
        }
    }
    return panel;
}

} // namespace

Chart compareChart(const Comparison& comparison) {
    Chart chart{.title = Phrase("charts", "Scenarios compared").text()};
    constexpr std::array ofTraining{"training_seconds", "reserved_bytes", "energy_joules", "cost_usd"};
    constexpr std::array ofGeneration{"tokens_per_s", "generation.sequence_tokens_per_s",
                                      "generation.first_token_seconds", "generation.usd_per_million_tokens"};
    const bool onlyGenerates = std::ranges::count(comparison.results, ofGeneration.back(), &ComparisonRow::key) > 0;
    for (const std::string_view key : onlyGenerates ? ofGeneration : ofTraining) {
        const auto result = std::ranges::find(comparison.results, key, &ComparisonRow::key);
        if (result != comparison.results.end() &&
            std::ranges::any_of(result->cells, [](const ComparisonCell& cell) { return cell.value.has_value(); })) {
            chart.panels.push_back(resultPanel(comparison, *result));
            chart.panels.back().besidePrevious = chart.panels.size() % 2 == 0;
        }
    }
    for (const ComparisonColumn& column : comparison.columns) {
        if (column.baseline && comparison.columns.size() > 1) {
            chart.legend.push_back(
                {Phrase("charts", "Ratios are to the baseline, {0}").with(column.label), scenarioInk(column.colour)});
        }
    }
    if (!std::ranges::all_of(comparison.columns, &ComparisonColumn::fits)) {
        chart.legend.push_back({Phrase("charts", "Does not fit").text(), {InkKind::Muted}, Swatch::Hatch});
    }
    return chart;
}

} // namespace ridgepoint
