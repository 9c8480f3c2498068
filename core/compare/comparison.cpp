#include "core/compare/comparison.h"

#include "core/compare/contrast.h"
#include "core/compare/payment_options.h"
#include "core/compare/prices.h"
#include "core/cost/setup/roof.h"
#include "core/explain/names.h"
#include "core/explain/results.h"
#include "core/hardware/assumptions.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace ridgepoint {
namespace {

using Standing = ComparisonCell::Standing;
constexpr const char* dash = "–";

enum class Better { Lower, Higher, Neither };

struct Compared {
    const Scenario& scenario;
    const Estimate& result;
    Scenario unedited; // with its hardware as the preset has it
};

Scenario onOwnPreset(Scenario scenario) {
    if (!scenario.hardware.base.empty()) {
        scenario.hardware = findHardwarePreset(scenario.hardware.base).device;
    }
    return scenario;
}

/// The scenarios of the columns.
struct Field {
    std::vector<Compared> all;
    std::size_t baseline = 0;

    template <typename Test>
    bool any(Test test) const {
        return std::ranges::any_of(all, test);
    }
};

/// Always by a factor above 1: "9.7x faster", never "0.1x".
std::string ratioText(double ratio, ResultUnit unit, bool isBetter) {
    const std::string factor = formatRatio(std::max(ratio, 1 / ratio));
    if (unit == ResultUnit::Duration || unit == ResultUnit::Rate) {
        return (isBetter ? Phrase("Compare", "{0} faster") : Phrase("Compare", "{0} slower")).with(factor);
    }
    return (ratio < 1 ? Phrase("Compare", "{0} less") : Phrase("Compare", "{0} more")).with(factor);
}

void relate(ComparisonCell& cell, const ComparisonCell& baseline, ResultUnit unit, Better better) {
    constexpr double noChange = 0.006;
    constexpr double noticeable = 0.03;
    if (!cell.value || !baseline.value || *cell.value <= 0 || *baseline.value <= 0 || better == Better::Neither) {
        return;
    }
    const double ratio = *cell.value / *baseline.value;
    const bool isBetter = (ratio < 1) == (better == Better::Lower);
    cell.ratio = std::abs(ratio - 1) < noChange ? Phrase("Compare", "same").text() : ratioText(ratio, unit, isBetter);
    if (std::abs(ratio - 1) >= noticeable) {
        cell.standing = isBetter ? Standing::Better : Standing::Worse;
    }
}

/// Midway between the ends of the row, by ratio, so that its unit suits both.
double middleValue(const ComparisonRow& row) {
    double least = INFINITY;
    double most = 0;
    for (const ComparisonCell& cell : row.cells) {
        if (const double value = cell.value.value_or(0); value > 0) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
    return most > 0 ? std::sqrt(least * most) : 0;
}

ComparisonRow resultRow(const Field& field, std::string_view key, Better better) {
    const ScalarResult& scalar = findScalarResult(key, field.all[field.baseline].scenario.job);
    ComparisonRow row{std::string(key), scalar.label.text(), {}};
    for (const Compared& one : field.all) {
        row.cells.push_back({dash, {}, scalar.get(one.result)});
    }
    const double middle = middleValue(row);
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        ComparisonCell& cell = row.cells[column];
        if (cell.value) {
            cell.text = formatResultLike(scalar.unit, *cell.value, middle);
        }
        if (column != field.baseline) {
            relate(cell, row.cells[field.baseline], scalar.unit, better);
        }
    }
    return row;
}

/// A cell is marked where `identity` is not the baseline's.
template <typename Text, typename Identity>
ComparisonRow textRow(const Field& field, const std::string& key, const Phrase& label, Text text, Identity identity) {
    ComparisonRow row{key, label.text(), {}};
    for (const Compared& one : field.all) {
        const bool isSame = identity(one) == identity(field.all[field.baseline]);
        row.cells.push_back({text(one), {}, {}, isSame ? Standing::Same : Standing::Different});
    }
    return row;
}

template <typename Text>
ComparisonRow textRow(const Field& field, const std::string& key, const Phrase& label, Text text) {
    return textRow(field, key, label, text, text);
}

ComparisonRow fitRow(const Field& field) {
    ComparisonRow row = textRow(field, "fits", Phrase("Compare", "Fits"), [](const Compared& one) {
        return (one.result.memory.fits ? Phrase("Compare", "Yes") : Phrase("Compare", "No")).text();
    });
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (Standing& standing = row.cells[column].standing; standing != Standing::Same) {
            standing = field.all[column].result.memory.fits ? Standing::Better : Standing::Worse;
        }
    }
    return row;
}

