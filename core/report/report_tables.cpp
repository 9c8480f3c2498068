#include "core/report/report_tables.h"

#include "core/accuracy/evidence.h"
#include "core/base/mapped.h"
#include "core/explain/results.h"
#include "core/explain/verdict.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/report/shared_settings.h"
#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {
namespace {

ReportTable tableWith(std::initializer_list<Phrase> header) {
    return {mapped(header, &Phrase::text)};
}

/// Sets the second half of a long, narrow table beside the first.
ReportTable doubledUp(ReportTable table) {
    const std::size_t half = (table.rows.size() + 1) / 2;
    const ReportTable::Row header = table.header;
    table.header.emplace_back(); // a gutter
    table.rows.resize(2 * half, ReportTable::Row(header.size()));
    table.header.insert(table.header.end(), header.begin(), header.end());
    for (std::size_t index = 0; index < half; ++index) {
        table.rows[index].emplace_back();
        std::ranges::move(table.rows[half + index], std::back_inserter(table.rows[index]));
    }
    table.rows.resize(half);
    return table;
}

std::string sourceOf(const Model& model) {
    switch (model.source) {
    case ModelSource::Preset: return findModelPreset(model.name).source;
    case ModelSource::Size:
        return model.scaledFrom ? Phrase("report", "Another model's layers, scaled to the size asked for").text()
                                : Phrase("report", "A Llama-like shape of the size asked for").text();
    case ModelSource::Shape: break;
    }
    return Phrase("report", "Entered or imported").text();
}

} // namespace

void addComparisonTables(Report& report, const Comparison& comparison, const std::vector<ComparisonRow>& rows,
                         const Phrase& corner) {
    constexpr std::size_t mostColumns = 4;
    const std::size_t count = comparison.columns.size();
    const std::size_t perTable = count > mostColumns ? (count + 1) / 2 : count;
    for (std::size_t first = 0; first < count && !rows.empty(); first += perTable) {
        ReportTable table = tableWith({corner});
        for (const ComparisonRow& row : rows) {
            table.rows.push_back({row.label});
        }
        for (std::size_t index = first; index < std::min(count, first + perTable); ++index) {
            const ComparisonColumn& column = comparison.columns[index];
            table.header.push_back(column.baseline && count > 1 ? Phrase("report", "{0} (baseline)").with(column.label)
                                                                : column.label);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                table.rows[row].push_back(rows[row].cells[index].withRatio());
            }
        }
        report.blocks.emplace_back(std::move(table));
    }
}

ReportTable verdictTable(const std::vector<ShownScenario>& shown) {
    ReportTable table = tableWith({Phrase("report", "Scenario"), Phrase("report", "Memory"), Phrase("report", "Time"),
                                   Phrase("report", "Cost of a run"), Phrase("report", "Evidence")});
    for (const ShownScenario& one : shown) {
        const Verdict answer = verdict(*one.scenario, *one.result);
        const std::optional<double>& cost = one.result->costUsd;
        table.rows.push_back({one.label, dotted(answer.fit, answer.memory),
                              answer.fits ? answer.time + " (" + answer.range + ')' : "–",
                              cost && answer.fits ? formatDollars(*cost) : "–", answer.evidence});
    }
    return table;
}

ReportTable adviceTable(const AdviceList& advice) {
    constexpr std::size_t mostOfAKind = 3;
    ReportTable table = tableWith({Phrase("report", "Change"), Phrase("report", "Kind"), Phrase("report", "Speed-up"),
                                   Phrase("report", "Time"), Phrase("report", "Memory"), Phrase("report", "Why")});
    for (const AdviceKind kind : allAdviceKinds) {
        const std::size_t end = table.rows.size() + mostOfAKind;
        for (const Advice& item : advice.items) {
            if (item.kind == kind && table.rows.size() < end) {
                table.rows.push_back({item.change(), advice.heading(kind), formatSpeedup(item.speedup),
                                      formatDuration(item.trainingTime), formatMemory(item.memory),
                                      item.switches.empty() ? item.reason : item.reason + ' ' + item.how().value()});
            }
        }
    }
    return table;
}

ReportTable rangeTable(const std::vector<ShownScenario>& shown) {
    ReportTable table = tableWith({Phrase("report", "Scenario"),
                                   findScalarResult("training_seconds", shown.front().scenario->job).label,
                                   Phrase("report", "Likely range"), Phrase("report", "Evidence")});
    for (const ShownScenario& one : shown) {
        const Estimate& result = *one.result;
        const auto [low, high, evidence] = likelyRange(*one.scenario, result);
        table.rows.push_back({one.label, formatDuration(result.trainingTime), formatDurationRange(low, high),
                              evidenceLabel(evidence, result.job)});
    }
    return table;
}

ReportTable settingsTable(const std::vector<ShownScenario>& shown) {
    ReportTable table = tableWith({Phrase("report", "Setting"), Phrase("report", "Value"), Phrase("report", "Source")});
    for (const SharedSetting& shared : sharedSettings(shown)) {
        const Phrase source = shared.isDefault ? Phrase("report", "default") : Phrase("report", "chosen");
        table.rows.push_back({shared.setting->label.text(), shared.value, source.text()});
    }
    return doubledUp(std::move(table));
}

ReportTable modelTable(const std::vector<ShownScenario>& shown) {
    ReportTable table =
        tableWith({Phrase("report", "Model"), Phrase("report", "Parameters"), Phrase("report", "Source")});
    for (const ShownScenario& one : shown) {
        const Model& model = one.scenario->model;
        ReportTable::Row row{modelLabel(model), formatExact(one.result->parameters), sourceOf(model)};
        if (std::ranges::count(table.rows, row) == 0) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ReportTable deviceTable(const Device& device) {
    ReportTable table = tableWith({Phrase("report", "Figure"), Phrase("report", "Value"), Phrase("report", "Source")});
    for (const DeviceFigure& figure : deviceFigures(device)) {
        table.rows.push_back({figure.label, figure.value, provenanceLabel(figure.provenance)});
    }
    return doubledUp(std::move(table));
}

} // namespace ridgepoint
