#pragma once

#include "core/cost/layers/layer.h"

// All that follows from the layers' weight matrices, whatever kind of layer they are in.
namespace ridgepoint {

/// Their matmuls and adapters, and the casts that those need.
void listProjections(const LayerWork& work);

/// Likewise in an engine, which unpacks quantized weights within its matmuls.
void listServedProjections(const LayerWork& work);

/// The gradient of a bias is one more read of its layer's output gradient.
void listBiasGradients(const LayerWork& work);

/// Bytes per token, of all layers: inputs are kept for the gradients of weights or of adapters.
double savedProjectionInputs(const Setup& setup);

/// Of up to so many layers: the copies of the experts' weights into which PEFT has added their adapters.
double mergedExpertBytes(const Setup& setup, double layers = INFINITY);

/// Of all layers, for one token with gradients: what those adapters would take if they were not merged.
Flops mergedAdapterFlops(const Setup& setup);

} // namespace ridgepoint
