#pragma once

#include "core/charts/shown_scenarios.h"

// What the two charts of memory have in common.
namespace ridgepoint {

struct ShownPart {
    std::optional<MemoryPart> part; // unset for the allocator's slack
    std::string label;
    Ink ink;
    Bytes size;
};

/// Those that one of the shown jobs can have. They sum to what is reserved.
std::vector<ShownPart> partsOf(const MemoryPlan& memory, const std::vector<ShownScenario>& shown);
std::string describePart(const ShownScenario& shown, const ShownPart& part);

/// Scenarios whose memory looks the same, such as one job on two devices, so that it is drawn once.
std::vector<std::vector<ShownScenario>> groupedByMemory(const std::vector<ShownScenario>& shown);
/// The leading one of them or else the first, under the names of all. Its marks keep the keys of the first.
ShownScenario standingFor(const std::vector<ShownScenario>& alike);

} // namespace ridgepoint
