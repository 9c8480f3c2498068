#include "core/cost/timing/operation.h"

#include "core/cost/timing/overlap.h"

#include <algorithm>

namespace ridgepoint {

void Operation::operator+=(const Operation& other) {
    flops += other.flops;
    bytes += other.bytes;
    linkBytes += other.linkBytes;
    for (Seconds Operation::*time : {&Operation::computeTime, &Operation::memoryTime, &Operation::rereadTime,
                                     &Operation::linkTime, &Operation::overheadTime, &Operation::seconds}) {
        this->*time += other.*time;
    }
}

void addByLimit(const Operation& operation, PerLimit<Seconds>& sums) {
    if (operation.phase == Phase::Transfer) {
        sums[operation.kind == "input" ? Limit::Input : Limit::Link] += operation.seconds;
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
