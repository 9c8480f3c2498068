#pragma once

#include "core/cost/setup/constants.h"
#include "core/scenario/training.h"

namespace ridgepoint {

/// What a trainer's kernels do. The defaults are those of perfectly fused kernels that Python launches.
struct KernelTraits {
    double unfusedShare = 0;          // of the way from fused kernels to eager ones
    double unfusedOptimizerShare = 0; // likewise
    double streamSlowdown = 1;        // outside matmuls: time over that of the bytes at full bandwidth
    double dispatchShare = 1;         // the CPU's time for a launch, over that from Python
    double allocatorSlack = 0;        // on tensors that come and go
    double plainLogitCopies = 2;      // live at a plain loss, in the activations' format
    double plainLogitFp32Copies = 0;  // beside those
    double chunkedLogitCopies = 0.125;

    bool keepsIntermediates = false; // each operation keeps its own inputs, casts and temporaries
    bool groupsExperts = true;       // one kernel serves all experts
    bool joinsMatrices = false;      // those that read one input are one matmul
    bool fusesEpilogues = false;     // casts, ReLUs, bias gradients and gradient sums ride on the kernel before them
    bool keepsWeightCopies = false;  // cast weights last until the weights change
    bool rebuildsActivation = false; // the MLP's, from its input, at no extra traffic
    bool ownsGradients = false;      // in buffers that are never freed
    bool stepsOnDevice = false;      // offloaded optimizer state is fetched, not stepped by the CPU

    /// This trainer's figure, from that of perfectly fused kernels and that of eager ones.
    double asFused(double fused, double eager) const { return fused + unfusedShare * (eager - fused); }
};

constexpr KernelTraits kernelTraits(Kernels kernels, const Constants& constants) {
    switch (kernels) {
    case Kernels::Eager:
        return {.unfusedShare = 1,
                .unfusedOptimizerShare = constants.unfusedOptimizerShare,
                .streamSlowdown = constants.streamSlowdown,
                .allocatorSlack = constants.allocatorSlack,
                .plainLogitCopies = 1,
                .plainLogitFp32Copies = 3, // the log-softmax, and two gradients
                .chunkedLogitCopies = constants.chunkedLogitBytes / 2,
                .keepsIntermediates = true,
                .groupsExperts = false};
    case Kernels::Tuned:
        return {.dispatchShare = 0.2, // it launches from C++
                .joinsMatrices = true,
                .fusesEpilogues = true,
                .keepsWeightCopies = true,
                .rebuildsActivation = true,
                .ownsGradients = true,
                .stepsOnDevice = true};
    case Kernels::Compiled: break;
    }
    return {.unfusedShare = constants.unfusedWhenCompiled,
            .streamSlowdown = constants.streamSlowdown,
            .allocatorSlack = constants.allocatorSlack,
            .plainLogitCopies = constants.compiledLogitBytes / 2,
            .chunkedLogitCopies = constants.chunkedLogitBytes / 2};
}

} // namespace ridgepoint
