#include "core/charts/compare_chart.h"

#include "core/charts/edited_chart.h"
#include "core/charts/result_axis.h"
#include "core/charts/shown_scenarios.h"

#include <algorithm>

namespace ridgepoint {
namespace {

Panel resultPanel(const Comparison& comparison, const ComparisonRow& result) {
    const ResultAxis axis = resultAxis(findScalarResult(result.key).unit);
    Panel panel{.title = result.label, .x = {.ticks = axis.ticks}, .takesRanges = false, .key = result.key};
    for (std::size_t index = 0; index < comparison.columns.size(); ++index) {
        const ComparisonColumn& column = comparison.columns[index];
        const ComparisonCell& cell = result.cells[index];
        const Ink ink = scenarioInk(column.colour);
        BarRow& row = panel.rows.emplace_back(BarRow{
            .label = column.label,
            .marker = ink,
            .note = dotted(cell.text, cell.ratio),
            .noteInk = {column.fits ? InkKind::Text : InkKind::Alert},
            .hover =
                hoverLines({dotted(column.label, result.label), cell.text,
                            cell.ratio.empty() ? "" : Phrase("charts", "Against the baseline: {0}").with(cell.ratio),
                            column.fits ? "" : Phrase("charts", "Does not fit").text()}),
            .tag = {static_cast<int>(column.entry)}});
        if (cell.value) {
            row.bars.push_back({.to = *cell.value / axis.unit, .ink = ink, .hatched = !column.fits});
        }
    }
    return panel;
}

} // namespace

Chart compareChart(const Comparison& comparison, const ChartEdits& edits) {
    Chart chart{.title = Phrase("charts", "Scenarios compared").text()};
    constexpr std::array ofTraining{"training_seconds", "reserved_bytes", "energy_joules", "cost_usd"};
    constexpr std::array ofGeneration{"tokens_per_s", "generation.sequence_tokens_per_s",
                                      "generation.first_token_seconds", "generation.usd_per_million_tokens"};
    const bool onlyGenerates = std::ranges::count(comparison.results, ofGeneration.back(), &ComparisonRow::key) > 0;
    std::vector<Panel> panels;
    for (const std::string_view key : onlyGenerates ? ofGeneration : ofTraining) {
        const auto result = std::ranges::find(comparison.results, key, &ComparisonRow::key);
        if (result != comparison.results.end() &&
            std::ranges::any_of(result->cells, [](const ComparisonCell& cell) { return cell.value.has_value(); })) {
            panels.push_back(resultPanel(comparison, *result));
        }
    }
    addInPairs(chart, Chooser(edits, chart).chosenOf(std::move(panels)));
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
