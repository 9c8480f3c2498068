#include "core/operations/operation_kind.h"
#include "core/timing/overlap.h"

#include <algorithm>

namespace ridgepoint {

PerLimit<Seconds> secondsByLimit(const Operation& operation) {
    PerLimit<Seconds> seconds;
    if (operation.phase == Phase::Transfer) {
        seconds[operation.kind == OperationKind::Input ? Limit::Input : Limit::Link] = operation.seconds;
        return seconds;
    }
    seconds[Limit::Overhead] = std::min(operation.overheadTime, operation.seconds);
    const Seconds busy = operation.seconds - seconds[Limit::Overhead];
    seconds[Limit::Compute] = busy * shareOfFirst(operation.computeTime, operation.memoryTime);
    seconds[Limit::Bandwidth] = busy - seconds[Limit::Compute];
    return seconds;
}

Limit largestLimit(const PerLimit<Seconds>& seconds) {
    return std::ranges::max(allLimits, {}, [&seconds](Limit limit) { return seconds[limit].value; });
}

Limit boundOf(const Operation& operation) {
    Operation visible = operation;
    if (operation.seconds == Seconds{}) { // hidden, or absent: it still has a kind of limit
        visible.seconds = visible.overheadTime = Seconds{1};
    }
    return largestLimit(secondsByLimit(visible));
}

} // namespace ridgepoint
