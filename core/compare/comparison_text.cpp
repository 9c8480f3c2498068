#include "core/compare/comparison_text.h"

#include "core/compare/payback_text.h"
#include "core/text/characters.h"
#include "core/text/names.h"
#include "core/text/text_table.h"

namespace ridgepoint {
namespace {

/// A line per scenario, since eight columns of them would not fit.
std::string summaryTable(const Comparison& comparison) {
    constexpr std::size_t indent = 2;
    std::vector<ComparisonRow> results = comparison.results;
    const bool onlyGenerates = std::ranges::count(results, "cost_usd", &ComparisonRow::key) == 0;
    const std::string_view keys =
        onlyGenerates ? "fits tokens_per_s generation.usd_per_million_tokens" : "fits training_seconds cost_usd";
    std::erase_if(results, [keys](const ComparisonRow& row) { return !isAmong(row.key, keys); });

    TextTable table;
    std::vector<std::string> header{Phrase("Compare", "Scenario").text()};
    std::ranges::transform(results, std::back_inserter(header), &ComparisonRow::label);
    table.addRow(std::move(header));
    for (std::size_t index = 0; index < comparison.columns.size(); ++index) {
        std::vector<std::string> cells{printable(comparison.columns[index].label)};
        for (const ComparisonRow& row : results) {
            cells.push_back(row.cells[index].withRatio());
        }
        table.addRow(std::move(cells));
    }
    return table.text(indent);
}

} // namespace

std::string comparisonText(const Workspace& workspace, std::span<const Estimate> estimates) {
    const Comparison comparison = compare(workspace, estimates);
    if (comparison.columns.size() < 2) {
        return {};
    }
    const auto baseline = std::ranges::find(comparison.columns, true, &ComparisonColumn::baseline);
    std::string text = wrappedText(printable(Phrase("Compare", "Compared with {0}:").with(baseline->label))) +
                       summaryTable(comparison);
    if (const Payback payback = paybackOf(workspace, estimates); isWorthTelling(payback, workspace)) {
        text += '\n' + wrappedText(printable(paybackText(payback, workspace, estimates).whole()));
    }
    return text;
}

} // namespace ridgepoint
