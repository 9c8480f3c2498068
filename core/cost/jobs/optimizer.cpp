#include "core/cost/layers/matmul.h"
#include "core/cost/jobs/operations.h"
#include "core/cost/memory/optimizer_state.h"
#include "core/cost/setup/links.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Kind = OperationKind;

/// Reads the gradient, reads and writes the state, and writes the weight, which is read too unless it has a master.
Bytes updateTraffic(const Job& job, double parameters, Bytes state) {
    const double weightPasses = job.sizes.master > 0 ? 1 : 2;
    return Bytes{parameters * (job.sizes.gradient + weightPasses * job.sizes.weight)} + state * 2;
}

/// Five Newton-Schulz iterations, of three matmuls each, on every trained matrix.
void addOrthogonalization(const Job& job, Step& step) {
    constexpr double iterations = 5;
    const double parameters = job.blocks.trained / job.shards(Sharding::Zero1);
    const double usualChannels = 512;
    const double denseSide = isTransformer(job.shape) ? job.shape.hidden : usualChannels;
    const double side = job.lora ? job.training.loraRank : denseSide;
    const double flopsEach = 5 * side; // 4 to 6, from a long matrix to a square one
    step.addOnce(Kind::Orthogonalization, Phase::Update,
                 {job.precision,
                  {parameters * iterations * flopsEach},
                  {parameters * iterations * 5 * job.sizes.activation},
                  iterations * 3 * job.layers,
                  1 / job.constants.matmulSustained});
}

void addDeviceStep(const Job& job, Step& step, double parameters, Bytes state) {
    const OptimizerTraits traits = optimizerTraits(job.training.optimizer);
    const double unfused = job.eager() ? job.constants.unfusedOptimizerShare : 0;
    const double passes = std::lerp(traits.fusedTraffic, traits.eagerTraffic, unfused);
    step.addOnce(Kind::Optimizer, Phase::Update,
                 {step.vectorPrecision(),
                  {parameters * traits.flops},
                  updateTraffic(job, parameters, state) * passes,
                  job.layers * passes,
                  1,
                  job.kernelSlowdown()});
    if (job.training.optimizer == Optimizer::Muon) {
        addOrthogonalization(job, step);
    }
}

Seconds roundTrip(const OffloadPath& path, Bytes each) {
    return path.duplex ? std::max(each / path.in, each / path.out) : each / path.in + each / path.out;
}

/// The device waits while the CPU steps, and then for the new weights unless those live on the host anyway.
void addCpuStep(const Job& job, Step& step, double parameters, Bytes state) {
    const Bytes traffic = updateTraffic(job, parameters, state) * optimizerTraits(job.training.optimizer).fusedTraffic;
    const Seconds stepping = traffic / hostBandwidth(job);
    step.addTransfer(Kind::CpuOptimizer, traffic, stepping, stepping);
    if (job.training.offloadTo == OffloadTarget::Nvme) {
        const Seconds swapping = roundTrip(offloadPath(job, OffloadTarget::Nvme), state);
        step.addTransfer(Kind::OptimizerOffload, state * 2, swapping, uncovered(swapping, stepping));
    }
    if (!job.offload.has(Offload::Weights) && !job.scenario.hardware.unifiedMemory) {
        const Bytes weights{parameters * job.sizes.weight};
        const Seconds copying = weights / offloadPath(job, OffloadTarget::Host).in;
        step.addTransfer(Kind::OptimizerOffload, weights, copying, copying);
    }
}

/// A step on the device must fetch whatever of its tensors are offloaded, and send them back.
void addStreamedState(const Job& job, Step& step, double parameters, Bytes state, Seconds stepping) {
    Bytes streamed = job.offload.has(Offload::Optimizer) ? state : Bytes{};
    if (job.offload.has(Offload::Weights)) {
        streamed += Bytes{parameters * job.sizes.weight};
    }
    if (streamed > Bytes{}) {
        const Seconds alone = roundTrip(offloadPath(job, job.training.offloadTo), streamed);
        step.addTransfer(Kind::OptimizerOffload, streamed * 2, alone, uncovered(alone, stepping));
    }
}

} // namespace

void addGradientAccumulation(const Job& job, Step& step) {
    // The first pass just keeps its gradients, unless they must be copied into buckets for the exchange.
    const double sums = job.dataParallel > 1 ? job.passes : job.passes - 1;
    if (sums > 0) {
        // A hand-written trainer adds in the matmul itself, so only reads the old sum.
        const double bytesEach = (job.tuned() ? 1 : 3) * job.sizes.gradient;
        const double elements = sums * job.trained() / job.shards(Sharding::Zero2);
        step.addOnce(Kind::GradientAccumulation, Phase::Backward, streamingWork(step, elements, 1, bytesEach, 0, 1));
    }
}

void addOptimizer(const Job& job, Step& step) {
    const double parameters = job.trained() / job.shards(Sharding::Zero1);
    const Bytes state = deviceOptimizerState(job);
    if (job.offload.has(Offload::Optimizer) && !job.tuned()) {
        addCpuStep(job, step, parameters, state);
        return;
    }
    const Seconds before = step.elapsed();
    addDeviceStep(job, step, parameters, state);
    if (!job.offload.empty()) {
        addStreamedState(job, step, parameters, state, step.elapsed() - before);
    }
}

} // namespace ridgepoint
