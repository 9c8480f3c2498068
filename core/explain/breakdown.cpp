#include "core/explain/breakdown.h"

namespace ridgepoint {
namespace {

/// Its kind and roof are those of the operation with the most FLOPs. The whole step takes the blocks' matmuls, whose
/// roof is the highest that any of it runs under, even when the head has more.
WorkTotal total(const Estimate& result, std::optional<Group> group) {
    Operation all{.kind = "dispatch", .phase = Phase::Wait, .precision = Precision::Bf16};
    LimitSums sums;
    std::pair<bool, double> leading{false, -1};
    for (const Operation& operation : result.operations) {
        if (group && groupOf(operation) != *group) {
            continue;
        }
        const std::pair rank{!group && operation.kind->group == Group::Matmuls, operation.flops.value};
        if (rank > leading) {
            leading = rank;
            all.kind = operation.kind;
            all.phase = operation.phase;
            all.precision = operation.precision;
            all.ridge = operation.ridge;
        }
        all += operation;
        sums.add(operation);
    }
    return {group,       all.precision, all.flops, all.bytes, all.busBytes, all.seconds, sums.total(result.stallShares),
            boundOf(all)};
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
    return total(result, std::nullopt);
}

Bytes inputBytes(const Estimate& result) {
    Bytes read{};
    for (const Operation& operation : result.operations) {
        read += groupOf(operation) == Group::Input ? operation.linkBytes : Bytes{};
    }
    return read;
}

} // namespace ridgepoint
