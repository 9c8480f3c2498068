#pragma once

#include "core/cost/setup/setup.h"

// A whole network's weights, work and saved bytes, from those of its ends and its layers.
namespace ridgepoint {

Weights weightsOf(const Network& network, EnumSet<LoraTarget> targets = {}, bool adaptsExperts = true);

/// `sequence` matters only to a shape with learned positions and no context of its own.
ParameterCounts countParameters(const ModelShape& shape, Count sequence = 2048);

/// The kernels of one device, for a pass that a step makes `repeats` times.
std::vector<ListedWork> listPass(const Setup& setup, const Pass& pass, double repeats);

/// The keys, values and states of one sequence on the busiest device. An element of a key has `bytesEach`.
Bytes cacheOf(const Network& network, const Layout& layout, double bytesEach, double length);

/// The activations of one pass on the busiest device, with samples of the longest length.
struct Activations {
    double blocks;
    Bytes savedPerBlock;  // what the backward pass of a block reads
    Bytes keptPerBlock;   // what of that is kept from the forward pass; checkpointing recomputes the rest
    Bytes backwardBuffer; // gradients in flight within a block
    Bytes head;           // logits and their gradients, at the loss
};

Activations activationsOf(const Setup& setup, const Pass& pass);

} // namespace ridgepoint
