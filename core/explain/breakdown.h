#pragma once

#include "core/cost/estimate.h"

#include <vector>

namespace ridgepoint {

Group groupOf(const Operation& operation);
Group stageOf(StageKind stage);

/// Whether it is of that kind of work, or in that stage.
bool belongsTo(const Operation& operation, Group group);

struct WorkTotal {
    std::optional<Group> group; // unset for the whole step
    Precision precision = Precision::Bf16;
    Flops flops{};
    Bytes bytes{};    // each tensor once
    Bytes busBytes{}; // with re-reads
    Seconds seconds{};
    PerLimit<Seconds> byLimit;
    Limit bound = Limit::Compute; // see boundOf(); near the ridge it need not be the largest of the above

    /// False for transfers and waiting, which have no place on a roofline.
    bool hasDot() const { return flops.value > 0 && bytes.value > 0 && seconds.value > 0; }
    Intensity intensity() const { return flops / busBytes; }
    FlopRate rate() const { return flops / seconds; }
    double waitingShare() const { return byLimit[Limit::Bandwidth] / seconds; }
};

/// The kinds of work that occur in this step, in the order of the enum.
std::vector<WorkTotal> groupTotals(const Estimate& result);
/// The stages of this step, in their order. Supervised training shows none.
std::vector<WorkTotal> stageTotals(const Estimate& result);
/// The stages, and then the kinds of work.
std::vector<WorkTotal> allTotals(const Estimate& result);
/// The parts in which a step is best seen: its stages, if it shows any, and otherwise its kinds of work.
std::vector<WorkTotal> mainTotals(const Estimate& result);
WorkTotal stepTotal(const Estimate& result);
/// Of one group, if it occurs in this step; without a group, of the whole step.
std::optional<WorkTotal> totalOf(const Estimate& result, std::optional<Group> group);

/// The share of a step that an engine spends on prefill and decode.
double rolloutShare(const Estimate& result);

/// What the data loader delivers to one device in a step.
Bytes inputBytes(const Estimate& result);

} // namespace ridgepoint
