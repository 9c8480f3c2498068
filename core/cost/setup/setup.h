#pragma once

#include "core/cost/setup/kernel_traits.h"
#include "core/cost/setup/layout.h"
#include "core/cost/work/weights.h"
#include "core/model/network.h"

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
    Recomputed recomputed;
    EnumSet<Offload> offload; // those that have an effect
    Holding blocks;
    Holding ends; // embedding and head

    double trained() const { return blocks.trained + ends.trained; }
    Bytes frozenBytes() const { return blocks.frozenBytes + ends.frozenBytes; }
    bool narrow() const { return blockPrecision != precision; }
    bool autocast() const { return sizes.stream > sizes.activation; }
    bool cpuSteps() const { return offload.has(Offload::Optimizer) && !kernels.stepsOnDevice; }
    /// A classifier's few logits always take the plain one.
    Loss loss() const { return network.head && network.head->everyToken ? training.loss : Loss::Plain; }
};

Setup makeSetup(const Scenario& scenario, const Constants& constants, const Network& network, const Weights& weights);

} // namespace ridgepoint
