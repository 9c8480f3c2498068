#include "core/cost/layers/projections.h"

namespace ridgepoint {
namespace {

using enum ProjectionRole;

Projection dense(ProjectionRole role, double layers, double inputs, double outputs, double matrices, bool biased) {
    return {role, layers, inputs, outputs, matrices, biased, 1, 1};
}

double mlpInputMatrices(const ModelShape& shape) {
    return shape.gated && !shape.fusedGateUp ? 2 : 1;
}

Adapters adapterIf(bool targeted, double outputs) {
    return targeted ? Adapters{1, outputs} : Adapters{0, 0};
}

Adapters operator+(Adapters a, Adapters b) {
    return {a.count + b.count, a.outputs + b.outputs};
}

Adapters attentionInputAdapters(const Projection& projection, const ModelShape& shape, EnumSet<LoraTarget> targets) {
    const bool query = targets.has(LoraTarget::Query);
    const bool key = targets.has(LoraTarget::Key);
    const bool value = targets.has(LoraTarget::Value);
    if (shape.latent.kvRank > 0) {
        const double latent = shape.latent.kvRank + shape.latent.rotaryDim;
        return adapterIf(query, projection.outputs - latent) + adapterIf(key || value, latent);
    }
    if (shape.fusedQkv) {
        return adapterIf(query || key || value, projection.outputs);
    }
    const double keys = shape.kvHeads * shape.headDim;
    return adapterIf(query, projection.outputs - 2 * keys) + adapterIf(key, keys) + adapterIf(value, keys);
}

Adapters mlpInputAdapters(const Projection& projection, const ModelShape& shape, EnumSet<LoraTarget> targets) {
    const bool gate = shape.gated && targets.has(LoraTarget::Gate);
    const bool up = targets.has(LoraTarget::Up);
    if (projection.matrices == 1) {
        return adapterIf(gate || up, projection.outputs);
    }
    return adapterIf(gate, projection.outputs / 2) + adapterIf(up, projection.outputs / 2);
}

} // namespace

Projections::Projections(const ModelShape& shape) {
    if (!isTransformer(shape)) {
        return;
    }
    addAttention(shape);
    const Count expertLayers = shape.experts.count > 0 ? shape.experts.layers : 0;
    addMlp(shape, shape.layers - expertLayers, shape.ffn);
    if (expertLayers > 0) {
        addMlp(shape, expertLayers, shape.experts.sharedFfn);
        addExperts(shape);
    }
}

void Projections::addAttention(const ModelShape& shape) {
    const double heads = shape.heads;
    const double queries = heads * shape.headDim;
    if (const LatentAttention& latent = shape.latent; latent.kvRank > 0) {
        const double queryPart = latent.queryRank > 0 ? latent.queryRank : queries;
        add(dense(AttentionIn, shape.layers, shape.hidden, queryPart + latent.kvRank + latent.rotaryDim, 2,
                  shape.qkvBias));
        if (latent.queryRank > 0) {
            add(dense(LatentQuery, shape.layers, latent.queryRank, queries, 1, false));
        }
        const double keysAndValues = heads * (shape.headDim - latent.rotaryDim + latent.valueDim);
        add(dense(LatentKeyValue, shape.layers, latent.kvRank, keysAndValues, 1, false));
    } else {
        const double keysAndValues = 2.0 * shape.kvHeads * shape.headDim;
        add(dense(AttentionIn, shape.layers, shape.hidden, queries + keysAndValues, shape.fusedQkv ? 1 : 3,
                  shape.qkvBias));
    }
    add(dense(AttentionOut, shape.layers, heads * valueDim(shape), shape.hidden, 1, shape.outputBias));
}

void Projections::addMlp(const ModelShape& shape, double layers, double width) {
    if (layers > 0 && width > 0) {
        add(dense(MlpIn, layers, shape.hidden, (shape.gated ? 2 : 1) * width, mlpInputMatrices(shape), shape.mlpBias));
        add(dense(MlpOut, layers, width, shape.hidden, 1, shape.mlpBias));
    }
}

void Projections::addExperts(const ModelShape& shape) {
    const double layers = shape.experts.layers;
    const double hidden = shape.hidden;
    const double width = shape.experts.ffn;
    const double count = shape.experts.count;
    const double perToken = shape.experts.perToken;
    add(dense(Router, layers, hidden, count, 1, shape.experts.routerBias));
    add({ExpertIn, layers, hidden, (shape.gated ? 2 : 1) * width, mlpInputMatrices(shape), shape.mlpBias, count,
         perToken});
    add({ExpertOut, layers, width, hidden, 1, shape.mlpBias, count, perToken});
}

Adapters adaptersOn(const Projection& projection, const ModelShape& shape, EnumSet<LoraTarget> targets) {
    switch (projection.role) {
    case AttentionIn: return attentionInputAdapters(projection, shape, targets);
    case LatentQuery: return adapterIf(targets.has(LoraTarget::Query), projection.outputs);
    case LatentKeyValue:
        return adapterIf(targets.has(LoraTarget::Key) || targets.has(LoraTarget::Value), projection.outputs);
    case AttentionOut: return adapterIf(targets.has(LoraTarget::Output), projection.outputs);
    case MlpIn:
    case ExpertIn: return mlpInputAdapters(projection, shape, targets);
    case MlpOut:
    case ExpertOut: return adapterIf(targets.has(LoraTarget::Down), projection.outputs);
    case Router: break;
    }
    return {0, 0};
}

} // namespace ridgepoint
