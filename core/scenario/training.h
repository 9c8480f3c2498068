#pragma once

#include "core/hardware/device.h"
#include "core/model/model.h"

namespace ridgepoint {

enum class Method { Lora, Full };
enum class LoraTarget { Query, Key, Value, Output, Gate, Up, Down, Other };
enum class End { Embedding, Head };
enum class States { Mixed, Fp32, Bf16 };
enum class Optimizer { AdamW, AdamW8Bit, Adafactor, Lamb, Muon, Sgd, SgdMomentum };
enum class OptimizerKernel { Unknown, Fused, Unfused };
enum class Padding { Packed, Batch, Fixed, Rows };
enum class Kernels { Compiled, Eager, Tuned, Fused };
enum class Attention { Flash, Naive, Flash1, Cudnn, Masked };
enum class ExpertKernel { Grouped, Loop };
enum class ExpertAdapters { Unknown, Merged, Routed };
enum class ScanKernel { Fused, Plain };
enum class Loss { Plain, Fused, Chunked };
enum class Checkpointing { None, Selective, PerOp, Full };
enum class Offload { Optimizer, Weights, Gradients, Activations };
enum class OffloadTarget { Host, Nvme };
enum class Pruning { None, Unstructured, TwoOfFour, Structured };

inline constexpr auto allLoraTargets =
    EnumSet<LoraTarget>::of(LoraTarget::Query, LoraTarget::Key, LoraTarget::Value, LoraTarget::Output, LoraTarget::Gate,
                            LoraTarget::Up, LoraTarget::Down, LoraTarget::Other);

inline constexpr std::size_t noTrainer = 0;
inline constexpr double defaultTokens = 1e8;
inline constexpr double defaultSamples = 1e6; // for a model that reads no text

/// The `training` object of a scenario file; docs/scenarios.md gives the meaning of each key.
struct Training {
    std::size_t software = noTrainer; // its place among the trainers
    Method method = Method::Lora;
    Count loraRank = 16;
    EnumSet<LoraTarget> loraTargets = allLoraTargets;
    bool loraExperts = true;
    ExpertAdapters expertAdapters = ExpertAdapters::Unknown;
    double loraDropout = 0;
    EnumSet<End> alsoTrain;
    WeightFormat frozenWeights = WeightFormat::Bf16;
    bool quantizeExperts = true;
    bool doubleQuantization = true;
    bool upcast = false;
    Precision precision = Precision::Bf16;
    States states = States::Mixed;
    bool fp32Gradients = false;
    Optimizer optimizer = Optimizer::AdamW;
    OptimizerKernel optimizerKernel = OptimizerKernel::Unknown;
    bool optimizerInBackward = false;

    Count microBatch = 4;
    Count accumulation = 1;
    Count sequence = 2048;
    std::optional<double> averageSequence; // unset: `sequence`
    Padding padding = Padding::Packed;

    // At most one of the three is set. With none, or `tokens` for a model that reads no text, the default applies.
    std::optional<double> tokens;
    std::optional<double> samples;
    std::optional<double> steps;
    double epochs = 1;

    Kernels kernels = Kernels::Compiled;
    Attention attention = Attention::Flash;
    ExpertKernel expertKernel = ExpertKernel::Grouped;
    ScanKernel scan = ScanKernel::Fused;
    Loss loss = Loss::Plain;
    Checkpointing checkpointing = Checkpointing::None;
    EnumSet<Offload> offload;
    OffloadTarget offloadTo = OffloadTarget::Host;
    Pruning pruning = Pruning::None;
    double sparsity = 0.5;

    std::optional<double> sampleBytes; // unset: by model
    std::optional<double> inputGbS;    // per device; unset: unlimited

    bool operator==(const Training&) const = default;
};

/// Real tokens in an average sample of a model that reads text.
constexpr double averageLength(const Training& training) {
    return training.averageSequence.value_or(training.sequence);
}

/// Whether a pass holds padding between samples of unequal length.
constexpr bool isPadded(const Training& training) {
    return averageLength(training) < static_cast<double>(training.sequence) &&
           (training.padding == Padding::Fixed || (training.padding == Padding::Batch && training.microBatch > 1));
}

} // namespace ridgepoint
