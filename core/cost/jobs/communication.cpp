#include "core/cost/jobs/stages.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// An all-gather or a reduce-scatter of `whole` around a ring, in `calls` pieces. An all-reduce is one of each.
Transfer ringPass(OperationKind kind, Overlap overlap, const ParallelAxis& ring, Bytes whole, double calls) {
    const double hops = ring.members - 1;
    return {kind, overlap, ring.link, {}, whole * ring.part(hops), hops * calls};
}

Bytes streamBytes(const Setup& setup, const Pass& pass) {
    return {pass.tokens() * setup.network.stream.value_or(0) * setup.sizes.activation};
}

/// Each block all-reduces the stream twice forward, twice backward, and twice when it is recomputed.
Transfer tensorExchange(const Setup& setup, const Stage& stage) {
    const double visits = stage.pass.gradients ? 2 + setup.recomputed.matmuls : 1; // of each block
    const double calls = 2 * (2 * visits) * setup.layout.blocks * stage.repeats;
    return ringPass("tensor_exchange", Overlap::Blocking, setup.layout.tensor, streamBytes(setup, stage.pass) * calls,
                    calls);
}

/// Each device holds some of the tables, and sends the others their samples' rows.
Transfer tableExchange(const Setup& setup, const Stage& stage, const EmbeddingTables& tables) {
    const double calls = stage.pass.directions() * stage.repeats;
    const Bytes rows{calls * stage.pass.samples * tables.tables * tables.width * setup.sizes.activation};
    return ringPass("table_exchange", Overlap::Blocking, setup.layout.data, rows, calls);
}

/// Stages pass the stream on, and its gradient back. The pipeline stands partly empty while it fills and drains.
void listPipeline(const Setup& setup, const Stage& stage, StageWork& work) {
    const Layout& layout = setup.layout;
    const double chunks = stage.repeats * setup.scenario.cluster.pipelineChunks;
    const double sends = stage.pass.directions() * chunks;
    const Bytes sent{layout.tensor.part(sends * streamBytes(setup, stage.pass).value)};
    work.transfers.push_back({"pipeline_transfer", Overlap::Blocking, layout.pipeline.link, {}, sent, sends});
    work.bubble = (layout.pipeline.members - 1) / chunks;
}

void listDataParallelism(const Setup& setup, const Stage& stage, std::vector<Transfer>& transfers) {
    using enum Overlap;
    const Layout& layout = setup.layout;
    const Bytes weights{setup.trained() * std::min(setup.sizes.weight, setup.sizes.stream)};
    const double passes = stage.repeats;
    if (layout.sharding == Sharding::Zero3) {
        const double gathers = stage.pass.directions() * passes;
        transfers.push_back(ringPass("weight_gather", Collective, layout.data,
                                     (weights + setup.frozenBytes()) * gathers, gathers * layout.blocks));
    }
    if (!stage.pass.gradients) {
        return;
    }
    // Sharded gradients are reduced in every backward pass; whole ones only in the last.
    const double reducingPasses = layout.sharding >= Sharding::Zero2 ? passes : 1;
    const double ringPasses = layout.sharding == Sharding::Ddp ? 2 : reducingPasses;
    const Bytes gradients{setup.trained() * setup.sizes.gradient};
    transfers.push_back(
        ringPass("gradient_exchange", Collective, layout.data, gradients * ringPasses, ringPasses * layout.blocks));
    if (layout.sharding != Sharding::Zero3) { // whose gathers and reductions hide behind all passes
        constexpr double backwardShare = 2.0 / 3;
        transfers.back().window = backwardShare * reducingPasses / passes;
    }
    if (layout.sharding == Sharding::Zero1 || layout.sharding == Sharding::Zero2) {
        transfers.push_back(ringPass("weight_gather", Closing, layout.data, weights, 1));
    }
}

} // namespace

void listExchanges(const Setup& setup, const Stage& stage, StageWork& work) {
    const Layout& layout = setup.layout;
    if (layout.tensor.isSplit()) {
        work.transfers.push_back(tensorExchange(setup, stage));
    }
    if (layout.pipeline.isSplit()) {
        listPipeline(setup, stage, work);
    }
    if (layout.data.isSplit()) {
        if (setup.weights.tables > 0) {
            work.transfers.push_back(tableExchange(setup, stage, std::get<EmbeddingTables>(*setup.network.embedding)));
        }
        listDataParallelism(setup, stage, work.transfers);
    }
}

} // namespace ridgepoint
