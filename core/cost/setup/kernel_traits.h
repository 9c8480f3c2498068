#pragma once

#include "core/cost/setup/constants.h"
#include "core/scenario/scenario.h"

namespace ridgepoint {

/// What a trainer's kernels do. The defaults are those of perfectly fused kernels.
struct KernelTraits {
    double unfusedShare = 0;          // of the way from fused kernels to eager ones
    double unfusedAdapterShare = 0;   // likewise
    double unfusedResidualShare = 0;  // likewise
    double unfusedOptimizerShare = 0; // likewise, where the scenario does not say which optimizer kernel runs
    double streamSlowdown = 1;        // outside matmuls: time over that of the bytes at full bandwidth
    double dispatchUs = 0;            // the CPU's time for a launch
    double allocatorSlack = 0;        // on tensors that come and go
    double plainLogitCopies = 2;      // live at a plain loss, in the activations' format
    double plainLogitFp32Copies = 0;  // beside those
    double chunkedLogitCopies = 0.125;

    bool spellsOut = false; // RMSNorm and the rotary embedding as chains of kernels, which all others fuse first
    bool keepsIntermediates = false; // each operation keeps its own inputs, casts and temporaries
    bool joinsMatrices = false;      // those that read one input are one matmul
    bool fusesEpilogues = false;     // casts, ReLUs, bias gradients and gradient sums ride on the kernel before them
    bool keepsWeightCopies = false;  // cast weights last until the weights change
    bool rebuildsActivation = false; // the MLP's, from its input, at no extra traffic
    bool ownsBuffers = false;        // for gradients and activations, and never frees them
    bool stepsOnDevice = false;      // offloaded optimizer state is fetched, not stepped by the CPU

    /// This trainer's figure, from that of perfectly fused kernels and that of eager ones.
    double asFused(double fused, double eager) const { return fused + unfusedShare * (eager - fused); }
};

constexpr KernelTraits kernelTraits(const Scenario& scenario, const Constants& constants) {
    switch (scenario.training.kernels) {
    case Kernels::Eager:
        return {.unfusedShare = 1,
                .unfusedAdapterShare = 1,
                .unfusedResidualShare = 1,
                .unfusedOptimizerShare = constants.unfusedOptimizerShare,
                .streamSlowdown = constants.streamSlowdown,
                .dispatchUs = constants.dispatchUs,
                .allocatorSlack = constants.allocatorSlack,
                .plainLogitCopies = 1,
                .plainLogitFp32Copies = 3, // the log-softmax, and two gradients
                .chunkedLogitCopies = constants.chunkedLogitBytes / 2,
                .spellsOut = true,
                .keepsIntermediates = true};
    case Kernels::Fused: // they replace modules of an eager model, so its residual sums and its plain loss stay
        return {.unfusedResidualShare = 1,
                .streamSlowdown = constants.streamSlowdown,
                .dispatchUs = constants.fusedDispatchUs,
                .allocatorSlack = constants.allocatorSlack,
                .plainLogitCopies = constants.compiledLogitBytes / 2,
                .chunkedLogitCopies = 0.5,
                .rebuildsActivation = usesLora(scenario)};
    case Kernels::Tuned:
        return {.dispatchUs = 3, // it launches from C++
                .joinsMatrices = true,
                .fusesEpilogues = true,
                .keepsWeightCopies = true,
                .rebuildsActivation = true,
                .ownsBuffers = true,
                .stepsOnDevice = true};
    case Kernels::Compiled: break;
    }
    return {.unfusedShare = constants.unfusedWhenCompiled,
            .unfusedAdapterShare = constants.unfusedAdaptersWhenCompiled,
            .unfusedResidualShare = constants.unfusedWhenCompiled,
            .streamSlowdown = constants.streamSlowdown,
            .dispatchUs = constants.dispatchUs,
            .allocatorSlack = constants.allocatorSlack,
            .plainLogitCopies = constants.compiledLogitBytes / 2,
            .chunkedLogitCopies = constants.chunkedLogitBytes / 2};
}

} // namespace ridgepoint
