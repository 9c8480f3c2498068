#include "core/base/mapped.h"
#include "core/charts/shown_scenarios.h"
#include "core/compare/comparison.h"
#include "core/compare/payback_text.h"
#include "core/explain/sandbox_work.h"
#include "core/explain/warnings.h"
#include "core/report/figure.h"
#include "core/report/shared_settings.h"
#include "core/sweep/sweep_views.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace ridgepoint {
namespace {

using Texts = std::vector<std::string>;

bool has(const Texts& texts, const std::string& text) {
    return std::ranges::count(texts, text) > 0;
}

std::string listed(const Phrase& sentence, const Texts& items) {
    return items.empty() ? "" : sentence.with(fmt::format("{}", fmt::join(items, "; ")));
}

/// Those that always matter, and any other that is not the default.
std::string assumedSettings(const std::vector<ShownScenario>& shown, const Texts& variedKeys) {
    const Texts always{"training.micro_batch", "training.sequence",  "training.optimizer",
                       "training.kernels",     "training.attention", "training.checkpointing",
                       "generation.batch",     "generation.prompt",  "generation.output"};
    const Texts inSubtitle{"training.method",  "training.software", "training.precision",
                           "training.tokens",  "training.samples",  "job",
                           "generation.engine"};
    Texts items;
    for (const SharedSetting& shared : sharedSettings(shown)) {
        const std::string& key = shared.setting->key;
        if (shared.appliesToAll && (has(always, key) || !shared.isDefault) && !has(inSubtitle, key) &&
            !has(variedKeys, key)) {
            items.push_back(shared.setting->label.text() + ": " + shared.value);
        }
    }
    return listed(Phrase("export", "Assumptions — {0}."), items);
}

/// Of the scenarios whose names do not say it, where the subtitle does not either.
std::string ownHardware(const std::vector<ShownScenario>& shown) {
    const bool differs = sharedHardware(shown).empty();
    Texts items;
    for (const ShownScenario& one : shown) {
        if (differs && !namesItsHardware(one)) {
            items.push_back(one.label + ": " + hardwareText(*one.scenario));
        }
    }
    return listed(Phrase("export", "Hardware — {0}."), items);
}

/// With their values, in the order of the scenarios, while that stays short.
std::string differences(const Comparison& comparison, const Texts& variedKeys) {
    constexpr std::size_t mostValues = 12;
    const bool brief = comparison.differences.size() * comparison.columns.size() <= mostValues;
    Texts items;
    for (const ComparisonRow& row : comparison.differences) {
        const Texts values = mapped(row.cells, &ComparisonCell::text);
        if (!has(variedKeys, row.key)) {
            items.push_back(brief ? fmt::format("{} ({})", row.label, fmt::join(values, " / ")) : row.label);
        }
    }
    return listed(Phrase("export", "The scenarios differ in: {0}."), items);
}

std::string noteOn(const Workspace& workspace) {
    switch (workspace.view.tab) {
    case Tab::Roofline:
        return Phrase("export", "Roofs are rated dense peaks. A crowded dot is moved, and tied to its place.").text();
    case Tab::Time: return Phrase("export", "The likely range holds 80% of measured runs.").text();
    case Tab::Flow:
        return Phrase("export", "Bytes are those of one device. A link is busy while they pass at the rate that it "
                                "achieves, which is below its rating.")
            .text();
    case Tab::Timeline:
        return Phrase("export", "A layer is the average one, with each kind of work once; transfers that hide behind "
                                "other work are spread over it.")
            .text();
    case Tab::MemoryTimeline:
    case Tab::Memory: return Phrase("export", "Usable capacity leaves out what the system and the driver keep.").text();
    case Tab::Compare: return costSentence(workspace);
    case Tab::Sandbox:
    case Tab::Payback: return {};
    case Tab::Sweep: break;
    }
    return sweepPremises(workspace);
}

/// These two charts have no panel of all scenarios.
Workspace withOnlyThoseDrawn(Workspace workspace, const Chart& chart) {
    if (workspace.view.tab != Tab::Timeline && workspace.view.tab != Tab::MemoryTimeline) {
        return workspace;
    }
    for (WorkspaceEntry& entry : workspace.entries) {
        entry.visible = std::ranges::any_of(chart.choices, [&entry](const ChartChoice& choice) {
            return choice.shown && choice.name.key.starts_with(scenarioKey(entry.colour));
        });
    }
    const auto first = std::ranges::find_if(workspace.entries, &WorkspaceEntry::visible);
    workspace.view.baseline =
        static_cast<std::size_t>(first - workspace.entries.begin()); // which a comparison always has
    return workspace;
}

std::string origin(const std::vector<ShownScenario>& shown) {
    const bool extrapolated =
        std::ranges::any_of(shown, [](const ShownScenario& one) { return !extrapolations(*one.scenario).empty(); });
    const Phrase sentence =
        extrapolated ? Phrase("export", "Estimated by Ridgepoint {0}, in part beyond the published measurements.")
                     : Phrase("export", "Estimated by Ridgepoint {0}.");
    return sentence.with(RIDGEPOINT_VERSION);
}

/// It has no job, and its footer works the dot out.
void addSandboxCaptions(Chart& chart, const Workspace& workspace) {
    const Arithmetic arithmetic = explainSandbox(workspace.view.sandbox, workspace.selected());
    chart.subtitle = dotted(hardwareText(workspace.selected()), arithmetic.title);
    for (const ArithmeticLine& line : arithmetic.lines) {
        chart.footer += line.label + ": " + line.sum + ". ";
    }
    chart.footer += arithmetic.conclusion + ' ' + arithmetic.meaning;
}

} // namespace

