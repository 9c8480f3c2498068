#pragma once

#include "core/cost/setup/setup.h"

namespace ridgepoint {

struct OptimizerTraits {
    double moments;      // per parameter
    double flops;        // per parameter
    double fusedTraffic; // over one read and one write of its tensors
    double eagerTraffic; // likewise, as a chain of PyTorch kernels
};

constexpr OptimizerTraits optimizerTraits(Optimizer optimizer) {
    constexpr EnumArray<Optimizer, OptimizerTraits> traits{{
        {2, 12, 1, 80.0 / 28}, // AdamW
        {2, 60, 1, 1},         // 8-bit AdamW, always one kernel, which also looks up and rounds its moments
        {0, 12, 2, 6},         // Adafactor, whose row and column statistics take no room to speak of
        {2, 18, 1.5, 4},       // LAMB, which needs the norm of its update first
        {1, 8, 1.5, 2.5},      // Muon
        {0, 2, 1, 1},          // SGD
        {1, 4, 1, 32.0 / 20},  // SGD with momentum
    }};
    return traits[optimizer];
}

/// Of the way from a fused optimizer's traffic to that of a chain of kernels.
inline double unfusedOptimizerShare(const Setup& setup) {
    const EnumArray<OptimizerKernel, double> shares{{setup.kernels.unfusedOptimizerShare, 0, 1}};
    return shares[setup.training.optimizerKernel];
}

/// Bytes of moments and master copy for `parameters` trained parameters.
inline Bytes optimizerState(const Setup& setup, double parameters) {
    const Optimizer optimizer = setup.training.optimizer;
    const double momentBytes =
        optimizer == Optimizer::AdamW8Bit ? 1 + 4.0 / 256 : setup.sizes.moment; // a scale per 256
    return {parameters * (optimizerTraits(optimizer).moments * momentBytes + setup.sizes.master)};
}

/// That of the busiest device. Muon leaves the embedding and the head to AdamW, which keeps a second moment.
inline Bytes deviceOptimizerState(const Setup& setup) {
    const double secondMoments =
        setup.training.optimizer == Optimizer::Muon ? setup.ends.trained * setup.sizes.moment : 0;
    return optimizerState(setup, setup.trainedShard(Sharding::Zero1)) +
           Bytes{secondMoments / setup.layout.shards(Sharding::Zero1)};
}

} // namespace ridgepoint
