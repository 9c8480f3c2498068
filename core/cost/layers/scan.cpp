#include "core/cost/layers/scan.h"

#include <cmath>

namespace ridgepoint {

Elementwise shortConvolutionKernels(const Setup& setup, const ScanShape& shape, double channels) {
    const double a = setup.sizes.projected;
    return {"short_convolution", {2.0 * shape.convolution, 2 * a, 3 * a, 1, 2}, setup.layout.tensor.part(channels)};
}

/// All that follows the input matrices. `vectors` are the layer's own, beside the convolution.
void addScanWeights(const Scan& layer, double vectors, const WeightList& list) {
    const ScanShape& shape = layer.shape;
    list.add({.kind = "mixer_out",
              .inputs = layer.width(),
              .biased = shape.outputBias,
              .endsBranch = true,
              .sharesInput = true},
             {shape.adaptsOutput ? matrix<LoraTarget::Other>(layer.hidden) : Matrix{layer.hidden, {}}});
    list.addVectors(vectors + layer.convolved() * (shape.convolution + (shape.convolutionBias ? 1 : 0)));
}

void listScan(const Scan& layer, const ScanCost& cost, Phase phase, const LayerWork& work) {
    const Setup& setup = work.setup;
    const Traffic& traffic = cost.traffic;
    const double chunk = setup.fusesScans() ? 0 : layer.shape.chunk; // plain PyTorch pads each sample to whole ones
    const double length = chunk > 0 ? std::ceil(work.pass.length / chunk) * chunk : work.pass.length;
    const double tokens = setup.layout.tensor.part(work.layers * work.pass.samples * length);
    const auto kernels = [&](double flops, double bytes, double launches) {
        return Work{setup.fusesScans() ? Streaming::Scan : Streaming::Elementwise,
                    cost.usesMatrixUnits ? setup.precision : setup.vectorPrecision, Flops{tokens * flops},
                    Bytes{tokens * bytes}, work.layers * launches};
    };
    // The figures of the plain path hold its convolution already.
    const Elementwise convolution =
        shortConvolutionKernels(setup, layer.shape, setup.fusesScans() ? layer.convolved() : 0);
    if (phase == Phase::Forward) {
        work.addForward(convolution);
        work.addForward("scan", kernels(traffic.flops, traffic.forwardBytes, traffic.forwardLaunches),
                        setup.recomputed.scans);
    } else {
        work.add("scan", phase, kernels(2.5 * traffic.flops, traffic.backwardBytes, traffic.backwardLaunches));
        work.addBackward(convolution);
    }
}

Cached cached(const Scan& layer, const Layout& layout) {
    const ScanShape& shape = layer.shape;
    return {.stateBytes =
                layout.tensor.part(4 * layer.width() * shape.state + 2 * layer.convolved() * shape.convolution)};
}

void listStateUpdate(const Scan& layer, const LayerWork& work) {
    const Setup& setup = work.setup;
    const double elements = work.tokens() * cached(layer, setup.layout).stateBytes / 4;
    const double passes = setup.fusesScans() ? 2 : 12; // plain PyTorch decays, reads, adds and reads it in turn
    const double launches = setup.fusesScans() ? setup.kernels.asFused(4, 24) : 48;
    work.addForward("scan", streamingWork(setup, elements, 6, 4 * passes, work.layers * launches, Streaming::Cache)
                                .allOf(&Itemized::state));
}

Saved savedByScan(const Scan& layer, const ScanCost& cost, const Setup& setup) {
    const ParallelAxis& tensor = setup.layout.tensor;
    const double all = tensor.part(cost.saved);
    return {all, all * (1 - setup.recomputed.scans),
            tensor.part(layer.convolved() + layer.width()) * setup.sizes.projected, tensor.part(cost.scratch)};
}

} // namespace ridgepoint
