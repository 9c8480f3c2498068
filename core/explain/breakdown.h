#pragma once

#include "core/cost/estimate.h"

#include <vector>

namespace ridgepoint {

/// Kinds of operation as people tell them apart: one dot of the roofline, one band of the time chart.
enum class Group {
    Matmuls, // the blocks' weight matmuls, and convolutions
    Adapters,
    Attention,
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
    Input
};
inline constexpr std::size_t groupCount = static_cast<std::size_t>(Group::Input) + 1;

Group groupOf(const Operation& operation);

struct WorkTotal {
    std::optional<Group> group; // unset for the whole step
    Precision precision = Precision::Bf16;
    Flops flops{};
    Bytes bytes{};
    Seconds seconds{};
    PerLimit<Seconds> byLimit;
    Limit bound = Limit::Compute;

    /// False for transfers and waiting, which have no place on a roofline.
    bool hasDot() const { return flops.value > 0 && bytes.value > 0 && seconds.value > 0; }
    Intensity intensity() const { return flops / bytes; }
    FlopRate rate() const { return flops / seconds; }
};

/// The groups that occur in this step, in the order of the enum.
std::vector<WorkTotal> groupTotals(const Estimate& result);
WorkTotal stepTotal(const Estimate& result);

} // namespace ridgepoint
