#pragma once

#include "core/cost/work/cargo.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>

namespace ridgepoint {

/// Kinds of operation as people tell them apart: one dot of the roofline, one band of the time chart.
enum class Group {
    Matmuls, // the blocks' weight matmuls, and convolutions
    Adapters,
    Attention,
    Scans,       // of delta nets and Mamba
    Elementwise, // norms, activations, residuals
    Casts,       // precision casts and dequantization
    Recomputation,
    Embedding,
    Head,
    Loss,
    Optimizer,
    Offload,
    Communication,
    Idle, // for the CPU, the pipeline or other devices
    Input,

    // The stages of a job that is more than supervised training. Each holds operations of the kinds above.
    WeightTransfer,
    Prefill,
    Decode,
    Tail,
    Reference,
    Rescoring,
    Policy,
    Update
};

constexpr bool isStage(Group group) {
    return group >= Group::WeightTransfer;
}

struct OperationRow {
    std::string_view id; // for JSON and CSV; it never changes
    Phrase label;
    Group group;
    bool multipliesWeights = false;
    Cargo cargo = Cargo::Activations; // of the bytes that are not itemized
};

/// Every kind of operation. A new one needs its row here, and nothing else.
inline constexpr auto operationKinds = std::to_array<OperationRow>({
    {"attention_in", Phrase("Names", "Query, key and value matmuls"), Group::Matmuls, true},
    {"attention_out", Phrase("Names", "Attention output matmul"), Group::Matmuls, true},
    {"mixer_in", Phrase("Names", "Mixer input matmuls"), Group::Matmuls, true},
    {"mixer_out", Phrase("Names", "Mixer output matmul"), Group::Matmuls, true},
    {"per_layer_input", Phrase("Names", "Per-layer input matmuls"), Group::Matmuls, true},
    {"mlp_in", Phrase("Names", "MLP input matmuls"), Group::Matmuls, true},
    {"mlp_out", Phrase("Names", "MLP output matmul"), Group::Matmuls, true},
    {"router", Phrase("Names", "Router"), Group::Matmuls, true},
    {"expert_latent", Phrase("Names", "Expert latent matmuls"), Group::Matmuls, true},
    {"expert_in", Phrase("Names", "Expert input matmuls"), Group::Matmuls, true},
    {"expert_out", Phrase("Names", "Expert output matmuls"), Group::Matmuls, true},
    {"convolutions", Phrase("Names", "Convolutions"), Group::Matmuls, true},
    {"dense_layers", Phrase("Names", "Dense layers"), Group::Matmuls, true},
    {"adapters", Phrase("Names", "LoRA adapters"), Group::Adapters, true},
    {"adapter_merging", Phrase("Names", "Merging the experts' adapters"), Group::Adapters, false, Cargo::Weights},
    {"patch_embedding", Phrase("Names", "Patch embedding"), Group::Embedding, true},
    {"head", Phrase("Names", "Output head"), Group::Head, true},
    {"embedding", Phrase("Names", "Embedding"), Group::Embedding},
    {"attention", Phrase("Names", "Attention"), Group::Attention},
    {"softmax", Phrase("Names", "Attention softmax"), Group::Attention},
    {"cache_copy", Phrase("Names", "Copying the cache"), Group::Attention, false, Cargo::Cache},
    {"scan", Phrase("Names", "Scan"), Group::Scans},
    {"short_convolution", Phrase("Names", "Short convolution"), Group::Elementwise},
    {"interaction", Phrase("Names", "Feature interaction"), Group::Elementwise},
    {"norms", Phrase("Names", "Norms"), Group::Elementwise},
    {"rotary", Phrase("Names", "Rotary embedding"), Group::Elementwise},
    {"activations", Phrase("Names", "Activation functions"), Group::Elementwise},
    {"residuals", Phrase("Names", "Residual sums"), Group::Elementwise},
    {"expert_routing", Phrase("Names", "Expert routing"), Group::Elementwise},
    {"casts", Phrase("Names", "Precision casts"), Group::Casts},
    {"dequantization", Phrase("Names", "Dequantization"), Group::Casts, false, Cargo::Weights},
    {"sparsifying", Phrase("Names", "2:4 compression"), Group::Casts, false, Cargo::Weights},
    {"loss", Phrase("Names", "Loss"), Group::Loss},
    {"sampling", Phrase("Names", "Sampling"), Group::Head},
    {"gradient_accumulation", Phrase("Names", "Gradient accumulation"), Group::Optimizer, false, Cargo::Gradients},
    {"gradient_clipping", Phrase("Names", "Gradient clipping"), Group::Optimizer, false, Cargo::Gradients},
    {"orthogonalization", Phrase("Names", "Muon orthogonalization"), Group::Optimizer, false, Cargo::Optimizer},
    {"optimizer", Phrase("Names", "Optimizer"), Group::Optimizer, false, Cargo::Optimizer},
    {"cpu_optimizer", Phrase("Names", "Optimizer on the CPU"), Group::Offload, false, Cargo::Optimizer},
    {"weight_offload", Phrase("Names", "Weight offloading"), Group::Offload, false, Cargo::Weights},
    {"gradient_offload", Phrase("Names", "Gradient offloading"), Group::Offload, false, Cargo::Gradients},
    {"optimizer_offload", Phrase("Names", "Optimizer offloading"), Group::Offload, false, Cargo::Optimizer},
    {"activation_offload", Phrase("Names", "Activation offloading"), Group::Offload},
    {"gradient_exchange", Phrase("Names", "Gradient exchange"), Group::Communication, false, Cargo::Gradients},
    {"weight_gather", Phrase("Names", "Weight gathering"), Group::Communication, false, Cargo::Weights},
    {"tensor_exchange", Phrase("Names", "Tensor-parallel exchange"), Group::Communication},
    {"expert_exchange", Phrase("Names", "Expert-parallel exchange"), Group::Communication},
    {"context_exchange", Phrase("Names", "Context-parallel exchange"), Group::Communication},
    {"pipeline_transfer", Phrase("Names", "Pipeline transfers"), Group::Communication},
    {"table_exchange", Phrase("Names", "Embedding exchange"), Group::Communication},
    {"weight_transfer", Phrase("Names", "Sending weights to the engine"), Group::Communication, false, Cargo::Weights},
    {"taking_turns", Phrase("Names", "Taking turns with the engine"), Group::Idle},
    {"scheduling", Phrase("Names", "Scheduling requests"), Group::Idle},
    {"dispatch", Phrase("Names", "Waiting for the CPU"), Group::Idle},
    {"pipeline_bubble", Phrase("Names", "Pipeline bubble"), Group::Idle},
    {"stragglers", Phrase("Names", "Waiting for other devices"), Group::Idle},
    {"input", Phrase("Names", "Input"), Group::Input, false, Cargo::Input},
});

/// A row of that table. The compiler looks it up by its id, and rejects an unknown one.
class OperationKind {
public:
    consteval OperationKind(const char* id)
        : m_index(std::ranges::find(operationKinds, id, &OperationRow::id) - operationKinds.begin()) {
        static_cast<void>(operationKinds.at(m_index)); // no constant beyond the last row
    }

    constexpr std::size_t index() const { return m_index; }
    constexpr const OperationRow* operator->() const { return &operationKinds[m_index]; }
    bool operator==(const OperationKind&) const = default;

private:
    std::size_t m_index;
};

} // namespace ridgepoint
