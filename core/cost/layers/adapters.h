#pragma once

#include "core/cost/layers/layer.h"

// LoRA's adapters. The eager figures were counted with PEFT 0.18 and PyTorch 2.13.
namespace ridgepoint {

/// The format that dropout works in: eager PEFT first casts the input to that of the adapter.
inline double adapterInputBytes(const Setup& setup) {
    return std::max(setup.sizes.projected, setup.kernels.keepsIntermediates ? setup.sizes.weight : 0);
}

/// Per element of an adapter's input, beside its matmuls' own traffic; launches per adapter.
inline Traffic adapterInputTraffic(const Setup& setup, const Storage& base) {
    const double a = setup.sizes.activation;
    const double p = setup.sizes.projected;
    const double w = setup.sizes.weight;
    // PEFT casts the input to an FP32 adapter's format, and autocast casts it back. A quantized layer skips the first.
    const double casts = p > a ? 1 : w > a && !base.isPacked() ? 2 : 0;
    const double launches = casts + (w > a ? 2 : 0); // the two matrices are cast too
    const double cast = casts * (a + 4);
    Traffic traffic = between(setup.kernels.unfusedAdapterShare, {0, a, 3 * a, 2, 4},
                              {0, a + cast, 2 * a + 3 * p + cast, 4 + launches, 6 + launches});
    if (setup.training.loraDropout > 0) { // a kernel each way, which reads, writes, and has a mask of one byte
        const double dropout = 2 * (casts > 0 ? adapterInputBytes(setup) : a) + 1;
        traffic = {0, traffic.forwardBytes + dropout, traffic.backwardBytes + dropout, traffic.forwardLaunches + 1,
                   traffic.backwardLaunches + 1};
    }
    return traffic;
}

/// Per element of its output. Eager PEFT scales and adds in kernels of their own, and clones a quantized layer's
/// result.
inline Traffic adapterOutputTraffic(const Setup& setup, const Storage& base) {
    const double a = setup.sizes.activation;
    const double p = setup.sizes.projected;
    return between(setup.kernels.unfusedAdapterShare, {0, 2 * a, 2 * a, 0, 0},
                   {0, 4 * a + (base.isPacked() ? 4 : 2) * p, 4 * a + (p > a ? p + a : 0), 0, 0});
}

/// `launches` are those of one matrix of the projection.
inline void listAdapters(const LayerWork& work, const Projection& projection, const Matmul& base, double launches) {
    const Setup& setup = work.setup;
    const double rank = setup.training.loraRank;
    const double inputs = projection.adapters * base.inputs;
    const double outputs = projection.adapterOutputs * base.outputs / projection.outputs;
    const auto adapters = [&](double matmuls, double inputBytes, double outputBytes, double launchesEach) {
        const double weights = matmuls * rank * (inputs + outputs);
        const Bytes once{base.count * rank * (inputs + outputs) * setup.sizes.weight};
        const double streamed = base.rows * (inputs * inputBytes + outputs * outputBytes);
        return Work{LowRank{rank},
                    setup.precision,
                    Flops{base.count * 2 * base.rows * weights},
                    Bytes{base.count * (streamed + weights * setup.sizes.weight)},
                    projection.adapters * launches * launchesEach,
                    {once, once * (matmuls - 1)}};
    };
    const Traffic in = adapterInputTraffic(setup, setup.storageOf(projection));
    const Traffic out = adapterOutputTraffic(setup, setup.storageOf(projection));
    work.addForward("adapters", adapters(1, in.forwardBytes, out.forwardBytes, in.forwardLaunches),
                    setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add("adapters", Phase::Backward, adapters(2, in.backwardBytes, out.backwardBytes, in.backwardLaunches));
    }
}

/// PEFT multiplies out the adapters of all experts, used or not, scales the product and adds it to the weights. So it
/// needs the whole gradient of those weights, which it scales and reads twice.
inline void listMergedAdapters(const LayerWork& work, const Projection& projection, const Matmul& base) {
    const Setup& setup = work.setup;
    const double rank = setup.training.loraRank;
    const double layers = setup.layout.stagePart(projection.layers);
    const double weights = layers * setup.layout.expert.part(projection.copies) * base.inputs * base.outputs;
    const auto merging = [&](double flopsEach, double tensors) {
        return Work{Streaming::Copy, setup.precision, Flops{weights * flopsEach},
                    Bytes{weights * tensors * setup.sizes.activation}, layers * tensors};
    };
    const double scaling = 2 * setup.kernels.unfusedAdapterShare; // a read and a write, where it is a kernel of its own
    work.addForward("adapter_merging", merging(2 * rank, 4 + scaling), setup.recomputed.matmuls);
    if (work.pass.gradients) {
        Work gradient = matmulWork(setup, base, setup.precision);
        gradient.launches = layers;
        work.add("adapter_merging", Phase::WeightGradient, gradient);
        work.add("adapter_merging", Phase::Backward, merging(4 * rank, 2 + scaling).allOf(&Itemized::gradients));
    }
}

/// Per element of a projection's input. Adapters share it, unless each has its own after a cast or dropout.
inline double savedAdapterInputBytes(const Setup& setup, const Projection& projection, bool atHand) {
    const double bytes = adapterInputBytes(setup);
    if (setup.merges(projection)) {
        return atHand ? 0 : setup.sizes.activation;
    }
    if (setup.training.loraDropout > 0) {
        return projection.adapters * (bytes + 1);
    }
    if (bytes > setup.sizes.projected) {
        return projection.adapters * bytes;
    }
    return projection.adapters == 0 || atHand ? 0 : bytes;
}

} // namespace ridgepoint
