#pragma once

#include "core/explain/breakdown.h"
#include "core/text/phrase.h"

#include <string_view>

// Ids are for JSON and CSV, and never change. Labels are for people, and are translated.
namespace ridgepoint {

std::string_view limitId(Limit limit);
std::string limitLabel(Limit limit); // "memory bandwidth"

std::string_view memoryPartId(MemoryPart part);
std::string memoryPartLabel(MemoryPart part);

std::string_view cargoId(Cargo cargo);
std::string cargoLabel(Cargo cargo);

std::string_view routeId(Route route);
std::string routeLabel(Route route); // "Memory bus"

std::string_view phaseId(Phase phase);

/// As in `stages`, which joins the tail to the decode, and the two scoring passes.
std::string_view stageId(StageKind stage);

/// Whether a job can have this part at all.
bool hasMemoryPart(Job job, MemoryPart part);

/// "in the rollout" or "in training" for GRPO, whose peak may be in either. Otherwise empty.
std::string peakStageLabel(const Estimate& result);

std::string_view groupId(Group group);
/// The inverse. Throws InputError, naming the nearest id.
Group findGroup(std::string_view id);
std::string groupLabel(std::optional<Group> group); // unset: "Whole step"

std::string_view precisionLabel(Precision precision); // "BF16"

} // namespace ridgepoint
