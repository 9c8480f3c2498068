#include "core/cost/jobs/operations.h"
#include "core/cost/memory/optimizer_state.h"
#include "core/cost/setup/links.h"

#include <algorithm>

namespace ridgepoint {
namespace {

struct Stream {
    OperationKind kind;
    Bytes in;
    Bytes out;
};

/// Fetched for the forward and again for the backward pass.
Stream weightStream(const Job& job) {
    if (!job.offload.has(Offload::Weights)) {
        return {OperationKind::WeightOffload, {}, {}};
    }
    const Bytes weights = job.blocks.frozenBytes + job.ends.frozenBytes + Bytes{job.trained() * job.sizes.weight};
    return {OperationKind::WeightOffload, weights * (2 * job.passes / job.shards(Sharding::Zero3)), {}};
}

/// Offloaded gradients leave after every pass. Those kept on the device leave once, if the CPU steps.
Stream gradientStream(const Job& job) {
    const bool cpuSteps = job.offload.has(Offload::Optimizer) && !job.tuned();
    const Bytes gradients{job.trained() * job.sizes.gradient / job.shards(Sharding::Zero2)};
    if (job.offload.has(Offload::Gradients)) {
        return {OperationKind::GradientOffload, cpuSteps ? Bytes{} : gradients, gradients * job.passes};
    }
    const bool leave =
        cpuSteps && !job.scenario.hardware.unifiedMemory && job.training.offloadTo == OffloadTarget::Host;
    return {OperationKind::GradientOffload, {}, leave ? gradients : Bytes{}};
}

} // namespace

Bytes offloadWritten(const Job& job, Bytes activationsPerPass) {
    const Bytes state = job.offload.has(Offload::Optimizer) ? deviceOptimizerState(job) : Bytes{};
    const double updated = job.offload.has(Offload::Weights) ? job.trained() / job.shards(Sharding::Zero3) : 0;
    return activationsPerPass * job.passes + gradientStream(job).out + state + Bytes{updated * job.sizes.weight};
}

void addOffloadStreams(const Job& job, Step& step, Bytes activationsPerPass) {
    const Bytes activations = activationsPerPass * job.passes;
    const std::array streams{weightStream(job), gradientStream(job),
                             Stream{OperationKind::ActivationOffload, activations, activations}};
    const OffloadPath path = offloadPath(job, job.training.offloadTo);
    Seconds in{};
    Seconds out{};
    for (const Stream& stream : streams) {
        in += stream.in / path.in;
        out += stream.out / path.out;
    }
    // Activations leave in the forward pass and return in the backward one, so their two directions never overlap.
    const Seconds both = path.duplex ? std::max({in, out, activations / path.in + activations / path.out}) : in + out;
    const Seconds exposed = uncovered(both, step.elapsed());
    for (const Stream& stream : streams) {
        const Seconds alone = stream.in / path.in + stream.out / path.out;
        if (alone > Seconds{}) {
            step.addTransfer(stream.kind, stream.in + stream.out, alone, exposed * (alone / (in + out)));
        }
    }
}

} // namespace ridgepoint
