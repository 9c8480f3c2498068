#pragma once

#include "core/cost/layers/parameter_parts.h"
#include "core/scenario/scenario.h"
#include "core/cost/setup/constants.h"
#include "core/base/quantities.h"

namespace ridgepoint {

/// Bytes per element.
struct ElementSizes {
    double activation;
    double stream;  // the residual stream, which autocast keeps in FP32
    double operand; // of the blocks' weight matmuls
    double frozen;  // a frozen matrix, block scales included
    double stored;  // a matrix of the base model, frozen or not

    // Per trained parameter.
    double weight;
    double gradient;
    double master;
    double moment;
};

/// The share of the forward work that the backward pass repeats.
struct Recomputed {
    double matmuls;
    double attention;
    double cheapOperations;
};

/// A part of the model on the busiest device, before ZeRO shards it.
struct Holding {
    double trained; // parameters
    double frozen;  // parameters
    Bytes frozenBytes;
};

/// What a scenario implies, worked out once for both the operations and the memory plan.
struct Job {
    Job(const Scenario& described, const Constants& fitted);

    const Scenario& scenario;
    const Training& training;
    const Constants& constants;

    ModelShape shape; // after structured pruning
    double width;     // likewise, for fixedLayers()
    Projections projections;
    ParameterParts parameters;
    bool lora;
    double adapterParameters;

    Precision blockPrecision; // of the blocks' weight matmuls
    Precision precision;      // of all other matmuls
    Loss loss;                // a classifier's few logits always take the plain one
    ElementSizes sizes;
    Recomputed recomputed;
    double unfusedShare;
    EnumSet<Offload> offload; // those that have an effect

    double dataParallel;
    double tensorParallel;
    double streamSplit; // devices that share the residual stream: 1 without sequence parallelism
    double layerShare;  // of the blocks, in the busiest pipeline stage
    double layers;      // in that stage
    Holding blocks;
    Holding ends; // embedding and head

    double passes;
    double samples;       // per pass
    double length;        // of a sample as it is computed, padding included
    double longestLength; // which sets the memory peak

    double tokens() const { return samples * length; }
    double trained() const { return blocks.trained + ends.trained; }
    bool eager() const { return training.kernels == Kernels::Eager; }
    bool tuned() const { return training.kernels == Kernels::Tuned; }
    bool narrow() const { return blockPrecision != precision; }
    bool autocast() const { return sizes.stream > sizes.activation; }

    /// Over how many devices ZeRO spreads what `stage` is the first to shard.
    double shards(Sharding stage) const { return scenario.cluster.sharding >= stage ? dataParallel : 1; }

    /// Time over that of the bytes at full bandwidth, for work outside matmuls.
    double kernelSlowdown() const { return tuned() ? 1 : constants.streamSlowdown; }

    /// This job's figure, from that of perfectly fused kernels and that of eager ones. Compiled kernels lie between.
    double asFused(double fused, double unfused) const { return fused + unfusedShare * (unfused - fused); }
};

/// Real tokens in an average sample of a model that reads text.
double averageLength(const Training& training);

} // namespace ridgepoint
