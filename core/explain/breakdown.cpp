#include "core/explain/breakdown.h"

#include "core/cost/work/operation_kind.h"

namespace ridgepoint {
namespace {

Group groupOfKind(OperationKind kind) {
    using enum OperationKind;
    switch (kind) {
    case AttentionIn:
    case AttentionOut:
    case MlpIn:
    case MlpOut:
    case Router:
    case ExpertIn:
    case ExpertOut:
    case Convolutions:
    case DenseLayers: return Group::Matmuls;
    case Adapters: return Group::Adapters;
    case PatchEmbedding:
    case Embedding: return Group::Embedding;
    case Head: return Group::Head;
    case Attention:
    case Softmax: return Group::Attention;
    case Interaction:
    case Norms:
    case Rotary:
    case Activations:
    case Residuals:
    case ExpertRouting: return Group::Elementwise;
    case Casts:
    case Dequantization:
    case Sparsifying: return Group::Casts;
    case Loss: return Group::Loss;
    case GradientAccumulation:
    case Orthogonalization:
    case Optimizer: return Group::Optimizer;
    case CpuOptimizer:
    case WeightOffload:
    case GradientOffload:
    case OptimizerOffload:
    case ActivationOffload: return Group::Offload;
    case GradientExchange:
    case WeightGather:
    case TensorExchange:
    case PipelineTransfer:
    case TableExchange: return Group::Communication;
    case Dispatch:
    case PipelineBubble:
    case Stragglers: return Group::Idle;
    case Input: break;
    }
    return Group::Input;
}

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
    return operation.phase == Phase::Recompute ? Group::Recomputation : groupOfKind(operation.kind);
}

std::vector<WorkTotal> groupTotals(const Estimate& result) {
    constexpr double negligibleWait = 1e-4; // of the step; smooth overlap leaves a trace of every hidden wait
    std::vector<WorkTotal> totals;
    for (std::size_t index = 0; index < groupCount; ++index) {
        const WorkTotal sum = total(result, static_cast<Group>(index));
        if (sum.hasDot() || sum.seconds > result.stepTime * negligibleWait) {
            totals.push_back(sum);
        }
    }
    return totals;
}

WorkTotal stepTotal(const Estimate& result) {
    WorkTotal sum = total(result, std::nullopt);
    // The blocks' format sets the highest roof that any of the step runs under, even when the head has more FLOPs.
    for (const Operation& operation : result.operations) {
        if (isBlockMatmul(operation.kind) && operation.kind != OperationKind::Adapters) {
            sum.precision = operation.precision;
        }
    }
    return sum;
}

} // namespace ridgepoint
