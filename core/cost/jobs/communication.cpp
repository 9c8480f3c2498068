#include "core/cost/jobs/stages.h"
#include "core/cost/layers/latent_attention.h"
#include "core/cost/layers/self_attention.h"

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

/// Each block runs forward, backward, and once more for the share that is `recomputed`.
double visitsOf(const Stage& stage, double recomputed) {
    return (stage.pass.gradients ? 2 + recomputed : 1) * stage.repeats;
}

/// The blocks whose feed-forward part is only routed experts, each of them whole on one device.
double blocksOfWholeExperts(const Setup& setup) {
    const ModelShape& shape = setup.scenario.model.shape;
    const auto hasMlpToo = [](const BlockGroup& group) { return group.parts.includes(feedForwardParts); };
    if (setup.layout.expertPieces() > 1 || shape.experts.sharedFfn > 0 || std::ranges::any_of(shape.stack, hasMlpToo)) {
        return 0;
    }
    return setup.layout.stagePart(setup.network.layersOf<Experts>());
}

/// Each branch of a block that tensor parallelism splits all-reduces the stream on every visit.
Transfer tensorExchange(const Setup& setup, const Stage& stage) {
    const double branches = setup.network.branches * setup.layout.blocks - blocksOfWholeExperts(setup);
    const double calls = 2 * std::max(0.0, branches) * visitsOf(stage, setup.recomputed.matmuls);
    return ringPass("tensor_exchange", Overlap::Blocking, setup.layout.tensor, streamBytes(setup, stage.pass) * calls,
                    calls);
}

/// Two all-to-alls on each visit of `layers` layers, there and back, each sending `width` elements a token.
Transfer allToAlls(OperationKind kind, const ParallelAxis& axis, const Setup& setup, const Stage& stage, double layers,
                   double width) {
    const double calls = 2 * layers * visitsOf(stage, setup.recomputed.matmuls);
    const double elements = calls * stage.pass.tokens() * setup.layout.tensor.part(width);
    return {kind, Overlap::Blocking, axis.link, {}, {elements * setup.sizes.activation}, calls};
}

/// Keys and values go round the ring as far as a query sees. On the way back, their gradients go with them.
Transfer keyRing(const Setup& setup, const Stage& stage, double layers, double window, const HeadWidths& widths) {
    const ParallelAxis& ring = setup.layout.context;
    const double hops = std::min(ring.members - 1, window > 0 ? window / ring.part(stage.pass.length) : INFINITY);
    const double rounds = layers * visitsOf(stage, 1 + setup.recomputed.attention);
    const double elements = rounds * hops * stage.pass.tokens() * (widths.keys + widths.values);
    return {"context_exchange", Overlap::Ring, ring.link, {}, {elements * setup.sizes.activation}, rounds * hops};
}

/// Tokens go to their experts. A scan needs the whole sequence, so its devices trade positions for heads.
void listLayerExchanges(const Setup& setup, const Stage& stage, std::vector<Transfer>& transfers) {
    const Layout& layout = setup.layout;
    for (const LayerGroup& group : setup.network.groups) {
        const double layers = layout.stagePart(group.count);
        const auto list = [&]<typename Kind>(const Kind& layer) {
            if constexpr (std::same_as<Kind, Experts>) {
                if (layout.expert.isSplit()) {
                    transfers.push_back(
                        allToAlls("expert_exchange", layout.expert, setup, stage, layers,
                                  othersReached(layout.expert.members, layer.perToken) * layer.expert.hidden));
                }
            } else if constexpr (std::derived_from<Kind, SelfAttention>) {
                if (layout.context.isSplit()) {
                    transfers.push_back(keyRing(setup, stage, layers, layer.window, headWidths(layer, layout)));
                }
            } else if constexpr (std::derived_from<Kind, Scan>) {
                if (layout.context.isSplit()) { // the mean of what goes there, gate included, and what comes back
                    transfers.push_back(allToAlls("context_exchange", layout.context, setup, stage, layers,
                                                  layout.context.part(layout.context.members - 1) *
                                                      (layer.convolved() / 2 + layer.width())));
                }
            }
        };
        std::visit(list, group.layer);
    }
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

/// Among the `copies` of so many trained parameters and frozen bytes.
void listDataParallelism(const Setup& setup, const Stage& stage, const ParallelAxis& copies, double trained,
                         Bytes frozen, std::vector<Transfer>& transfers) {
    using enum Overlap;
    const Layout& layout = setup.layout;
    const Bytes weights{trained * std::min(setup.sizes.weight, setup.sizes.stream)};
    const double passes = stage.repeats;
    if (layout.sharding == Sharding::Zero3) {
        const double gathers = stage.pass.directions() * passes;
        transfers.push_back(
            ringPass("weight_gather", Collective, copies, (weights + frozen) * gathers, gathers * layout.blocks));
    }
    if (!stage.pass.gradients) {
        return;
    }
    // Sharded gradients are reduced in every backward pass; whole ones only in the last.
    const double reducingPasses = layout.sharding >= Sharding::Zero2 ? passes : 1;
    const double ringPasses = layout.sharding == Sharding::Ddp ? 2 : reducingPasses;
    const Bytes gradients{trained * setup.sizes.gradient};
    transfers.push_back(
        ringPass("gradient_exchange", Collective, copies, gradients * ringPasses, ringPasses * layout.blocks));
    if (layout.sharding != Sharding::Zero3) { // whose gathers and reductions hide behind all passes
        constexpr double backwardShare = 2.0 / 3;
        transfers.back().window = backwardShare * reducingPasses / passes;
    }
    if (layout.sharding == Sharding::Zero1 || layout.sharding == Sharding::Zero2) {
        transfers.push_back(ringPass("weight_gather", Closing, copies, weights, 1));
    }
}

} // namespace

void listExchanges(const Setup& setup, const Stage& stage, StageWork& work) {
    const Layout& layout = setup.layout;
    const Holding& routed = setup.routed;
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
        listDataParallelism(setup, stage, layout.data, setup.trained() - routed.trained,
                            setup.frozenBytes() - setup.towers - routed.frozenBytes, work.transfers);
    }
    if (layout.expert.isSplit() && layout.expertData.isSplit()) {
        listDataParallelism(setup, stage, layout.expertData, routed.trained, routed.frozenBytes, work.transfers);
    }
    if (layout.expert.isSplit() || layout.context.isSplit()) {
        listLayerExchanges(setup, stage, work.transfers);
    }
    const bool skipsMasked = setup.attention != Attention::Naive && setup.attention != Attention::Masked;
    if (layout.context.isSplit() && skipsMasked && setup.scenario.model.shape.family == Family::Decoder) {
        // Unbalanced, the device with the last tokens would have 2 - 1/members times the mean work. Short
        // samples in a row spread evenly.
        work.attentionImbalance =
            setup.constants.ringImbalance * (1 - layout.context.part(1)) * (stage.pass.span / stage.pass.length);
    }
}

} // namespace ridgepoint
