#pragma once

#include "core/cost/timing/step.h"

// Each function adds one part of a training step; docs/cost-model.md gives the formulas.
namespace ridgepoint {

// The passes of a transformer
void addEmbedding(const Job& job, Step& step);
void addProjections(const Job& job, Step& step);
void addAttention(const Job& job, Step& step);
void addElementwise(const Job& job, Step& step);
void addHeadAndLoss(const Job& job, Step& step);

/// The passes of ResNet-50 or DLRM.
void addFixedNetwork(const Job& job, Step& step);

/// Exchanges that the passes wait for: tensor and pipeline parallelism, and DLRM's split tables.
void addModelParallelism(const Job& job, Step& step);

/// Data-parallel exchanges, which run behind what was added before.
void addDataParallelism(const Job& job, Step& step);

/// Weights, gradients and activations that stream to and from the host or the SSD, behind what was added before.
void addOffloadStreams(const Job& job, Step& step, Bytes activationsPerPass);

/// What one step sends to the host or the SSD.
Bytes offloadWritten(const Job& job, Bytes activationsPerPass);

void addGradientAccumulation(const Job& job, Step& step);
void addOptimizer(const Job& job, Step& step);

} // namespace ridgepoint
