#include "core/workspace/workspace_edits.h"

#include "core/presets/defaults.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "core/text/phrase.h"
#include "core/workspace/every_device.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace ridgepoint {
namespace {

int freeColour(const Workspace& workspace) {
    int colour = 0;
    while (std::ranges::count(workspace.entries, colour, &WorkspaceEntry::colour) > 0) {
        ++colour;
    }
    return colour;
}

void insertScenario(Workspace& workspace, std::size_t index, Scenario scenario) {
    if (workspace.entries.size() >= maxWorkspaceScenarios) {
        throw InputError(Phrase("Compare", "A workspace holds at most {0} scenarios. Remove one first.")
                             .with(maxWorkspaceScenarios));
    }
    if (!workspace.entries.empty() && workspace.view.baseline >= index) {
        ++workspace.view.baseline;
    }
    workspace.entries.insert(workspace.entries.begin() + static_cast<std::ptrdiff_t>(index),
                             {std::move(scenario), freeColour(workspace)});
    workspace.view.selected = index;
}

std::string unusedCopyName(const Workspace& workspace, const std::string& name) {
    const std::vector<std::string> taken = scenarioLabels(workspace);
    std::string copy = Phrase("Compare", "{0} copy").with(name);
    for (int number = 2; std::ranges::count(taken, copy) > 0; ++number) {
        copy = Phrase("Compare", "{0} copy {1}").with(name, number);
    }
    return copy;
}

/// Changes all of them or, when one would be left inconsistent, none.
void changeAll(Workspace& workspace, const std::function<void(Scenario&)>& change) {
    Workspace changed = workspace;
    for (WorkspaceEntry& entry : changed.entries) {
        change(entry.scenario);
        try {
            requireConsistent(entry.scenario);
        } catch (const InputError& error) {
            throw InputError(Phrase("Compare", "“{0}” cannot take this change: {1}")
                                 .with(scenarioLabel(entry.scenario), error.what()));
        }
    }
    workspace = std::move(changed);
}

bool hasDevice(const Workspace& workspace, const Device& device) {
    return std::ranges::any_of(workspace.entries,
                               [&](const WorkspaceEntry& entry) { return entry.scenario.hardware == device; });
}

/// How unlike every scenario of the workspace a training time is, as the logarithm of the nearest ratio.
double novelty(const Workspace& workspace, Seconds trainingTime) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const WorkspaceEntry& entry : workspace.entries) {
        nearest = std::min(nearest, std::abs(std::log(estimate(entry.scenario).trainingTime / trainingTime)));
    }
    return nearest;
}

void fillWithPresets(Workspace& workspace, const Scenario& job) {
    std::vector<DeviceResult> presets = everyDevice(job);
    while (workspace.entries.size() < maxWorkspaceScenarios) {
        std::erase_if(presets,
                      [&](const DeviceResult& preset) { return hasDevice(workspace, preset.scenario.hardware); });
        if (presets.empty()) {
            return;
        }
        const auto best = std::ranges::max_element(presets, {}, [&](const DeviceResult& preset) {
            return std::pair{preset.result.memory.fits, novelty(workspace, preset.result.trainingTime)};
        });
        addScenario(workspace, best->scenario);
    }
}

void forgetEdits(View& view, const WorkspaceEntry& entry) {
    for (ChartEdits& edits : view.charts.values) {
        edits.forgetScenario(entry.colour);
    }
}

} // namespace

void addScenario(Workspace& workspace, Scenario scenario) {
    insertScenario(workspace, workspace.entries.size(), std::move(scenario));
}

void placeScenario(Workspace& workspace, Scenario scenario) {
    const auto hasThatMachine = [&scenario](const WorkspaceEntry& entry) {
        return entry.scenario.hardware == scenario.hardware &&
               entry.scenario.cluster.devices == scenario.cluster.devices;
    };
    auto& entries = workspace.entries;
    const auto alike = std::ranges::find_if(entries, hasThatMachine);
    if (alike != entries.end() && !hasThatMachine(entries[workspace.view.selected])) {
        workspace.view.selected = static_cast<std::size_t>(alike - entries.begin());
    }
    if (const WorkspaceEntry& replaced = entries[workspace.view.selected]; hasThatMachine(replaced)) {
        scenario.name = replaced.scenario.name;
        scenario.costs = replaced.scenario.costs;
        scenario.sharing = replaced.scenario.sharing;
    } else {
        scenario.name.clear(); // it may name the former machine
    }
    workspace.selected() = std::move(scenario);
    entries[workspace.view.selected].visible = true;
}

