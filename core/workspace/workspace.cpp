#include "core/workspace/workspace.h"

#include "core/base/mapped.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/settings/setting_table.h"

#include <algorithm>
#include <set>

namespace ridgepoint {
namespace {

constexpr int mostDistinctions = 2; // in one label

/// "FP8" speaks for itself, but "8" does not.
std::string distinction(const Setting& setting, const Scenario& scenario) {
    if (setting.key == "model") {
        return modelLabel(scenario.model);
    }
    const std::string value = describeSetting(setting, setting.get(scenario));
    constexpr std::array selfEvident{
        "hardware.bandwidth_gb_s", "hardware.memory_gib", "training.method", "training.precision", "job",
        "generation.engine",       "costs.payment"};
    return std::ranges::count(selfEvident, setting.key) > 0
               ? value
               : Phrase("scenario", "{0}: {1}").with(setting.label.text(), value);
}

/// Adds to each of these equal labels the first setting in which their scenarios differ.
void distinguish(const Workspace& workspace, const std::vector<std::size_t>& alike, std::vector<std::string>& labels) {
    const auto scenarioAt = [&](std::size_t index) -> const Scenario& { return workspace.entries[index].scenario; };
    const Scenario& first = scenarioAt(alike.front());
    for (const Setting& setting : allSettings()) {
        const SettingValue value = setting.get(first);
        const auto differs = [&](std::size_t index) {
            return setting.get(scenarioAt(index)) != value &&
                   distinction(setting, scenarioAt(index)) != distinction(setting, first);
        };
        const auto hasIt = [&](std::size_t index) { return setting.jobs.has(scenarioAt(index).job); };
        if (std::ranges::any_of(alike, differs) && std::ranges::any_of(alike, hasIt)) {
            for (const std::size_t index : alike) {
                labels[index] += ", " + distinction(setting, scenarioAt(index));
            }
            return;
        }
    }
}

void distinguishUnnamed(const Workspace& workspace, std::vector<std::string>& labels) {
    std::map<std::string, std::vector<std::size_t>> byLabel;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (workspace.entries[index].scenario.name.empty()) {
            byLabel[labels[index]].push_back(index);
        }
    }
    for (const auto& [label, alike] : byLabel) {
        if (alike.size() > 1) {
            distinguish(workspace, alike, labels);
        }
    }
}

void numberRepeats(std::vector<std::string>& labels) {
    std::set<std::string> taken;
    for (std::string& label : labels) {
        const std::string plain = label;
        for (int number = 2; !taken.insert(label).second; ++number) {
            label = fmt::format("{} ({})", plain, number);
        }
    }
}

} // namespace

void View::setSweep(SweepView other) {
    const auto keyOf = [](const std::string& vary) { return vary.substr(0, vary.find('=')); };
    ChartEdits& edits = charts[Tab::Sweep];
    if (other.result != sweep.result || !std::ranges::equal(other.vary, sweep.vary, {}, keyOf, keyOf)) {
        edits = {.showsFooter = edits.showsFooter, .typeSize = edits.typeSize, .background = edits.background};
    } else if (other.vary != sweep.vary) {
        edits.ranges = {};
    }
    sweep = std::move(other);
}

Workspace withoutEdits(Workspace workspace) {
    workspace.view.charts = {};
    workspace.view.report = {};
    return workspace;
}

Workspace defaultWorkspace() {
    Scenario job = defaultScenario();
    applySetting(job, "training.software", "unsloth");
    Workspace workspace{{{job, 0}, {job, 1}}, {}};
    workspace.entries.back().scenario.hardware = findHardwarePreset("gh200").device;
    return workspace;
}

std::string scenarioLabel(const Scenario& scenario) {
    if (!scenario.name.empty()) {
        return scenario.name;
    }
    const Device& device = scenario.hardware;
    const Count devices = scenario.cluster.devices;
    const Count usual = usualDevices(device);
    if (devices == usual) {
        return deviceLabel(device);
    }
    return usual == 1 ? fmt::format("{} × {}", devices, deviceLabel(device))
                      : Phrase("scenario", "{0} ({1} of {2} chips)").with(deviceLabel(device), devices, usual);
}

std::vector<std::string> scenarioLabels(const Workspace& workspace) {
    std::vector<std::string> labels =
        mapped(workspace.entries, [](const WorkspaceEntry& entry) { return scenarioLabel(entry.scenario); });
    for (int round = 0; round < mostDistinctions; ++round) {
        distinguishUnnamed(workspace, labels);
    }
    numberRepeats(labels);
    return labels;
}

} // namespace ridgepoint
