#include "core/explain/names.h"

#include "core/cost/work/operation_kind.h"

namespace ridgepoint {
namespace {

struct Name {
    std::string_view id;
    Phrase label;
};

constexpr EnumArray<Limit, Name, allLimits.size()> limits{{{
    {"compute", Phrase("Names", "compute")},
    {"bandwidth", Phrase("Names", "memory bandwidth")},
    {"link", Phrase("Names", "links")},
    {"input", Phrase("Names", "input")},
    {"overhead", Phrase("Names", "overhead")},
}}};

constexpr EnumArray<MemoryPart, Name, allMemoryParts.size()> memoryParts{{{
    {"weights", Phrase("Names", "Weights")},
    {"gradients", Phrase("Names", "Gradients")},
    {"optimizer", Phrase("Names", "Optimizer")},
    {"activations", Phrase("Names", "Activations")},
    {"other", Phrase("Names", "Other")},
}}};

constexpr EnumArray<Phase, Name, phaseCount> phases{{{
    {"forward", Phrase("Names", "forward")},
    {"input_gradient", Phrase("Names", "input gradient")},
    {"weight_gradient", Phrase("Names", "weight gradient")},
    {"backward", Phrase("Names", "backward")},
    {"recompute", Phrase("Names", "recomputed")},
    {"update", Phrase("Names", "update")},
    {"transfer", Phrase("Names", "transfer")},
    {"wait", Phrase("Names", "wait")},
}}};

constexpr EnumArray<OperationKind, Name, operationKindCount> operations{{{
    {"attention_in", Phrase("Names", "Query, key and value matmuls")},
    {"attention_out", Phrase("Names", "Attention output matmul")},
    {"mlp_in", Phrase("Names", "MLP input matmuls")},
    {"mlp_out", Phrase("Names", "MLP output matmul")},
    {"router", Phrase("Names", "Router")},
    {"expert_in", Phrase("Names", "Expert input matmuls")},
    {"expert_out", Phrase("Names", "Expert output matmuls")},
    {"convolutions", Phrase("Names", "Convolutions")},
    {"dense_layers", Phrase("Names", "Dense layers")},
    {"adapters", Phrase("Names", "LoRA adapters")},
    {"patch_embedding", Phrase("Names", "Patch embedding")},
    {"head", Phrase("Names", "Output head")},
    {"embedding", Phrase("Names", "Embedding")},
    {"attention", Phrase("Names", "Attention")},
    {"softmax", Phrase("Names", "Attention softmax")},
    {"interaction", Phrase("Names", "Feature interaction")},
    {"norms", Phrase("Names", "Norms")},
    {"rotary", Phrase("Names", "Rotary embedding")},
    {"activations", Phrase("Names", "Activation functions")},
    {"residuals", Phrase("Names", "Residual sums")},
    {"expert_routing", Phrase("Names", "Expert routing")},
    {"casts", Phrase("Names", "Precision casts")},
    {"dequantization", Phrase("Names", "Dequantization")},
    {"sparsifying", Phrase("Names", "2:4 compression")},
    {"loss", Phrase("Names", "Loss")},
    {"gradient_accumulation", Phrase("Names", "Gradient accumulation")},
    {"orthogonalization", Phrase("Names", "Muon orthogonalization")},
    {"optimizer", Phrase("Names", "Optimizer")},
    {"cpu_optimizer", Phrase("Names", "Optimizer on the CPU")},
    {"weight_offload", Phrase("Names", "Weight offloading")},
    {"gradient_offload", Phrase("Names", "Gradient offloading")},
    {"optimizer_offload", Phrase("Names", "Optimizer offloading")},
    {"activation_offload", Phrase("Names", "Activation offloading")},
    {"gradient_exchange", Phrase("Names", "Gradient exchange")},
    {"weight_gather", Phrase("Names", "Weight gathering")},
    {"tensor_exchange", Phrase("Names", "Tensor-parallel exchange")},
    {"pipeline_transfer", Phrase("Names", "Pipeline transfers")},
    {"table_exchange", Phrase("Names", "Embedding exchange")},
    {"dispatch", Phrase("Names", "Waiting for the CPU")},
    {"pipeline_bubble", Phrase("Names", "Pipeline bubble")},
    {"stragglers", Phrase("Names", "Waiting for other devices")},
    {"input", Phrase("Names", "Input")},
}}};

constexpr EnumArray<Group, Name, groupCount> groups{{{
    {"matmuls", Phrase("Names", "Matmuls")},
    {"adapters", Phrase("Names", "LoRA adapters")},
    {"attention", Phrase("Names", "Attention")},
    {"elementwise", Phrase("Names", "Norms and activations")},
    {"casts", Phrase("Names", "Casts")},
    {"recomputation", Phrase("Names", "Recomputation")},
    {"embedding", Phrase("Names", "Embedding")},
    {"head", Phrase("Names", "Output head")},
    {"loss", Phrase("Names", "Loss")},
    {"optimizer", Phrase("Names", "Optimizer")},
    {"offload", Phrase("Names", "Offloading")},
    {"communication", Phrase("Names", "Communication")},
    {"idle", Phrase("Names", "Waiting")},
    {"input", Phrase("Names", "Input")},
}}};

} // namespace

std::string_view limitId(Limit limit) {
    return limits[limit].id;
}

std::string limitLabel(Limit limit) {
    return limits[limit].label.text();
}

std::string_view memoryPartId(MemoryPart part) {
    return memoryParts[part].id;
}

std::string memoryPartLabel(MemoryPart part) {
    return memoryParts[part].label.text();
}

std::string_view phaseId(Phase phase) {
    return phases[phase].id;
}

std::string phaseLabel(Phase phase) {
    return phases[phase].label.text();
}

std::string_view operationId(OperationKind kind) {
    return operations[kind].id;
}

std::string operationName(OperationKind kind) {
    return operations[kind].label.text();
}

std::string_view groupId(Group group) {
    return groups[group].id;
}

std::string groupLabel(std::optional<Group> group) {
    return (group ? groups[*group].label : Phrase("Names", "Whole step")).text();
}

std::string_view precisionLabel(Precision precision) {
    constexpr PerPrecision<std::string_view> labels{{"FP32", "TF32", "FP16", "BF16", "FP8", "FP4"}};
    return labels[precision];
}

} // namespace ridgepoint
