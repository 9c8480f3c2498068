#pragma once

#include "core/cost/layers/layer.h"

// What all kinds of attention do between their projections.
namespace ridgepoint {

/// Elements per token, on one device.
struct HeadWidths {
    double heads;
    double queries;
    double keys;
    double values;
    double attended; // the heads' output
    double normed;   // by two norms within the layer
    double rotated;
};

void forwardHeads(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work);
void backwardHeads(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work);
Saved savedByHeads(const SelfAttention& layer, const HeadWidths& widths, const Setup& setup, double length);

/// The norms of queries and keys, and the sinks.
double headVectors(const SelfAttention& layer);

} // namespace ridgepoint
