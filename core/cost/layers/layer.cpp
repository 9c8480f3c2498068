#include "core/cost/layers/layer.h"

namespace ridgepoint {

namespace {

/// Adds the work to a like kernel, if there is one. An engine makes several passes a step, and each has to be quick.
bool pools(std::vector<ListedWork>& list, OperationKind kind, const Work& work) {
    for (ListedWork& listed : list) {
        if (listed.kind == kind && listed.work.kernel == work.kernel && listed.work.precision == work.precision) {
            listed.work.add(work);
            return true;
        }
    }
    return false;
}

} // namespace

void WeightList::add(Projection projection, std::initializer_list<Matrix> matrices) const {
    projection.layers = layers;
    for (const Matrix& each : matrices) {
        if (each.outputs == 0) {
            continue;
        }
        projection.matrices += 1;
        projection.outputs += each.outputs;
        if (each.adaptedBy.overlaps(targets) && (adaptsExperts || !projection.isExpert())) {
            projection.adapters += 1;
            projection.adapterOutputs += each.outputs;
        }
    }
    const double copies = layers * projection.copies;
    const double each = projection.inputs * projection.outputs;
    const double biases = projection.biased ? projection.outputs : 0;
    const double adapters = projection.adapterWidth();
    weights.matrices += copies * each;
    weights.vectors += copies * biases;
    weights.skipped += layers * (projection.copies - projection.perToken) * (each + biases);
    weights.adaptersPerRank += copies * adapters;
    if (projection.isExpert()) {
        weights.expertMatrices += copies * each;
        weights.expertBiases += copies * biases;
        weights.expertAdaptersPerRank += copies * adapters;
    }
    weights.projections.push_back(projection);
}

Traffic between(double unfusedShare, const Traffic& fused, const Traffic& eager) {
    const auto mixed = [&](double Traffic::*figure) {
        return fused.*figure + unfusedShare * (eager.*figure - fused.*figure);
    };
    return {eager.flops, mixed(&Traffic::forwardBytes), mixed(&Traffic::backwardBytes),
            mixed(&Traffic::forwardLaunches), mixed(&Traffic::backwardLaunches)};
}

Work matmulWork(const Setup& setup, const Matmul& matmul, Precision precision, Tiled::Form form) {
    const double operand = precision != setup.precision ? setup.sizes.operand : setup.sizes.activation;
    const double in = matmul.rows * matmul.inputs;
    const double weights = matmul.inputs * matmul.outputs;
    const double out = matmul.rows * matmul.outputs;
    const double products = in * matmul.outputs;
    return {Tiled{form, (in + weights + out) / products},
            precision,
            Flops{(form == Tiled::Form::Sparse ? 1 : 2) * matmul.count * products},
            Bytes{matmul.count * ((in + weights) * operand + out * setup.sizes.activation)},
            matmul.count,
            {.weights = {matmul.count * weights * operand}}};
}

Work servedMatmulWork(const Setup& setup, const Matmul& matmul, Precision precision, const Storage& storage,
                      bool routed) {
    const double weights = matmul.count * matmul.inputs * matmul.outputs;
    const double activations = matmul.count * matmul.rows * (matmul.inputs + matmul.outputs);
    const bool unpacks = storage.isPacked() && precision == setup.precision;
    return {Served{unpacks ? 1 / (2 * matmul.rows) : 0, routed},
            precision,
            Flops{2 * weights * matmul.rows},
            Bytes{weights * storage.bytes + activations * setup.sizes.activation},
            matmul.count,
            {.weights = {weights * storage.bytes}}};
}

Work streamingWork(const Setup& setup, double elements, double flopsEach, double bytesEach, double launches,
                   Streaming access) {
    return {access, setup.vectorPrecision, {elements * flopsEach}, {elements * bytesEach}, launches};
}

void LayerWork::addForward(OperationKind kind, const Work& work, double recomputed) const {
    if (setup.serving && pools(list, kind, work)) {
        return;
    }
    add(kind, Phase::Forward, work);
    if (pass.gradients && recomputed > 0) {
        list.emplace_back(kind, Phase::Recompute, work, repeats * recomputed);
    }
}

void LayerWork::addGradients(OperationKind kind, const Work& matmul, bool ofInput) const {
    if (ofInput) {
        add(kind, Phase::InputGradient, matmul);
    }
    if (!setup.lora) {
        add(kind, Phase::WeightGradient, matmul);
    }
}

void LayerWork::addForward(const Elementwise& kernels) const {
    if (const auto& [kind, traffic, width, uses] = kernels; width > 0) {
        addForward(kind,
                   streamingWork(setup, tokens() * width, traffic.flops, traffic.forwardBytes,
                                 layers * uses * traffic.forwardLaunches),
                   setup.recomputed.cheapOperations);
    }
}

void LayerWork::addBackward(const Elementwise& kernels) const {
    if (const auto& [kind, traffic, width, uses] = kernels; width > 0) {
        add(kind, Phase::Backward,
            streamingWork(setup, tokens() * width, 2 * traffic.flops, traffic.backwardBytes,
                          layers * uses * traffic.backwardLaunches));
    }
}

} // namespace ridgepoint
