#include "core/cost/jobs/stages.h"
#include "core/cost/layers/layer.h"
#include "core/cost/setup/optimizer_state.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Reads the gradient, reads and writes the state, and writes the weight, which is read too unless it has a master.
Itemized updateTraffic(const ElementSizes& sizes, double parameters, Bytes state) {
    const double weightPasses = sizes.master > 0 ? 1 : 2;
    return {{parameters * weightPasses * sizes.weight}, {parameters * sizes.gradient}, state * 2};
}

/// Five Newton-Schulz iterations, of three matmuls each, on every trained matrix.
Work orthogonalization(const Setup& setup) {
    constexpr double iterations = 5;
    constexpr double usualChannels = 512;
    const double parameters = setup.layout.shardOf(Sharding::Zero1, setup.blocks.trained, setup.routed.trained);
    const double side = setup.lora ? setup.training.loraRank : setup.network.stream.value_or(usualChannels);
    const double flopsEach = 5 * side; // 4 to 6, from a long matrix to a square one
    return {Tiled{Tiled::Form::WithoutRereads, 0}, setup.precision, Flops{parameters * iterations * flopsEach},
            Bytes{parameters * iterations * 5 * setup.sizes.activation}, iterations * 3 * setup.layout.blocks};
}

Transfer swapOf(const Setup& setup, const Itemized& each) {
    const Link link = offloadLink(setup.scenario, setup.constants, setup.training.offloadTo);
    return {.kind = "optimizer_offload",
            .overlap = Overlap::Swapped,
            .link = link,
            .in = each.sum(),
            .out = each.sum(),
            .itemized = each * 2};
}

/// Python visits every trained tensor to clip, step and clear it. The 8-bit optimizer also launches and awaits each.
double hostCallsOfUpdate(const Setup& setup) {
    double tensors = 0;
    for (const Projection& projection : setup.weights.projections) {
        const double each = setup.lora ? 2 * projection.adapters : projection.matrices * (projection.biased ? 2 : 1);
        const bool loops = projection.isExpert() && !setup.groupsExperts();
        tensors += projection.layers * each * (loops ? setup.layout.expert.part(projection.copies) : 1);
    }
    return setup.layout.stagePart(tensors) * (setup.training.optimizer == Optimizer::AdamW8Bit ? 4 : 1);
}

/// It must fetch whatever of its tensors are offloaded, and send them back.
void listDeviceStep(const Setup& setup, double parameters, Bytes state, StageWork& work) {
    const OptimizerTraits traits = optimizerTraits(setup.training.optimizer);
    const double passes = std::lerp(traits.fusedTraffic, traits.eagerTraffic, unfusedOptimizerShare(setup));
    const Itemized traffic = updateTraffic(setup.sizes, parameters, state) * passes;
    const Work step{Streaming::Elementwise, setup.vectorPrecision,        Flops{parameters * traits.flops},
                    traffic.sum(),          setup.layout.blocks * passes, traffic};
    work.kernels.push_back({"optimizer", Phase::Update, step});
    if (!setup.training.optimizerInBackward) { // one read for the norm; then they are scaled, in a kernel of its own
        const double bytesEach = (setup.kernels.fusesEpilogues ? 1 : 3) * setup.sizes.gradient;
        work.kernels.push_back({"gradient_clipping", Phase::Update, streamingWork(setup, parameters, 3, bytesEach, 4)});
        work.hostCalls = hostCallsOfUpdate(setup);
    }
    if (setup.training.optimizer == Optimizer::Muon) {
        work.kernels.push_back({"orthogonalization", Phase::Update, orthogonalization(setup)});
    }
    const Itemized fetched{.weights = {setup.offload.has(Offload::Weights) ? parameters * setup.sizes.weight : 0},
                           .state = setup.offload.has(Offload::Optimizer) ? state : Bytes{}};
    if (fetched.sum() > Bytes{}) {
        work.transfers.push_back(swapOf(setup, fetched));
    }
}

/// The device waits while the CPU steps, and then for the new weights unless those live on the host anyway.
void listCpuStep(const Setup& setup, double parameters, Bytes state, std::vector<Transfer>& transfers) {
    const Scenario& scenario = setup.scenario;
    const Itemized traffic =
        updateTraffic(setup.sizes, parameters, state) * optimizerTraits(setup.training.optimizer).fusedTraffic;
    transfers.push_back({"cpu_optimizer", Overlap::Blocking, hostMemoryLink(scenario), traffic.sum(), {}});
    transfers.back().itemized = traffic;
    if (setup.training.offloadTo == OffloadTarget::Nvme) {
        transfers.push_back(swapOf(setup, {.state = state}));
    }
    if (!setup.offload.has(Offload::Weights) && !scenario.hardware.unifiedMemory) {
        const Link link = offloadLink(scenario, setup.constants, OffloadTarget::Host);
        transfers.push_back({"optimizer_offload", Overlap::Closing, link, {parameters * setup.sizes.weight}, {}});
        transfers.back().itemized.weights = transfers.back().in;
    }
}

} // namespace

void listAccumulation(const Setup& setup, const Stage& stage, StageWork& work) {
    if (stage.repeats > 0) {
        // Added within the matmul, only the old sum is read.
        const double bytesEach = (setup.kernels.fusesEpilogues ? 1 : 3) * setup.sizes.gradient;
        const double elements = stage.repeats * setup.trainedShard(Sharding::Zero2);
        work.kernels.push_back({"gradient_accumulation", Phase::Backward,
                                streamingWork(setup, elements, 1, bytesEach, 0, Streaming::Copy)});
    }
}

void listUpdate(const Setup& setup, StageWork& work) {
    const double parameters = setup.trainedShard(Sharding::Zero1);
    if (setup.cpuSteps()) {
        listCpuStep(setup, parameters, deviceOptimizerState(setup), work.transfers);
    } else {
        listDeviceStep(setup, parameters, deviceOptimizerState(setup), work);
    }
}

} // namespace ridgepoint
