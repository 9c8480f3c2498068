#include "core/explain/breakdown.h"

namespace ridgepoint {
namespace {

/// Its precision is that of the operation with the most FLOPs.
WorkTotal total(const Estimate& result, std::optional<Group> group) {
    WorkTotal sum{.group = group, .byLimit = {}};
    PerLimit<Seconds> byRoofline;
    Flops most{-1};
    for (const Operation& operation : result.operations) {
        if (group && groupOf(operation) != *group) {
            continue;
        }
        if (operation.flops > most) {
            most = operation.flops;
            sum.precision = operation.precision;
        }
        sum.flops += operation.flops;
        sum.bytes += operation.bytes;
        sum.seconds += operation.seconds;
        addByLimit(operation, sum.byLimit);
        addByRoofline(operation, byRoofline);
    }
    sum.bound = largestLimit(group ? byRoofline : sum.byLimit);
    return sum;
}

} // namespace

Group groupOf(const Operation& operation) {
    return operation.phase == Phase::Recompute ? Group::Recomputation : operation.kind->group;
}

std::optional<WorkTotal> totalOf(const Estimate& result, std::optional<Group> group) {
    constexpr double negligibleWait = 1e-4; // of the step; smooth overlap leaves a trace of every hidden wait
    if (!group) {
        return stepTotal(result);
    }
    const WorkTotal sum = total(result, group);
    return sum.hasDot() || sum.seconds > result.stepTime * negligibleWait ? std::optional(sum) : std::nullopt;
}

std::vector<WorkTotal> groupTotals(const Estimate& result) {
    std::vector<WorkTotal> totals;
    for (const Group group : enumerators<Group>) {
        if (const std::optional<WorkTotal> sum = totalOf(result, group)) {
            totals.push_back(*sum);
        }
    }
    return totals;
}

WorkTotal stepTotal(const Estimate& result) {
    WorkTotal sum = total(result, std::nullopt);
    // The blocks' format sets the highest roof that any of the step runs under, even when the head has more FLOPs.
    for (const Operation& operation : result.operations) {
        if (operation.kind->group == Group::Matmuls) {
            sum.precision = operation.precision;
        }
    }
    return sum;
}

Bytes inputBytes(const Estimate& result) {
    Bytes read{};
    for (const Operation& operation : result.operations) {
        read += groupOf(operation) == Group::Input ? operation.linkBytes : Bytes{};
    }
    return read;
}

} // namespace ridgepoint