/// How much of the difference from the baseline a limit makes, where the same job runs on another machine.
ComparisonRow gainRow(const Field& field, Limit limit, const Phrase& label) {
    const Compared& baseline = field.all[field.baseline];
    ComparisonRow row{"gain." + std::string(limitId(limit)), label.text(), {}};
    for (const Compared& one : field.all) {
        const auto gain = gainByLimit(one.scenario, one.result, baseline.scenario, baseline.result);
        const std::optional<double> share = gain ? std::optional((*gain)[limit]) : std::nullopt;
        row.cells.push_back({share ? formatPercent(*share) : dash, {}, share});
    }
    return row;
}

std::vector<ComparisonRow> resultRows(const Field& field) {
    const bool lacksTokens = field.any([](const Compared& one) { return !one.result.tokensPerSecond; });
    std::vector rows{fitRow(field),
                     resultRow(field, "training_seconds", Better::Lower),
                     gainRow(field, Limit::Compute, Phrase("Compare", "Difference due to compute")),
                     gainRow(field, Limit::Bandwidth, Phrase("Compare", "Difference due to bandwidth")),
                     resultRow(field, lacksTokens ? "samples_per_s" : "tokens_per_s", Better::Higher),
                     resultRow(field, "reserved_bytes", Better::Lower),
                     textRow(field, "bound", Phrase("Compare", "Main limit"),
                             [](const Compared& one) { return limitLabel(one.result.bound); }),
                     resultRow(field, "time_share.bandwidth", Better::Neither)};
    if (field.any([](const Compared& one) { return one.scenario.job == Job::Grpo; })) {
        rows.push_back(resultRow(field, "generation.time_share", Better::Neither));
    }
    if (field.any([](const Compared& one) { return generates(one.scenario); })) {
        rows.push_back(resultRow(field, "generation.sequence_tokens_per_s", Better::Higher));
    }
    if (field.any([](const Compared& one) { return trains(one.scenario); })) {
        rows.push_back(resultRow(field, "energy_joules", Better::Lower));
        rows.push_back(resultRow(field, "cost_usd", Better::Lower));
    } else {
        rows.push_back(resultRow(field, "generation.first_token_seconds", Better::Lower));
        rows.push_back(resultRow(field, "generation.usd_per_million_tokens", Better::Lower));
    }
    std::erase_if(rows, [](const ComparisonRow& row) {
        return row.key.starts_with("gain.") &&
               std::ranges::none_of(row.cells, [](const ComparisonCell& cell) { return cell.value.has_value(); });
    });
    return rows;
}

std::string settingText(const Setting& setting, const Scenario& scenario) {
    if (setting.key == "hardware") {
        return deviceLabel(scenario.hardware);
    }
    if (setting.key == "model") {
        return modelLabel(scenario.model);
    }
    if (setting.key == "costs.payment") {
        return currentPaymentLabel(scenario);
    }
    if (setting.unit == Unit::Usd || setting.unit == Unit::UsdPerHour) {
        return datedPrice(scenario.hardware, setting.unit == Unit::Usd ? &Device::priceUsd : &Device::rentalUsdPerHour);
    }
    return setting.jobs.has(scenario.job) ? describeSetting(setting, setting.get(scenario)) : dash;
}

ComparisonRow settingRow(const Field& field, const Setting& setting) {
    const auto text = [&](const Compared& one) { return settingText(setting, one.scenario); };
    return textRow(field, setting.key, setting.label, text, [&](const Compared& one) {
        return std::pair{text(one), setting.get(one.scenario)};
    });
}

bool hasDifference(const ComparisonRow& row) {
    return std::ranges::count(row.cells, Standing::Different, &ComparisonCell::standing) > 0;
}

