#include "core/charts/memory_parts.h"

#include "core/base/mapped.h"
#include "core/explain/names.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {

std::vector<ShownPart> partsOf(const MemoryPlan& memory, const std::vector<ShownScenario>& shown) {
    std::vector<ShownPart> parts;
    parts.reserve(allMemoryParts.size() + 1);
    for (const MemoryPart part : allMemoryParts) {
        if (std::ranges::any_of(shown,
                                [part](const ShownScenario& one) { return hasMemoryPart(one.result->job, part); })) {
            parts.push_back(
                {part, memoryPartLabel(part), {InkKind::MemoryPart, static_cast<int>(part)}, memory.parts[part]});
        }
    }
    parts.push_back({std::nullopt,
                     Phrase("charts", "Allocator slack").text(),
                     {InkKind::MemoryPart, allMemoryParts.size()},
                     memory.reserved - memory.peak});
    return parts;
}

std::string describePart(const ShownScenario& shown, const ShownPart& part) {
    return hoverLines({dotted(shown.label, part.label),
                       Phrase("charts", "{0}, {1} of what the job needs")
                           .with(formatMemory(part.size), formatShare(part.size / shown.result->memory.reserved))});
}

std::vector<std::vector<ShownScenario>> groupedByMemory(const std::vector<ShownScenario>& shown) {
    std::vector<std::vector<ShownScenario>> groups;
    for (const ShownScenario& one : shown) {
        const MemoryPlan& own = one.result->memory;
        const auto alike = std::ranges::find_if(groups, [&own](const std::vector<ShownScenario>& group) {
            const MemoryPlan& other = group.front().result->memory;
            return other.moments == own.moments && other.reserved == own.reserved;
        });
        (alike == groups.end() ? groups.emplace_back() : *alike).push_back(one);
    }
    return groups;
}

ShownScenario standingFor(const std::vector<ShownScenario>& alike) {
    ShownScenario one = std::ranges::max(alike, {}, &ShownScenario::leading);
    one.label = commaList(mapped(alike, &ShownScenario::label));
    one.ink = alike.front().ink;
    return one;
}

} // namespace ridgepoint
