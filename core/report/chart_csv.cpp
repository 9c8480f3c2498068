#include "core/report/chart_csv.h"

#include "core/accuracy/evidence.h"
#include "core/compare/comparison.h"
#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/explain/sandbox_work.h"
#include "core/report/csv_writer.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "core/workspace/sandbox_settings.h"

namespace ridgepoint {
namespace {

std::vector<WorkTotal> groupsAndStep(const Estimate& result) {
    std::vector<WorkTotal> totals = allTotals(result);
    totals.push_back(stepTotal(result));
    return totals;
}

std::string_view workId(const WorkTotal& work) {
    return work.group ? groupId(*work.group) : "step";
}

void addRoofRows(CsvWriter& csv, const ShownScenario& shown) {
    for (const Precision precision : allPrecisions) {
        if (shown.scenario->hardware.peakTflops[precision]) {
            const Roof roof = ratedRoof(*shown.scenario, precision);
            csv.names({shown.label, "roof", lowerCased(precisionLabel(precision))});
            csv.number(roof.ridge().value).number(roof.compute.value).number(roof.bandwidth.value);
            csv.blank().blank().blank().blank().blank().endRow();
        }
    }
}

void addLimitColumns(CsvWriter& csv, const WorkTotal& work, double times) {
    csv.number(times * work.seconds.value);
    for (const Limit limit : allLimits) {
        csv.number(times * work.byLimit[limit].value);
    }
    csv.text(limitId(largestLimit(work.byLimit)));
}

void addSweepPoint(CsvWriter& csv, const SweepPoint& point) {
    if (point.consistent) {
        csv.number(point.value).flag(point.fits).text(limitId(point.bound)).endRow();
    } else {
        csv.blank().blank().blank().endRow();
    }
}

std::string spelled(const SweepAxis& axis, std::size_t index) {
    return spellSetting(axis.setting(), axis.value(index));
}

std::string linesCsv(const LineSweep& sweep) {
    CsvWriter csv;
    csv.names({"scenario", sweep.axis.setting().key, sweep.result->key, "fits", "bound"}).endRow();
    for (const SweepLine& line : sweep.lines) {
        for (std::size_t index = 0; index < line.points.size(); ++index) {
            addSweepPoint(csv.names({line.label, spelled(sweep.axis, index)}), line.points[index]);
        }
    }
    return csv.take();
}

std::string heatMapCsv(const HeatMap& map) {
    CsvWriter csv;
    csv.names({"scenario", map.x.setting().key, map.y.setting().key, map.result->key, "fits", "bound"}).endRow();
    for (std::size_t column = 0; column < map.x.size(); ++column) {
        const std::string x = spelled(map.x, column);
        for (std::size_t row = 0; row < map.y.size(); ++row) {
            addSweepPoint(csv.names({map.label, x, spelled(map.y, row)}), map.at(column, row));
        }
    }
    return csv.take();
}

} // namespace

std::string rooflineCsv(const std::vector<ShownScenario>& shown) {
    CsvWriter csv;
    csv.names({"scenario", "kind", "name", "flops_per_byte", "flops_per_s", "bytes_per_s", "flops", "bytes", "seconds",
               "bound", "bus_bytes"})
        .endRow();
    for (const ShownScenario& one : shown) {
        addRoofRows(csv, one);
        for (const WorkTotal& work : groupsAndStep(*one.result)) {
            if (work.hasDot()) {
                csv.names({one.label, "dot", workId(work)});
                csv.number(work.intensity().value)
                    .number(work.rate().value)
                    .number((work.busBytes / work.seconds).value);
                csv.number(work.flops.value).number(work.bytes.value).number(work.seconds.value);
                csv.text(limitId(work.bound)).number(work.busBytes.value).endRow();
            }
        }
    }
    return csv.take();
}

std::string timeCsv(const std::vector<ShownScenario>& shown) {
    CsvWriter csv;
    csv.names({"scenario", "name", "seconds"});
    for (const Limit limit : allLimits) {
        csv.text(std::string(limitId(limit)) + "_seconds");
    }
    csv.names({"bound", "low_seconds", "high_seconds"}).endRow();
    for (const ShownScenario& one : shown) {
        const Estimate& result = *one.result;
        for (const WorkTotal& work : groupsAndStep(result)) {
            addLimitColumns(csv.names({one.label, workId(work)}), work, 1);
            csv.blank().blank().endRow();
        }
        addLimitColumns(csv.names({one.label, "run"}), stepTotal(result), result.trainingTime / result.stepTime);
        const TimeRange range = likelyRange(*one.scenario, result);
        csv.number(range.low.value).number(range.high.value).endRow();
    }
    return csv.take();
}

std::string memoryCsv(const std::vector<ShownScenario>& shown) {
    CsvWriter csv;
    csv.text("scenario");
    using enum MemoryPart;
    constexpr std::array leading{Weights, Gradients, Optimizer, Activations, Other};
    for (const MemoryPart part : leading) {
        csv.text("memory_bytes." + std::string(memoryPartId(part)));
    }
    csv.names({"peak_bytes", "reserved_bytes", "capacity_bytes", "host_bytes", "fits", "memory_bytes.cache"}).endRow();
    for (const ShownScenario& one : shown) {
        const MemoryPlan& memory = one.result->memory;
        csv.text(one.label);
        for (const MemoryPart part : leading) {
            csv.number(std::round(memory.parts[part].value));
        }
        for (const Bytes size : {memory.peak, memory.reserved, memory.capacity, memory.host}) {
            csv.number(std::round(size.value));
        }
        csv.flag(memory.fits).number(memory.parts[Cache].value).endRow();
    }
    return csv.take();
}

std::string sweepChartCsv(const Sweep& sweep) {
    const auto* lines = std::get_if<LineSweep>(&sweep);
    return lines != nullptr ? linesCsv(*lines) : heatMapCsv(std::get<HeatMap>(sweep));
}

std::string sandboxCsv(const Workspace& workspace) {
    const Sandbox& sandbox = workspace.view.sandbox;
    CsvWriter csv;
    csv.text("scenario");
    for (const SandboxSetting& row : sandboxSettings()) {
        csv.text(row.setting.key);
    }
    csv.names({"flops", "bytes", "flops_per_byte", "flops_per_s", "peak_flops_per_s", "bytes_per_s"}).endRow();
    csv.text(scenarioLabels(workspace)[workspace.view.selected]);
    for (const SandboxSetting& row : sandboxSettings()) {
        csv.text(row.appliesTo(sandbox) ? spellSetting(row.setting, row.get(sandbox)) : "");
    }
    const SandboxWork work = sandboxWork(sandbox, workspace.selected());
    csv.number(work.flops.value).number(work.bytes.value).number(work.intensity().value).number(work.rate().value);
    csv.number(work.roof.compute.value).number(work.roof.bandwidth.value).endRow();
    return csv.take();
}

std::string paybackCsv(const Payback& payback) {
    CsvWriter csv;
    csv.names({"scenario", "months", "runs", "cumulative_usd", "up_front_usd", "usd_per_run", "fits", "keeps_up",
               "break_even_months", "break_even_against"})
        .endRow();
    for (const PaybackLine& line : payback.lines) {
        const Outlay outlay = line.outlay.value_or(Outlay{NAN, NAN});
        const std::optional<BreakEven>& even = line.breakEven;
        for (int whole = 0; whole <= static_cast<int>(std::ceil(payback.months)); ++whole) {
            const double months = std::min<double>(whole, payback.months);
            csv.text(line.label).number(months).number(months * payback.runsPerMonth);
            csv.number(payback.costAfter(line, months)).number(outlay.upFront).number(outlay.perRun);
            csv.flag(line.obstacle != Obstacle::DoesNotFit).flag(line.mostRunsPerMonth >= payback.runsPerMonth);
            csv.number(even ? even->months : NAN).text(even ? payback.lines[even->rival].label : "").endRow();
        }
    }
    return csv.take();
}

std::string compareCsv(const Workspace& workspace, std::span<const Estimate> estimates) {
    const std::initializer_list<std::string_view> keys{"training_seconds", "tokens_per_s",         "samples_per_s",
                                                       "reserved_bytes",   "time_share.bandwidth", "energy_joules",
                                                       "cost_usd"};
    const Comparison comparison = compare(workspace, estimates);
    CsvWriter csv;
    csv.names({"scenario", "baseline", "fits", "bound"}).names(keys);
    std::vector<const Setting*> differing;
    for (const ComparisonRow& row : comparison.differences) {
        if (row.key != "calibration") {
            differing.push_back(&findSetting(row.key));
            csv.text(row.key);
        }
    }
    std::vector<std::string> ofGeneration; // those that the comparison shows
    for (const ComparisonRow& row : comparison.results) {
        if (row.key.starts_with("generation.")) {
            csv.text(ofGeneration.emplace_back(row.key));
        }
    }
    csv.endRow();
    for (const ComparisonColumn& column : comparison.columns) {
        const Estimate& result = estimates[column.entry];
        csv.text(column.label).flag(column.baseline).flag(column.fits).text(limitId(result.bound));
        for (const std::string_view key : keys) {
            csv.number(findScalarResult(key).get(result));
        }
        for (const Setting* setting : differing) {
            csv.text(spellSetting(*setting, setting->get(workspace.entries[column.entry].scenario)));
        }
        for (const std::string& key : ofGeneration) {
            csv.number(findScalarResult(key).get(result));
        }
        csv.endRow();
    }
    return csv.take();
}

} // namespace ridgepoint
