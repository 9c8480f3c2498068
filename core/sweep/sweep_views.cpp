#include "core/sweep/sweep_views.h"

#include "core/sweep/sweep_baseline.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/rounding.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ridgepoint {
namespace {

constexpr std::size_t pointsPerRange = 96;

/// Where the scenario leaves the setting unset.
double typicalValue(const Setting& setting) {
    switch (setting.unit) {
    case Unit::Parameters: return 1e9;
    case Unit::Tokens: return 128;
    default: return setting.maximum > 1e12 ? 1e5 : 16;
    }
}

SweepRange usualRange(const Setting& setting, const Scenario& scenario) {
    if (setting.unit == Unit::Share) {
        return {std::max(setting.minimum, 0.05), std::min(setting.maximum, 1.0), pointsPerRange, false};
    }
    constexpr double reach = 16;
    const SettingValue value = setting.get(scenario);
    const double* own = std::get_if<double>(&value);
    const double centre = own != nullptr && *own > 0 ? *own : typicalValue(setting);
    const bool isWhole = setting.type == SettingType::Integer;
    const auto end = [&](double number) {
        const bool isSmallCount = isWhole && number < 1e6;
        return std::clamp(isSmallCount ? std::ceil(number) : roundedTo(number, 1), setting.minimum, setting.maximum);
    };
    return {end(centre / reach), end(centre * reach), pointsPerRange, true};
}

bool showsOnlyBaseline(const Workspace& workspace, const Sweep& sweep) {
    const auto* lines = std::get_if<LineSweep>(&sweep);
    if (lines == nullptr) {
        return workspace.view.selected == workspace.view.baseline;
    }
    return lines->lines.size() == 1 && lines->lines.front().entry == workspace.view.baseline;
}

std::string sizePremise(const Workspace& workspace, bool isHeatMap) {
    bool anyScaled = false;
    bool anyReplaced = false;
    for (const WorkspaceEntry& entry : workspace.entries) {
        const Model& model = entry.scenario.model;
        if (isHeatMap ? &entry.scenario == &workspace.selected() : entry.visible) {
            (!model.shape.stack.empty() && !model.activeParameters ? anyScaled : anyReplaced) = true;
        }
    }
    if (!anyScaled) {
        return Phrase("Sweep", "Each size is a Llama-like model, in place of the one chosen.").text();
    }
    return (anyReplaced
                ? Phrase("Sweep", "Each size is a Llama-like model, but one with several kinds of layer is scaled.")
                : Phrase("Sweep", "Each size is the chosen model, scaled."))
        .text();
}

std::string baselinePremise(const Workspace& workspace, std::span<const SweepAxis> axes) {
    std::vector<std::string> followed;
    for (const SweepAxis& axis : axes) {
        if (baselineFollows(axis.setting())) {
            followed.push_back(axis.setting().label.text());
        }
    }
    const Phrase text = followed.empty() ? Phrase("Sweep", "The baseline is {0}, as it is set.")
                                         : Phrase("Sweep", "The baseline is {0}, varied alike in: {1}.");
    return text.with(scenarioLabels(workspace)[workspace.view.baseline], commaList(followed));
}

} // namespace

const std::vector<SweepShortcut>& sweepShortcuts() {
    static const std::vector<SweepShortcut> shortcuts = [] {
        const std::string sizes = SweepView().vary.front();
        const std::string bandwidths = "hardware.bandwidth_gb_s=50..20000/96log";
        return std::vector<SweepShortcut>{
            {"time_by_size",
             Phrase("Sweep", "Time by size"),
             Phrase("Sweep", "How does the time grow with the model, and where does it stop fitting?"),
             {"training_seconds", {sizes}}},
            {"waiting_by_size",
             Phrase("Sweep", "Memory waits by size"),
             Phrase("Sweep", "What share of the time waits on memory, for each size of model?"),
             {"time_share.bandwidth", {sizes}},
             trainingJobs},
            {"time_by_bandwidth",
             Phrase("Sweep", "Time by bandwidth"),
             Phrase("Sweep", "Where does more memory bandwidth stop helping?"),
             {"training_seconds", {bandwidths}}},
            {"speed_by_batch",
             Phrase("Sweep", "Speed by batch"),
             Phrase("Sweep", "How many tokens a second does each micro-batch give?"),
             {"tokens_per_s", {"training.micro_batch=1..128/96log"}},
             trainingJobs},
            {"generation_by_batch",
             Phrase("Sweep", "Speed by batch"),
             Phrase("Sweep", "How many tokens a second does each batch give, and where does its cache stop fitting?"),
             {"tokens_per_s", {"generation.batch=1..1024/96log"}},
             EnumSet<Job>::of(Job::Generation)},
            {"generation_by_context",
             Phrase("Sweep", "Speed by context"),
             Phrase("Sweep", "How does decoding slow down as the cache grows?"),
             {"generation.decode_tokens_per_s", {"generation.context=256..262144/96log"}},
             generatingJobs},
            {"bandwidth_by_size",
             Phrase("Sweep", "Heat map"),
             Phrase("Sweep", "For which sizes and bandwidths is the job bandwidth-bound?"),
             {"time_share.bandwidth", {sizes, bandwidths}}}};
    }();
    return shortcuts;
}