/// Two presets differ in dozens of figures, which their names already say.
bool followsFromPreset(const Setting& setting, const Compared& one) {
    const Scenario& scenario = one.scenario;
    if (setting.key.starts_with("model.")) {
        return scenario.model.source != ModelSource::Shape;
    }
    return setting.key.starts_with("hardware.") && !scenario.hardware.base.empty() &&
           setting.get(one.unedited) == setting.get(scenario);
}

/// It is listed even for presets, or the bandwidth alone would seem to explain all.
const Setting& peakInUse(const Scenario& scenario) {
    const Precision runs = runnablePrecision(scenario.hardware, leadingPrecision(scenario));
    return findSetting("hardware.peak_tflops." + lowerCased(precisionLabel(runs)));
}

bool isWorthListing(const Field& field, const Setting& setting) {
    const auto differs = [&](const Compared& one) {
        return setting.get(one.scenario) != setting.get(field.all.front().scenario);
    };
    const auto matters = [&](const Compared& one) {
        return !setting.whyIdle(one.scenario) &&
               (setting.prominence == Prominence::Common || !followsFromPreset(setting, one));
    };
    const bool choosesPreset = setting.key == "hardware" || setting.key == "model";
    return (choosesPreset || field.any(differs)) && field.any(matters);
}

std::vector<ComparisonRow> differenceRows(const Field& field) {
    std::vector<ComparisonRow> rows;
    for (const Setting& setting : allSettings()) {
        if (setting.section != Section::Costs && isWorthListing(field, setting)) {
            rows.push_back(settingRow(field, setting));
        }
    }
    for (const Compared& one : field.all) {
        if (const Setting& peak = peakInUse(one.scenario);
            std::ranges::count(rows, peak.key, &ComparisonRow::key) == 0) {
            rows.push_back(settingRow(field, peak));
        }
    }
    rows.push_back(textRow(field, "calibration", Phrase("Compare", "Calibrated to"), [](const Compared& one) {
        return one.scenario.calibration ? one.scenario.calibration->measured : dash;
    }));
    std::erase_if(rows, std::not_fn(hasDifference));
    return rows;
}

std::vector<ComparisonRow> assumptionRows(const Field& field) {
    std::vector<ComparisonRow> rows;
    for (const Setting& setting : allSettings()) {
        if (setting.section == Section::Costs) {
            rows.push_back(settingRow(field, setting));
            if (setting.key.starts_with("hardware.")) {
                rows.back().label = Phrase("Compare", "{0} per device").with(rows.back().label);
            }
        }
    }
    return rows;
}

} // namespace

Comparison compare(const Workspace& workspace, std::span<const Estimate> estimates) {
    Comparison comparison;
    Field field;
    const std::vector<std::string> labels = scenarioLabels(workspace);
    for (std::size_t index = 0; index < workspace.entries.size(); ++index) {
        const WorkspaceEntry& entry = workspace.entries[index];
        const bool isBaseline = index == workspace.view.baseline;
        if (isBaseline) {
            field.baseline = field.all.size();
        }
        if (entry.visible || isBaseline) {
            field.all.push_back({entry.scenario, estimates[index], onOwnPreset(entry.scenario)});
            comparison.columns.push_back(
                {index, labels[index], entry.colour, isBaseline, estimates[index].memory.fits});
        }
    }
    comparison.results = resultRows(field);
    comparison.differences = differenceRows(field);
    comparison.assumptions = assumptionRows(field);
    return comparison;
}

std::string costSentence(const Workspace& workspace) {
    std::string text = Phrase("Compare", "Energy assumes the listed power for the whole run. A run costs its rent, or "
                                         "else electricity and its share of what is bought.")
                           .text();
    if (std::ranges::any_of(workspace.entries, [](const WorkspaceEntry& entry) {
            return entry.visible && boughtDevices(entry.scenario) > 0 && !entry.scenario.costs.runsPerMonth;
        })) {
        text += ' ' + Phrase("Compare", "Without runs a month, that share assumes nonstop use.").text();
    }
    return joined({text, priceDatesSentence(workspace)}, " ");
}

} // namespace ridgepoint
