#pragma once

#include "core/cost/timing/operation.h"

namespace ridgepoint {

enum class OperationKind : std::uint8_t {
    // Weight matmuls of the blocks
    AttentionIn,
    AttentionOut,
    MlpIn,
    MlpOut,
    Router,
    ExpertIn,
    ExpertOut,
    Convolutions,
    DenseLayers,
    Adapters,
    // Weight matmuls outside them
    PatchEmbedding,
    Head,
    // Other kernels
    Embedding,
    Attention,
    Softmax,
    Interaction,
    Norms,
    Rotary,
    Activations,
    Residuals,
    ExpertRouting,
    Casts,
    Dequantization,
    Sparsifying,
    Loss,
    GradientAccumulation,
    Orthogonalization,
    Optimizer,
    // Transfers
    CpuOptimizer,
    WeightOffload,
    GradientOffload,
    OptimizerOffload,
    ActivationOffload,
    GradientExchange,
    WeightGather,
    TensorExchange,
    PipelineTransfer,
    TableExchange,
    // Waiting
    Dispatch,
    PipelineBubble,
    Stragglers,
    Input
};
inline constexpr std::size_t operationKindCount = static_cast<std::size_t>(OperationKind::Input) + 1;

constexpr bool isBlockMatmul(OperationKind kind) {
    return kind <= OperationKind::Adapters;
}

constexpr bool isWeightMatmul(OperationKind kind) {
    return kind <= OperationKind::Head;
}

} // namespace ridgepoint
