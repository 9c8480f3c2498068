#pragma once

#include "core/cost/layers/layer.h"

#include <concepts>

// What delta nets and Mamba do between their projections. Each kind gives only its weights and its scanCost().
namespace ridgepoint {

/// Of a whole layer at 16 bits, per token. Launches are per pass.
struct ScanCost {
    Traffic traffic;
    bool usesMatrixUnits;
    double saved; // bytes, with the input of the output matrix
    double scratch = 0;
};

/// A convolution over the latest tokens of each channel, and the activation after it.
Elementwise shortConvolutionKernels(const Setup& setup, const ScanShape& shape, double channels);

void addScanWeights(const Scan& layer, double vectors, const WeightList& list);
void listScan(const Scan& layer, const ScanCost& cost, Phase phase, const LayerWork& work);
Saved savedByScan(const Scan& layer, const ScanCost& cost, const Setup& setup);

/// Its state, in FP32, and the latest tokens of its convolution.
Cached cached(const Scan& layer, const Layout& layout);

/// Decoding reads the state and writes it again, for each token.
void listStateUpdate(const Scan& layer, const LayerWork& work);

template <std::derived_from<Scan> Kind>
void forward(const Kind& layer, const LayerWork& work) {
    if (work.pass.decodes) {
        listStateUpdate(layer, work);
    } else {
        listScan(layer, scanCost(layer, work.setup, work.pass.length), Phase::Forward, work);
    }
}

template <std::derived_from<Scan> Kind>
void backward(const Kind& layer, const LayerWork& work) {
    listScan(layer, scanCost(layer, work.setup, work.pass.length), Phase::Backward, work);
}

template <std::derived_from<Scan> Kind>
Saved saved(const Kind& layer, const Setup& setup, double length) {
    return savedByScan(layer, scanCost(layer, setup, length), setup);
}

} // namespace ridgepoint
