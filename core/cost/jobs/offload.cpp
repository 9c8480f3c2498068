#include "core/cost/jobs/stages.h"
#include "core/cost/memory/memory_plan.h"
#include "core/cost/setup/optimizer_state.h"

namespace ridgepoint {
namespace {

struct Stream {
    Bytes in;
    Bytes out;
};

/// Fetched for the forward and again for the backward pass.
Stream weightStream(const Setup& setup, const Stage& stage) {
    const double fetches = setup.offload.has(Offload::Weights) ? stage.pass.directions() * stage.repeats : 0;
    return {setup.weightShard(setup.sizes.weight) * fetches, {}};
}

/// Offloaded gradients leave after every pass. Those kept on the device leave once, if the CPU steps.
Stream gradientStream(const Setup& setup, double passes) {
    const Bytes gradients{setup.trainedShard(Sharding::Zero2) * setup.sizes.gradient};
    if (setup.offload.has(Offload::Gradients)) {
        return {setup.cpuSteps() ? Bytes{} : gradients, gradients * passes};
    }
    const bool leave = setup.cpuSteps() && setup.training.offloadTo == OffloadTarget::Host;
    return {{}, leave ? gradients : Bytes{}};
}

Stream activationStream(const Setup& setup, const Stage& stage) {
    const Pass& pass = stage.pass;
    const Bytes each = offloadedActivations(setup, pass) * (pass.length / pass.longestLength) * stage.repeats;
    return {each, each};
}

} // namespace

Bytes offloadWritten(const Setup& setup, const Stage& stage) {
    const Bytes state = setup.offload.has(Offload::Optimizer) ? deviceOptimizerState(setup) : Bytes{};
    const double updated = setup.offload.has(Offload::Weights) ? setup.trainedShard(Sharding::Zero3) : 0;
    return activationStream(setup, stage).out + gradientStream(setup, stage.repeats).out + state +
           Bytes{updated * setup.sizes.weight};
}

void listOffloadStreams(const Setup& setup, const Stage& stage, StageWork& work) {
    const auto add = [&](OperationKind kind, Stream stream, bool takesTurns) {
        if (stream.in + stream.out > Bytes{}) {
            const Link link = offloadLink(setup.scenario, setup.constants, setup.training.offloadTo);
            work.transfers.push_back({kind, Overlap::Prefetched, link, stream.in, stream.out});
            work.transfers.back().takesTurns = takesTurns;
        }
    };
    add("weight_offload", weightStream(setup, stage), false);
    if (stage.pass.gradients) {
        add("gradient_offload", gradientStream(setup, stage.repeats), false);
        // Activations leave in the forward pass, and return in the backward one.
        add("activation_offload", activationStream(setup, stage), true);
    }
}

} // namespace ridgepoint
