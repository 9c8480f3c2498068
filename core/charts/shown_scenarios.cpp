#include "core/charts/shown_scenarios.h"

#include "core/text/format.h"

#include <algorithm>

namespace ridgepoint {

MarkTag ShownScenario::tag(std::optional<Group> group) const {
    return {static_cast<int>(entry), group ? static_cast<int>(*group) : -1};
}

MarkName ShownScenario::name(std::string_view id, const std::string& text) const {
    return {scenarioKey(ink.index).append(id), dotted(label, text)};
}

BarRow ShownScenario::row(bool markLeading) const {
    return {.label = label, .marker = ink, .selected = markLeading && leading, .tag = tag()};
}

std::vector<ShownScenario> shownScenarios(const Workspace& workspace, std::span<const Estimate> estimates) {
    const std::vector<std::string> labels = scenarioLabels(workspace);
    const bool allHidden = std::ranges::none_of(workspace.entries, &WorkspaceEntry::visible);
    std::vector<ShownScenario> shown;
    for (std::size_t index = 0; index < workspace.entries.size(); ++index) {
        const WorkspaceEntry& entry = workspace.entries[index];
        const bool selected = index == workspace.view.selected;
        if (entry.visible || (allHidden && selected)) {
            shown.push_back({index, &entry.scenario, &estimates[index], labels[index], scenarioInk(entry.colour),
                             selected, index == workspace.view.baseline});
        }
    }
    if (std::ranges::none_of(shown, &ShownScenario::leading)) {
        shown.front().leading = true;
    }
    return shown;
}

bool isDetailed(const ShownScenario& one, const std::vector<ShownScenario>& shown) {
    const auto rival = std::ranges::max_element(
        shown, {}, [](const ShownScenario& other) { return std::pair(!other.leading, other.baseline); });
    return one.leading || one.entry == rival->entry;
}

std::optional<Group> groupOf(MarkTag tag) {
    return tag.item < 0 ? std::nullopt : std::optional(static_cast<Group>(tag.item));
}

Ink limitInk(Limit limit) {
    return {InkKind::Limit, static_cast<int>(limit)};
}

std::string hoverLines(std::vector<std::string> lines) {
    return joined(std::move(lines), "\n");
}

} // namespace ridgepoint
