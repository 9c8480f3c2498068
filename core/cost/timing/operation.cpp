#include "core/cost/work/operation_kind.h"
#include "core/cost/timing/overlap.h"

#include <algorithm>

namespace ridgepoint {

void addByLimit(const Operation& operation, PerLimit<Seconds>& sums) {
    if (operation.phase == Phase::Transfer) {
        sums[operation.kind == OperationKind::Input ? Limit::Input : Limit::Link] += operation.seconds;
        return;
    }
    const Seconds overhead = std::min(operation.overheadTime, operation.seconds);
    const Seconds busy = operation.seconds - overhead;
    const Seconds computing = busy * shareOfFirst(operation.computeTime, operation.memoryTime);
    sums[Limit::Overhead] += overhead;
    sums[Limit::Compute] += computing;
    sums[Limit::Bandwidth] += busy - computing;
}

Limit largestLimit(const PerLimit<Seconds>& seconds) {
    return std::ranges::max(allLimits, {}, [&seconds](Limit limit) { return seconds[limit].value; });
}

void addByRoofline(const Operation& operation, PerLimit<Seconds>& sums) {
    Operation drawn = operation;
    drawn.memoryTime -= operation.rereadTime;
    addByLimit(drawn, sums);
}

Limit boundOf(const Operation& operation) {
    Operation visible = operation;
    if (operation.seconds == Seconds{}) { // hidden, or absent: it still has a kind of limit
        visible.seconds = visible.overheadTime = Seconds{1};
    }
    PerLimit<Seconds> seconds;
    addByRoofline(visible, seconds);
    return largestLimit(seconds);
}

} // namespace ridgepoint
