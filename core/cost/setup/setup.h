#pragma once

#include "core/cost/setup/engine_traits.h"
#include "core/cost/setup/kernel_traits.h"
#include "core/cost/setup/layout.h"
#include "core/cost/work/weights.h"
#include "core/model/network.h"

namespace ridgepoint {

/// Bytes per element.
struct ElementSizes {
    double activation;
    double stream;      // the residual stream, which autocast keeps in FP32
    double projected;   // what a projection gives out: a quantized one gives the format of its input
    double operand;     // of the blocks' weight matmuls
    double unquantized; // a weight of the base model, frozen or not

    // Per trained parameter.
    double weight;
    double gradient;
    double master;
    double moment;
};

/// How the base model keeps one kind of matrix.
struct Storage {
    WeightFormat format; // Bf16 for any that is not quantized
    double bytes;        // per weight, block scales included

    bool isPacked() const { return format != WeightFormat::Bf16; }
};

/// The share of the forward work that the backward pass repeats.
struct Recomputed {
    double matmuls;
    double attention;
    double cheapOperations;
    double scans = 0;
};

/// A part of the model on the busiest device, before ZeRO shards it.
struct Holding {
    double trained; // parameters
    double frozen;  // parameters
    Bytes frozenBytes;
};

/// What an engine's setup has beyond a trainer's.
struct Serving {
    EngineTraits traits;
    Storage ends;       // of the embedding and the head
    double cacheBytes;  // of an element of a key or a value
    bool sharesWeights; // with the trainer
    bool runsAdapters;  // which are otherwise merged into the weights that it is sent
};

/// What a scenario implies, worked out once for all its stages. It refers to what makeSetup() was given.
struct Setup {
    const Scenario& scenario;
    const Training& training;
    const Constants& constants;
    const Network& network;
    const Weights& weights;

    Layout layout;
    KernelTraits kernels;
    bool lora;
    Precision blockPrecision;  // of the projections
    Precision precision;       // of all other matmuls
    Precision vectorPrecision; // of the units that do the work outside matmuls
    ElementSizes sizes;
    Storage dense;
    Storage experts;
    Attention attention; // the kernel that runs
    Recomputed recomputed;
    EnumSet<Offload> offload; // those that have an effect
    Holding blocks{};
    Holding routed{}; // of the blocks', the experts that are spread over devices
    Holding ends{};   // embedding and head
    Bytes towers{};
    std::optional<Serving> serving{};

    double trained() const { return blocks.trained + ends.trained; }
    Bytes frozenBytes() const { return blocks.frozenBytes + ends.frozenBytes + towers; }
    /// The trained parameters that a device answers for, in what `stage` is the first to shard.
    double trainedShard(Sharding stage) const { return layout.shardOf(stage, trained(), routed.trained); }
    /// Its part of all weights, with `trainedBytes` for each trained one.
    Bytes weightShard(double trainedBytes) const {
        return {layout.shardOf(Sharding::Zero3, frozenBytes().value, routed.frozenBytes.value) +
                trainedShard(Sharding::Zero3) * trainedBytes};
    }
    bool narrow() const { return blockPrecision != precision; }
    bool autocast() const { return sizes.stream > sizes.activation; }
    bool trains(End end) const { return !lora || training.alsoTrain.has(end); }
    /// Parameters. PEFT trains a copy beside the frozen original, which unties a tied head.
    double trainedCopy(End end) const {
        return !training.alsoTrain.has(end) ? 0
               : end == End::Head           ? weights.headMatrix
                                            : weights.embedding - weights.layerTables;
    }
    bool groupsExperts() const { return training.expertKernel == ExpertKernel::Grouped; }
    bool merges(const Projection& projection) const {
        return lora && projection.isExpert() && projection.adapters > 0 && canMergeAdapters(scenario) &&
               training.expertAdapters != ExpertAdapters::Routed;
    }
    /// Of the merged weights, for the backward pass. Only eager kernels are taken for PEFT's where nothing says so.
    double keptMergedShare() const {
        const bool keeps = kernels.keepsIntermediates || training.expertAdapters == ExpertAdapters::Merged;
        return keeps ? 1 - recomputed.matmuls : 0;
    }
    bool fusesScans() const { return training.scan == ScanKernel::Fused; }
    const Storage& storageOf(const Projection& projection) const { return projection.isExpert() ? experts : dense; }
    bool runsSparse() const {
        return training.pruning == Pruning::TwoOfFour && scenario.hardware.sparseUnits &&
               blockPrecision != Precision::Fp32;
    }
    bool cpuSteps() const { return offload.has(Offload::Optimizer) && !kernels.stepsOnDevice; }
    /// A classifier's few logits always take the plain one.
    Loss loss() const { return network.head && network.head->everyToken ? training.loss : Loss::Plain; }
};

Setup makeSetup(const Scenario& scenario, const Constants& constants, const Network& network, const Weights& weights);

} // namespace ridgepoint
