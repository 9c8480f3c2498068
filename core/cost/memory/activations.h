#pragma once

#include "core/cost/setup/job.h"

namespace ridgepoint {

/// The activations of one pass on the busiest device, with samples of the longest length.
struct Activations {
    double blocks;
    Bytes savedPerBlock;  // what the backward pass of a block reads
    Bytes keptPerBlock;   // what of that is kept from the forward pass; checkpointing recomputes the rest
    Bytes backwardBuffer; // gradients in flight within a block
    Bytes head;           // logits and their gradients, at the loss
};

Activations activations(const Job& job);

} // namespace ridgepoint
