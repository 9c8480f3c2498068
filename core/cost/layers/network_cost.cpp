#include "core/cost/layers/network_cost.h"

#include "core/cost/layers/delta_net.h"
#include "core/cost/layers/embeddings.h"
#include "core/cost/layers/experts.h"
#include "core/cost/layers/head.h"
#include "core/cost/layers/interaction.h"
#include "core/cost/layers/latent_attention.h"
#include "core/cost/layers/mamba.h"
#include "core/cost/layers/per_layer_input.h"
#include "core/cost/layers/pointwise.h"
#include "core/cost/layers/projections.h"
#include "core/cost/layers/residual.h"
#include "core/cost/layers/self_attention.h"
#include "core/cost/layers/short_convolution.h"

namespace ridgepoint {
namespace {

using WorkList = std::vector<ListedWork>;

template <typename Part>
void listPart(const Part& part, const LayerWork& work) {
    forward(part, work);
    if (work.pass.gradients) {
        backward(part, work);
    }
}

/// From `first` on, by kind and phase, so that the order of the layers leaves no trace.
void sortFrom(WorkList& list, std::ptrdiff_t first) {
    std::ranges::sort(list.begin() + first, list.end(), {},
                      [](const ListedWork& listed) { return std::pair(listed.kind.index(), listed.phase); });
}

/// From `first` on, sums the work that different groups give to the same kernel, so that it is timed as one.
void poolFrom(WorkList& list, std::ptrdiff_t first) {
    auto end = list.begin() + first;
    for (auto next = end; next != list.end(); ++next) {
        const auto like = std::find_if(list.begin() + first, end, [&next](const ListedWork& listed) {
            return listed.kind == next->kind && listed.phase == next->phase && listed.times == next->times &&
                   listed.work.kernel == next->work.kernel && listed.work.precision == next->work.precision;
        });
        if (like == end) {
            *end++ = *next;
        } else {
            like->work.add(next->work);
        }
    }
    list.erase(end, list.end());
    sortFrom(list, first);
}

} // namespace

Weights weightsOf(const Network& network, EnumSet<LoraTarget> targets, bool adaptsExperts) {
    Weights weights;
    weights.projections.reserve(2 * network.groups.size());
    const WeightList once{weights, targets, adaptsExperts, 1};
    if (network.embedding) {
        std::visit([&once](const auto& embedding) { addWeights(embedding, once); }, *network.embedding);
    }
    for (const LayerGroup& group : network.groups) {
        const WeightList list{weights, targets, adaptsExperts, group.count};
        std::visit([&list](const auto& layer) { addWeights(layer, list); }, group.layer);
    }
    if (network.head) {
        addWeights(*network.head, once);
    }
    return weights;
}

ParameterCounts countParameters(const ModelShape& shape, Count sequence) {
    const Weights weights = weightsOf(networkOf(shape, sequence));
    return {weights.total(), weights.active()};
}

WorkList listPass(const Setup& setup, const Pass& pass, double repeats) {
    const Network& network = setup.network;
    WorkList list;
    list.reserve((pass.gradients ? 8 : 2) *
                 (setup.weights.projections.size() + network.groups.size())); // enough for most
    const LayerWork once{setup, pass, repeats, 1, list};
    if (network.embedding) {
        std::visit([&once](const auto& embedding) { listPart(embedding, once); }, *network.embedding);
    }
    (setup.serving ? listServedProjections : listProjections)(once);

    const std::ptrdiff_t firstOfLayers = std::ssize(list);
    for (const LayerGroup& group : network.groups) {
        const LayerWork work{setup, pass, repeats, setup.layout.stagePart(group.count), list};
        std::visit([&work](const auto& layer) { listPart(layer, work); }, group.layer);
    }
    // A transformer's layers all see the same tokens; the tensors of other networks differ in size.
    if (network.stream && !setup.serving) {
        poolFrom(list, firstOfLayers);
    }
    listBiasGradients(once);

    if (const std::ptrdiff_t firstOfHead = std::ssize(list); network.head) {
        listPart(*network.head, once);
        sortFrom(list, firstOfHead);
    }
    return list;
}

Bytes cacheOf(const Network& network, const Layout& layout, double bytesEach, double length) {
    double bytes = 0;
    for (const LayerGroup& group : network.groups) {
        const auto add = [&](const auto& layer) {
            if constexpr (requires { cached(layer, layout); }) {
                const Cached each = cached(layer, layout);
                const double tokens = each.window > 0 ? std::min(each.window, length) : length;
                bytes += group.count * (tokens * each.perToken * bytesEach + each.stateBytes);
            }
        };
        std::visit(add, group.layer);
    }
    return {layout.stagePart(bytes)};
}

Activations activationsOf(const Setup& setup, const Pass& pass) {
    const Network& network = setup.network;
    Saved sum{savedProjectionInputs(setup)};
    double fullestLayer = 0;
    for (const LayerGroup& group : network.groups) {
        const Saved each =
            std::visit([&](const auto& layer) { return saved(layer, setup, pass.longestLength); }, group.layer);
        sum.all += group.count * each.all;
        fullestLayer = std::max(fullestLayer, each.all);
        sum.kept += group.count * each.kept;
        sum.inFlight += group.count * each.inFlight;
        sum.scratch = std::max(sum.scratch, each.scratch);
    }
    const bool checkpoints = network.residual && setup.training.checkpointing != Checkpointing::None;
    const double blocks = network.residual ? network.blocks : 1;
    const double tokens = pass.samples * pass.longestLength;
    const double merged = mergedExpertBytes(setup) / blocks;
    const double average = tokens * (sum.all / blocks) + merged;
    // Blocks take their turns in the backward pass, so the fullest one counts.
    const double largest = network.wholeBlocks ? tokens * fullestLayer + mergedExpertBytes(setup, 1) : 0;
    return {.blocks = network.residual ? setup.layout.blocks : 1,
            .savedPerBlock = {network.stream ? std::max(average, largest) : average},
            .keptPerBlock = {tokens * ((checkpoints ? std::min(sum.all, sum.kept) : sum.all) / blocks) +
                             merged * setup.keptMergedShare()},
            .backwardBuffer = {tokens * std::max(sum.inFlight / blocks, sum.scratch)},
            .head = network.head ? bytesAtLoss(*network.head, setup, pass) : Bytes{}};
}

} // namespace ridgepoint
