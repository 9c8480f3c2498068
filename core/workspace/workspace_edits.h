#pragma once

#include "core/schema/setting.h"
#include "core/workspace/workspace.h"

// Each edit keeps the colours unique, and the selection and the baseline on their scenarios.
// One that cannot be made throws InputError, says why and changes nothing.
namespace ridgepoint {

/// Appends the scenario with a free colour, and selects it.
void addScenario(Workspace& workspace, Scenario scenario);

/// Replaces the scenario that has the same machine, or else the selected one, and selects and shows it.
void placeScenario(Workspace& workspace, Scenario scenario);

/// Replaces the selected scenario. If another runs the same job on that other machine already, it is replaced and
/// selected instead, so that the two stay apart.
void takeOver(Workspace& workspace, Scenario scenario);

void setInAll(Workspace& workspace, const Setting& setting, const SettingValue& value);

/// Inserts a copy after the original, and selects it.
void duplicateScenario(Workspace& workspace, std::size_t index);

/// The last scenario cannot be removed.
void removeScenario(Workspace& workspace, std::size_t index);

/// A blank name gives the scenario its hardware's again.
void renameScenario(Workspace& workspace, std::size_t index, const std::string& name);

/// The last visible scenario cannot be hidden.
void setScenarioVisible(Workspace& workspace, std::size_t index, bool visible);

/// Also shows it.
void setBaseline(Workspace& workspace, std::size_t index);

/// Gives every scenario the model of this one.
void copyModelToAll(Workspace& workspace, std::size_t index);

/// Gives every scenario the model and the training settings of this one. Hardware, cluster and sharing stay.
void copyJobToAll(Workspace& workspace, std::size_t index);

/// Makes in every other scenario the changes to model and job that turned `before` into this one.
void spreadJobChanges(Workspace& workspace, std::size_t index, const Scenario& before);

/// Replaces the other scenarios with this job on as many devices as a workspace holds: the devices that were in it,
/// then presets that span the range of speeds, preferring those where the job fits. everyDevice() lists them all.
void spreadOverDevices(Workspace& workspace, std::size_t index);

/// A workspace that compares jobs would lose its point if an edit reached them all.
bool hasOneJob(const Workspace& workspace);

} // namespace ridgepoint
