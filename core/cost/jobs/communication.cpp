#include "core/model/fixed_networks.h"
#include "core/cost/jobs/operations.h"
#include "core/cost/setup/links.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Kind = OperationKind;

struct Transfer {
    Bytes sent;
    Seconds time;
};

/// Devices that exchange data in a ring.
class Ring {
public:
    Ring(const Job& job, double members, double stride)
        : m_members(members), m_rate(groupRate(job, members, stride)),
          m_latency(microsecond * job.constants.hopLatencyUs * (members - 1)) {}

    /// An all-gather or a reduce-scatter of `whole`, in `calls` pieces. An all-reduce is one of each.
    Transfer pass(Bytes whole, double calls) const {
        const Bytes sent = whole * ((m_members - 1) / m_members);
        return {sent, sent / m_rate + m_latency * calls};
    }

private:
    double m_members;
    ByteRate m_rate;
    Seconds m_latency;
};

void addBlocking(Step& step, Kind kind, const Transfer& transfer) {
    step.addTransfer(kind, transfer.sent, transfer.time, transfer.time);
}

/// Even a hidden collective costs something: its kernels take multiprocessors and bandwidth from the step.
Seconds exposedTime(const Job& job, Seconds alone, Seconds cover) {
    const double contention = job.constants.linkContention;
    return alone * contention + uncovered(alone, cover) * (1 - contention);
}

/// Each block all-reduces the stream twice forward and twice backward.
void addTensorExchange(const Job& job, Step& step) {
    const double ringPasses = 2 * (4 + 2 * job.recomputed.matmuls) * job.layers * job.passes;
    const Bytes stream{job.tokens() * job.shape.hidden * job.sizes.activation};
    addBlocking(step, Kind::TensorExchange, Ring(job, job.tensorParallel, 1).pass(stream * ringPasses, ringPasses));
}

/// Stages pass the stream on, and its gradient back. The pipeline stands partly empty while it fills and drains.
void addPipeline(const Job& job, Step& step) {
    const Cluster& cluster = job.scenario.cluster;
    const double stages = cluster.pipelineParallel;
    const double chunks = cluster.pipelineChunks;
    const double sends = 2 * chunks * job.passes;
    const Bytes sent{sends * job.tokens() * job.shape.hidden * job.sizes.activation / job.tensorParallel};
    const ByteRate rate = groupRate(job, stages, job.tensorParallel * job.dataParallel);
    addBlocking(step, Kind::PipelineTransfer, {sent, sent / rate + microsecond * job.constants.hopLatencyUs * sends});
    step.addWait(Kind::PipelineBubble, step.elapsed() * ((stages - 1) / (job.passes * chunks)));
}

/// Each device holds some of the tables, and sends the others their samples' rows.
void addTableExchange(const Job& job, Step& step) {
    const Bytes rows{2 * job.passes * job.samples * dlrmTables * dlrmEmbedding * job.sizes.activation};
    addBlocking(step, Kind::TableExchange, Ring(job, job.dataParallel, 1).pass(rows, 2 * job.passes));
}

/// Gathers and reductions share the links, and hide behind all passes.
void addFullySharded(const Job& job, Step& step, const Ring& ring, Bytes weights, Bytes gradients) {
    const Bytes frozen = job.blocks.frozenBytes + job.ends.frozenBytes;
    const Transfer gather = ring.pass((weights + frozen) * (2 * job.passes), 2 * job.passes * job.layers);
    const Transfer reduce = ring.pass(gradients * job.passes, job.passes * job.layers);
    const Seconds both = gather.time + reduce.time;
    const Seconds exposed = exposedTime(job, both, step.elapsed());
    step.addTransfer(Kind::WeightGather, gather.sent, gather.time, exposed * (gather.time / both));
    step.addTransfer(Kind::GradientExchange, reduce.sent, reduce.time, exposed * (reduce.time / both));
}

} // namespace

void addModelParallelism(const Job& job, Step& step) {
    if (job.tensorParallel > 1) {
        addTensorExchange(job, step);
    }
    if (job.shape.family == Family::Dlrm && job.dataParallel > 1) {
        addTableExchange(job, step);
    }
    if (job.scenario.cluster.pipelineParallel > 1) {
        addPipeline(job, step);
    }
}

void addDataParallelism(const Job& job, Step& step) {
    const Sharding sharding = job.scenario.cluster.sharding;
    const Ring ring(job, job.dataParallel, job.tensorParallel);
    const Bytes weights{job.trained() * std::min(job.sizes.weight, job.sizes.stream)};
    const Bytes gradients{job.trained() * job.sizes.gradient};
    if (sharding == Sharding::Zero3) {
        addFullySharded(job, step, ring, weights, gradients);
        return;
    }
    // Sharded gradients are reduced in every backward pass; whole ones only in the last.
    const double reducingPasses = sharding == Sharding::Zero2 ? job.passes : 1;
    const double ringPasses = sharding == Sharding::Ddp ? 2 : reducingPasses;
    const double backwardShare = 2.0 / 3;
    const Transfer reduce = ring.pass(gradients * ringPasses, ringPasses * job.layers);
    const Seconds cover = step.elapsed() * (backwardShare * reducingPasses / job.passes);
    step.addTransfer(Kind::GradientExchange, reduce.sent, reduce.time, exposedTime(job, reduce.time, cover));
    if (sharding != Sharding::Ddp) {
        addBlocking(step, Kind::WeightGather, ring.pass(weights, 1));
    }
}

} // namespace ridgepoint
