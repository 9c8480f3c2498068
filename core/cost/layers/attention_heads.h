#pragma once

#include "core/cost/layers/layer.h"

#include <concepts>

// What all kinds of attention do between their projections. Each kind gives only its weights and its headWidths().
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
    double cached;    // what decoding reads for each earlier token
    double perCached; // the multiplications that it does with those
};

void forwardHeads(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work);
void backwardHeads(const SelfAttention& layer, const HeadWidths& widths, const LayerWork& work);
Saved savedByHeads(const SelfAttention& layer, const HeadWidths& widths, const Setup& setup, double length);

template <std::derived_from<SelfAttention> Kind>
void forward(const Kind& layer, const LayerWork& work) {
    forwardHeads(layer, headWidths(layer, work.setup.layout), work);
}

template <std::derived_from<SelfAttention> Kind>
void backward(const Kind& layer, const LayerWork& work) {
    backwardHeads(layer, headWidths(layer, work.setup.layout), work);
}

template <std::derived_from<SelfAttention> Kind>
Saved saved(const Kind& layer, const Setup& setup, double length) {
    return savedByHeads(layer, headWidths(layer, setup.layout), setup, length);
}

template <std::derived_from<SelfAttention> Kind>
Cached cached(const Kind& layer, const Layout& layout) {
    return {layer.keysAndValues == KeysAndValues::Shared ? 0 : headWidths(layer, layout).cached, layer.window};
}

/// The norms of queries and keys, and the sinks.
double headVectors(const SelfAttention& layer);

} // namespace ridgepoint