std::optional<std::string> usualSweep(const Setting& setting, const Scenario& scenario) {
    switch (setting.type) {
    case SettingType::Text: return std::nullopt;
    case SettingType::Switch: return setting.key + "=false,true";
    case SettingType::Integer:
    case SettingType::Real: return spellSweepRange(setting, usualRange(setting, scenario));
    case SettingType::Choice:
    case SettingType::Choices: break;
    }
    std::vector<std::string> ids;
    if (setting.type == SettingType::Choices && setting.minimum == 0) {
        ids.push_back(spellSetting(setting, std::vector<std::string>()));
    }
    std::ranges::transform(setting.choices, std::back_inserter(ids), &Choice::id);
    return fmt::format("{}={}", setting.key, fmt::join(ids, ","));
}

std::string sweepCaveat(const Workspace& workspace, const Sweep& sweep) {
    const auto* map = std::get_if<HeatMap>(&sweep);
    const auto* lines = std::get_if<LineSweep>(&sweep);
    const auto axes = map != nullptr ? std::vector{&map->x, &map->y} : std::vector{&lines->axis};
    for (const SweepAxis* axis : axes) {
        if (const std::optional<Phrase> reason = axis->setting().whyIdle(workspace.selected())) {
            return Phrase("Sweep", "“{0}” has no effect on the selected scenario. {1}")
                .with(axis->setting().label.text(), reason->text());
        }
    }
    const ScalarResult& result = *(map != nullptr ? map->result : lines->result);
    const Estimate baseline = estimate(workspace.baseline());
    if (!resultValue(result, estimate(workspace.selected()), &baseline)) {
        return Phrase("Sweep", "“{0}” is not known for the selected scenario.").with(result.label.text());
    }
    if (result.against != nullptr && showsOnlyBaseline(workspace, sweep) &&
        std::ranges::all_of(axes, [](const SweepAxis* axis) { return baselineFollows(axis->setting()); })) {
        return Phrase("Sweep", "This is the baseline against itself. Choose another scenario, or vary the hardware.")
            .text();
    }
    const Scenario& job = workspace.selected();
    const bool variesBatch = std::ranges::any_of(
        workspace.view.sweep.vary, [](const std::string& vary) { return vary.starts_with("generation.batch="); });
    if (variesBatch && result.key == "training_seconds" && !job.generation.requests) {
        return Phrase("Sweep",
                      "The run is one batch, so it grows with the batch. Set the requests, or plot tokens per second.")
            .text();
    }
    return {};
}

std::string sweepPremises(const Workspace& workspace) {
    const std::vector<SweepAxis> axes = parseSweepAxes(workspace.view.sweep.vary);
    std::vector<std::string> sentences;
    if (std::ranges::any_of(axes, [](const SweepAxis& axis) { return axis.setting().key == "model.parameters"; })) {
        sentences.push_back(sizePremise(workspace, axes.size() > 1));
    }
    if (findScalarResult(workspace.view.sweep.result).against != nullptr) {
        sentences.push_back(baselinePremise(workspace, axes));
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string rangeEndText(const Setting& setting, double value) {
    const std::string friendly = describeSetting(setting, value);
    try {
        return parseSetting(setting, friendly) == SettingValue(value) ? friendly : spellSetting(setting, value);
    } catch (const InputError&) {
        return spellSetting(setting, value);
    }
}

std::string typedSweep(const Setting& setting, std::string_view from, std::string_view to, bool logarithmic) {
    const auto end = [&](std::string_view text) {
        const SettingValue value = parseSetting(setting, text);
        if (!std::holds_alternative<double>(value)) {
            throw InputError(Phrase("Sweep", "Both ends must be numbers.").text());
        }
        return std::get<double>(value);
    };
    const SweepRange range{end(from), end(to), pointsPerRange, logarithmic};
    if (range.from == range.to) {
        throw InputError(Phrase("Sweep", "The two ends must differ.").text());
    }
    if (logarithmic && std::min(range.from, range.to) <= 0) {
        throw InputError(Phrase("Sweep", "A geometric range must stay above zero.").text());
    }
    return spellSweepRange(setting, range);
}

} // namespace ridgepoint