void takeOver(Workspace& workspace, Scenario scenario) {
    const bool isThere = std::ranges::any_of(workspace.entries, [&](const WorkspaceEntry& entry) {
        return entry.scenario.hardware == scenario.hardware &&
               entry.scenario.cluster.devices == scenario.cluster.devices;
    });
    if (isThere && scenario.hardware != workspace.selected().hardware && hasOneJob(workspace)) {
        placeScenario(workspace, std::move(scenario));
    } else {
        workspace.selected() = std::move(scenario);
    }
}

void setInAll(Workspace& workspace, const Setting& setting, const SettingValue& value) {
    for (WorkspaceEntry& entry : workspace.entries) {
        setting.set(entry.scenario, value);
    }
}

void duplicateScenario(Workspace& workspace, std::size_t index) {
    Scenario copy = workspace.entries.at(index).scenario;
    if (!copy.name.empty()) {
        copy.name = unusedCopyName(workspace, copy.name);
    }
    insertScenario(workspace, index + 1, std::move(copy));
}

void removeScenario(Workspace& workspace, std::size_t index) {
    auto& entries = workspace.entries;
    if (entries.size() <= 1) {
        throw InputError(Phrase("Compare", "The last scenario cannot be removed.").text());
    }
    forgetEdits(workspace.view, entries[index]);
    entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    View& view = workspace.view;
    view.selected = std::min(view.selected > index ? view.selected - 1 : view.selected, entries.size() - 1);
    if (view.baseline >= index) {
        view.baseline = view.baseline == index ? 0 : view.baseline - 1;
    }
    if (std::ranges::none_of(entries, &WorkspaceEntry::visible)) {
        entries[view.selected].visible = true;
    }
}

void renameScenario(Workspace& workspace, std::size_t index, const std::string& name) {
    const bool blank = name.find_first_not_of(" \t\r\n") == std::string::npos;
    workspace.entries.at(index).scenario.name = blank ? std::string() : name;
}

void setScenarioVisible(Workspace& workspace, std::size_t index, bool visible) {
    WorkspaceEntry& entry = workspace.entries.at(index);
    if (!visible && entry.visible && std::ranges::count(workspace.entries, true, &WorkspaceEntry::visible) == 1) {
        throw InputError(Phrase("Compare", "The last visible scenario cannot be hidden.").text());
    }
    entry.visible = visible;
}

void setBaseline(Workspace& workspace, std::size_t index) {
    workspace.entries.at(index).visible = true;
    workspace.view.baseline = index;
}

void copyModelToAll(Workspace& workspace, std::size_t index) {
    const Model model = workspace.entries.at(index).scenario.model;
    changeAll(workspace, [&](Scenario& scenario) { setModel(scenario, model); });
}

void copyJobToAll(Workspace& workspace, std::size_t index) {
    const Scenario job = workspace.entries.at(index).scenario;
    changeAll(workspace, [&](Scenario& scenario) {
        setModel(scenario, job.model);
        scenario.calibration = scenario.job == job.job ? scenario.calibration : std::nullopt;
        scenario.job = job.job;
        scenario.training = job.training;
        scenario.generation = job.generation;
        scenario.rl = job.rl;
    });
}

void spreadJobChanges(Workspace& workspace, std::size_t index, const Scenario& before) {
    const Scenario after = workspace.entries.at(index).scenario;
    changeAll(workspace, [&](Scenario& scenario) {
        const bool hadThatJob = doTheSame(scenario, before);
        if (scenario == after) {
            return;
        }
        if (after.model != before.model) {
            setModel(scenario, after.model);
        }
        for (const Setting& setting : allSettings()) {
            const SettingValue value = setting.get(after);
            if (describesJob(setting) && setting.section != Section::Model &&
                (hadThatJob || value != setting.get(before)) && value != setting.get(scenario)) {
                setting.set(scenario, value);
            }
        }
    });
}

void spreadOverDevices(Workspace& workspace, std::size_t index) {
    Workspace spread{{workspace.entries.at(index)}, workspace.view};
    spread.entries.front().visible = true;
    spread.view.baseline = 0;

    Scenario job = spread.entries.front().scenario;
    job.name.clear();
    for (const WorkspaceEntry& entry : workspace.entries) {
        Scenario moved = onHardware(job, entry.scenario.hardware);
        if (!hasDevice(spread, moved.hardware) && isConsistent(moved)) {
            spread.entries.push_back({std::move(moved), entry.colour});
        } else if (entry.colour != spread.entries.front().colour) {
            forgetEdits(spread.view, entry);
        }
    }
    fillWithPresets(spread, job);
    spread.view.selected = 0;
    workspace = std::move(spread);
}

bool hasOneJob(const Workspace& workspace) {
    const Scenario& first = workspace.entries.front().scenario;
    return std::ranges::all_of(workspace.entries, [&](const WorkspaceEntry& entry) {
        return entry.scenario.model == first.model && doTheSame(entry.scenario, first);
    });
}

} // namespace ridgepoint
