#include "core/cost/layers/conversions.h"

namespace ridgepoint {
namespace {

/// Each use of a quantized matrix first writes it out in the matmul's format, unless it has that format already.
void listDequantization(const LayerWork& work, const Operands& operands, const Storage& storage) {
    const Setup& setup = work.setup;
    const bool isFp4 = storage.format == WeightFormat::Fp4 || storage.format == WeightFormat::Mxfp4;
    if ((storage.format == WeightFormat::Fp8 && setup.blockPrecision == Precision::Fp8) ||
        (isFp4 && setup.blockPrecision == Precision::Fp4)) {
        return;
    }
    const Work unpack = streamingWork(setup, operands.weights, 2, storage.bytes + setup.sizes.operand,
                                      2 * operands.matrices, Streaming::Lookup);
    work.addForward("dequantization", unpack, setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add("dequantization", Phase::Backward, unpack);
    }
}

/// Weights that are kept wider or narrower than the matmul runs are cast on use, and their gradients cast back.
void listWeightCasts(const LayerWork& work, const Operands& operands, const Storage& storage) {
    const Setup& setup = work.setup;
    const ElementSizes& sizes = setup.sizes;
    const double copies = setup.narrow() ? 2 : 1; // narrow matmuls need a transposed copy too
    const double shard = operands.weights / setup.layout.shards(Sharding::Zero3); // it is cast before it is gathered
    const Work cast = streamingWork(setup, shard, 1, storage.bytes + copies * sizes.operand, operands.matrices,
                                    setup.narrow() ? Streaming::Cast : Streaming::Copy);
    work.list.push_back(
        {"casts", Phase::Forward, cast.allOf(&Itemized::weights), setup.kernels.keepsWeightCopies ? 1 : work.repeats});
    if (work.pass.gradients && !setup.kernels.keepsWeightCopies && !setup.lora && sizes.gradient != sizes.activation) {
        work.add("casts", Phase::Backward,
                 streamingWork(setup, operands.weights, 1, sizes.gradient + sizes.activation, operands.matrices,
                               Streaming::Copy)
                     .allOf(&Itemized::gradients));
    }
}

/// FP8 and FP4 matmuls need their inputs and output gradients scaled and cast, and transposed for the weight gradient.
void listActivationCasts(const LayerWork& work, const Operands& operands) {
    const Setup& setup = work.setup;
    const bool fused = setup.kernels.fusesEpilogues; // so the tensor is not read again
    const double copies = work.pass.gradients && !setup.lora ? 2 : 1;
    const auto cast = [&](double elements) {
        return streamingWork(setup, elements, 3, (fused ? 0 : setup.sizes.activation) + copies * setup.sizes.operand,
                             2 * operands.matrices, fused ? Streaming::Copy : Streaming::Cast);
    };
    work.addForward("casts", cast(operands.inputs), setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add("casts", Phase::Backward, cast(operands.outputs));
    }
}

/// After the upcast, a quantized layer casts its input down and its result up, and their gradients the other way.
void listUpcasts(const LayerWork& work, const Operands& operands) {
    const Setup& setup = work.setup;
    const Work casts =
        streamingWork(setup, operands.inputs + operands.outputs, 1, setup.sizes.projected + setup.sizes.activation,
                      2 * operands.matrices, Streaming::Copy);
    work.addForward("casts", casts, setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add("casts", Phase::Backward, casts);
    }
}

} // namespace

void listConversions(const LayerWork& work, const Operands& operands, const Storage& storage) {
    const Setup& setup = work.setup;
    if (operands.matrices == 0) {
        return;
    }
    if (storage.isPacked()) {
        listDequantization(work, operands, storage);
    } else if (storage.bytes != setup.sizes.operand) {
        listWeightCasts(work, operands, storage);
    }
    if (setup.sizes.projected > setup.sizes.activation) {
        listUpcasts(work, operands);
    }
    if (setup.narrow()) {
        listActivationCasts(work, operands);
    }
    if (setup.runsSparse() && !setup.lora) {
        // Read once; written at half size with 2-bit indices, both as it is and transposed.
        work.addForward("sparsifying", streamingWork(setup, operands.weights, 4, 2 * setup.sizes.operand + 0.25,
                                                     operands.matrices, Streaming::Cast));
    }
}

} // namespace ridgepoint
