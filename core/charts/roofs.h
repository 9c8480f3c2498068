#pragma once

#include "core/charts/edited_chart.h"
#include "core/cost/setup/roof.h"
#include "core/workspace/workspace.h"

// The roofs of a roofline chart. A draggable line's tag holds the workspace's entry, and its Precision or -1 for the
// slope.
namespace ridgepoint {

struct RoofStyle {
    std::string owner; // the device, or the scenario
    Ink ink{};
    Emphasis emphasis = Emphasis::Strong;
    std::optional<std::size_t> draggableEntry{};
    bool crowded = false; // its ridge has no label
    std::string key{};
    bool namesItsPeak = false; // among many devices, a colour alone does not say whose it is
};

/// The slope, the flat part and the ridge point between them. What the panel has already is not added again.
void addRoof(Panel& panel, const Roof& roof, const RoofStyle& style);

/// Faint roofs above and below the scenario's own: those of the formats in use, what a card that exceeds its rating
/// reaches, and any others that the author chose.
void addOtherRoofs(Panel& panel, const Scenario& scenario, EnumSet<Precision> inUse, const RoofStyle& style,
                   Chooser& chooser);

/// Tints the memory-bound and the compute-bound region under a roof.
void addRegions(Panel& panel, const Roof& roof);

/// Changes the device's bandwidth or peak so that the line with this tag passes through `to`, as far as the setting
/// allows.
void dragRoof(Workspace& workspace, MarkTag roof, ChartPoint to);

} // namespace ridgepoint
