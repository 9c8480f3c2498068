#pragma once

#include "core/cost/estimate.h"

#include <vector>

namespace ridgepoint {

Group groupOf(const Operation& operation);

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

/// The groups that occur in this step, in the order of the enum.
std::vector<WorkTotal> groupTotals(const Estimate& result);
WorkTotal stepTotal(const Estimate& result);
/// Of one group, if it occurs in this step; without a group, of the whole step.
std::optional<WorkTotal> totalOf(const Estimate& result, std::optional<Group> group);

/// What the data loader delivers to one device in a step.
Bytes inputBytes(const Estimate& result);

} // namespace ridgepoint
