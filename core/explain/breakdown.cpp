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
        if (group && !belongsTo(operation, *group)) {
            continue;
        }
        const std::pair rank{(!group || isStage(*group)) && operation.kind->group == Group::Matmuls,
                             operation.flops.value};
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

std::vector<WorkTotal> totalsOf(const Estimate& result, bool ofStages) {
    std::vector<WorkTotal> totals;
    for (const Group group : enumerators<Group>) {
        if (const std::optional<WorkTotal> sum = isStage(group) == ofStages ? totalOf(result, group) : std::nullopt) {
            totals.push_back(*sum);
        }
    }
    return totals;
}

} // namespace

Group groupOf(const Operation& operation) {
    return operation.phase == Phase::Recompute ? Group::Recomputation : operation.kind->group;
}

Group stageOf(StageKind stage) {
    using enum Group;
    constexpr EnumArray<StageKind, Group> stages{
        {WeightTransfer, Prefill, Decode, Tail, Reference, Rescoring, Policy, Update, Update}};
    return stages[stage];
}

bool belongsTo(const Operation& operation, Group group) {
    return (isStage(group) ? stageOf(operation.stage) : groupOf(operation)) == group;
}

std::optional<WorkTotal> totalOf(const Estimate& result, std::optional<Group> group) {
    constexpr double negligibleWait = 1e-4; // of the step; smooth overlap leaves a trace of every hidden wait
    if (!group) {
        return stepTotal(result);
    }
    if (isStage(*group) && result.job == Job::Supervised) {
        return std::nullopt;
    }
    const WorkTotal sum = total(result, group);
    return sum.hasDot() || sum.seconds > result.stepTime * negligibleWait ? std::optional(sum) : std::nullopt;
}

std::vector<WorkTotal> groupTotals(const Estimate& result) {
    return totalsOf(result, false);
}

std::vector<WorkTotal> stageTotals(const Estimate& result) {
    return totalsOf(result, true);
}

std::vector<WorkTotal> allTotals(const Estimate& result) {
    std::vector<WorkTotal> totals = stageTotals(result);
    std::ranges::copy(groupTotals(result), std::back_inserter(totals));
    return totals;
}

std::vector<WorkTotal> mainTotals(const Estimate& result) {
    return totalsOf(result, result.job != Job::Supervised);
}

WorkTotal stepTotal(const Estimate& result) {
    return total(result, std::nullopt);
}

double rolloutShare(const Estimate& result) {
    Seconds rollout{};
    for (const Operation& operation : result.operations) {
        rollout += operation.stage == StageKind::Prefill || decodes(operation.stage) ? operation.seconds : Seconds{};
    }
    return rollout / result.stepTime;
}

Bytes inputBytes(const Estimate& result) {
    Bytes read{};
    for (const Operation& operation : result.operations) {
        read += groupOf(operation) == Group::Input ? operation.linkBytes : Bytes{};
    }
    return read;
}

} // namespace ridgepoint