void addCaptions(Chart& chart, const Workspace& whole, std::span<const Estimate> estimates) {
    if (whole.view.tab == Tab::Sandbox) {
        addSandboxCaptions(chart, whole);
        return;
    }
    const Workspace workspace = withOnlyThoseDrawn(whole, chart);
    Texts variedKeys;
    if (workspace.view.tab == Tab::Sweep) {
        variedKeys =
            mapped(parseSweepAxes(workspace.view.sweep.vary), [](const SweepAxis& axis) { return axis.setting().key; });
    }
    std::vector<ShownScenario> shown = shownScenarios(workspace, estimates);
    const bool isHeatMap = variedKeys.size() > 1;
    if (isHeatMap) {
        shown = {{.scenario = &workspace.selected(),
                  .result = &estimates[workspace.view.selected],
                  .label = scenarioLabels(workspace)[workspace.view.selected]}};
    }
    const bool variesHardware = has(variedKeys, "hardware") || has(variedKeys, "cluster.devices");
    chart.subtitle = dotted(dotted(isHeatMap ? shown.front().label : "", variesHardware ? "" : sharedHardware(shown)),
                            sharedJob(shown, variedKeys));

    Texts sentences{variesHardware ? "" : ownHardware(shown), assumedSettings(shown, variedKeys),
                    shown.size() > 1 ? differences(compare(workspace, estimates), variedKeys) : "", noteOn(workspace)};
    if (workspace.view.tab == Tab::Payback) { // the answer stands above the chart, and its details lead the footer
        const PaybackText text = paybackText(paybackOf(workspace, estimates), workspace, estimates);
        chart.subtitle += (chart.subtitle.empty() ? "" : ". ") + text.answer;
        sentences.insert(sentences.begin(), text.details());
    }
    if (const auto& calibration = shown.front().scenario->calibration; calibration && shown.size() == 1) {
        sentences.push_back(Phrase("export", "Calibrated to {0}.").with(calibration->measured));
    }
    if (std::ranges::any_of(shown, [](const auto& one) { return one.scenario->model.shape.towerParameters > 0; })) {
        sentences.push_back(Phrase("export", "Only text is estimated.").text());
    }
    sentences.push_back(origin(shown));
    chart.footer = joined(std::move(sentences), " ");
}

} // namespace ridgepoint
