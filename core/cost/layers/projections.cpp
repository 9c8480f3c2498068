#include "core/cost/layers/projections.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

/// Elements that the projections read and write in one pass.
struct Operands {
    double inputs = 0;
    double outputs = 0;
    double weights = 0;
    double matrices = 0;
};

/// Under even routing, the expected number of experts that at least one token of the pass picks.
double touchedCopies(const Projection& projection, double tokens) {
    if (projection.copies == projection.perToken) {
        return projection.copies;
    }
    return projection.copies * (1 - std::pow(1 - projection.perToken / projection.copies, tokens));
}

/// One device's part of a projection, with its side-by-side matrices as one.
Matmul deviceMatmul(const Layout& layout, const Projection& projection, double tokens) {
    const double touched = touchedCopies(projection, tokens);
    Matmul matmul{layout.stagePart(projection.layers) * touched, tokens * projection.perToken / touched,
                  projection.inputs, projection.outputs};
    double& split = projection.endsBranch ? matmul.inputs : matmul.outputs;
    split = layout.tensor.part(split);
    return matmul;
}

double launchesPerMatrix(const Setup& setup, const Projection& projection, const Matmul& matmul) {
    return setup.kernels.groupsExperts ? setup.layout.stagePart(projection.layers) : matmul.count;
}

bool runsSparse(const Setup& setup) {
    return setup.training.pruning == Pruning::TwoOfFour && setup.scenario.hardware.sparseUnits &&
           setup.blockPrecision != Precision::Fp32;
}

void listMatmuls(const LayerWork& work, const Projection& projection, const Matmul& joined) {
    const Setup& setup = work.setup;
    const double pieces = setup.kernels.joinsMatrices ? 1 : projection.matrices;
    const auto matmulIn = [&](Tiled::Form form) {
        Work matmul = matmulWork(setup, {joined.count * pieces, joined.rows, joined.inputs, joined.outputs / pieces},
                                 setup.blockPrecision, form);
        if (projection.copies > 1) {
            matmul.launches = launchesPerMatrix(setup, projection, joined) * projection.matrices;
        }
        return matmul;
    };
    const Work dense = matmulIn(Tiled::Form::Dense);
    const Work pruned = runsSparse(setup) ? matmulIn(Tiled::Form::Sparse) : dense;
    work.addForward(projection.kind, pruned, setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add(projection.kind, Phase::InputGradient, pruned);
        work.addGradients(projection.kind, dense, false);
    }
}

/// Eager PEFT scales and adds in kernels of their own, and casts to and from FP32 adapters.
void listAdapters(const LayerWork& work, const Projection& projection, const Matmul& base) {
    const Setup& setup = work.setup;
    const double rank = setup.training.loraRank;
    const double inputs = projection.adapters * base.inputs;
    const double outputs = projection.adapterOutputs * base.outputs / projection.outputs;
    const auto adapters = [&](double matmuls, double inputBytes, double outputBytes, double launches) {
        const double weights = matmuls * rank * (inputs + outputs);
        const double streamed = base.rows * (inputs * inputBytes + outputs * outputBytes);
        return Work{LowRank{rank}, setup.precision, Flops{base.count * 2 * base.rows * weights},
                    Bytes{base.count * (streamed + weights * setup.sizes.weight)},
                    projection.adapters * launchesPerMatrix(setup, projection, base) * launches};
    };
    const KernelTraits& kernels = setup.kernels;
    const double a = setup.sizes.activation;
    const double w = std::max(a, setup.sizes.weight);
    const double cast = w > a ? w + a : 0;
    const double casts = w > a ? 2 : 0;
    work.addForward(
        "adapters",
        adapters(1, kernels.asFused(a, w + cast), kernels.asFused(2 * a, 6 * a + cast), kernels.asFused(2, 4 + casts)),
        setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add("adapters", Phase::Backward,
                 adapters(2, kernels.asFused(3 * a, 2 * w + 3 * a + cast), kernels.asFused(2 * a, 4 * a + cast),
                          kernels.asFused(4, 6 + casts)));
    }
}

/// Each use of a quantized matrix first writes it out in the matmul's format, unless it has that format already.
void listDequantization(const LayerWork& work, const Operands& operands) {
    const Setup& setup = work.setup;
    const WeightFormat format = setup.training.frozenWeights;
    if ((format == WeightFormat::Fp8 && setup.blockPrecision == Precision::Fp8) ||
        (format == WeightFormat::Fp4 && setup.blockPrecision == Precision::Fp4)) {
        return;
    }
    const Work unpack = streamingWork(setup, operands.weights, 2, setup.sizes.frozen + setup.sizes.operand,
                                      2 * operands.matrices, Streaming::Cast);
    work.addForward("dequantization", unpack, setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add("dequantization", Phase::Backward, unpack);
    }
}

/// Weights that are kept wider or narrower than the matmul runs are cast on use, and their gradients cast back.
void listWeightCasts(const LayerWork& work, const Operands& operands) {
    const Setup& setup = work.setup;
    const ElementSizes& sizes = setup.sizes;
    const double copies = setup.narrow() ? 2 : 1; // narrow matmuls need a transposed copy too
    const double shard = operands.weights / setup.layout.shards(Sharding::Zero3); // it is cast before it is gathered
    const Work cast = streamingWork(setup, shard, 1, sizes.stored + copies * sizes.operand, operands.matrices,
                                    setup.narrow() ? Streaming::Cast : Streaming::Copy);
    work.list.push_back({"casts", Phase::Forward, cast, setup.kernels.keepsWeightCopies ? 1 : work.repeats});
    if (work.pass.gradients && !setup.kernels.keepsWeightCopies && !setup.lora && sizes.gradient != sizes.activation) {
        work.add("casts", Phase::Backward,
                 streamingWork(setup, operands.weights, 1, sizes.gradient + sizes.activation, operands.matrices,
                               Streaming::Copy));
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

void listConversions(const LayerWork& work, const Operands& operands) {
    const Setup& setup = work.setup;
    if (setup.lora && setup.training.frozenWeights != WeightFormat::Bf16) {
        listDequantization(work, operands);
    } else if (setup.sizes.stored != setup.sizes.operand) {
        listWeightCasts(work, operands);
    }
    if (setup.narrow()) {
        listActivationCasts(work, operands);
    }
    if (runsSparse(setup) && !setup.lora) {
        // Read once; written at half size with 2-bit indices, both as it is and transposed.
        work.addForward("sparsifying", streamingWork(setup, operands.weights, 4, 2 * setup.sizes.operand + 0.25,
                                                     operands.matrices, Streaming::Cast));
    }
}

double savedInputBytes(const Setup& setup, const Projection& projection) {
    // Fused attention keeps its output anyway, and the router reads the same tensor as the experts.
    const bool keptAnyway = projection.kind == "router" ||
                            (projection.kind == "attention_out" && setup.training.attention != Attention::Naive);
    const bool castsOwnCopy = setup.kernels.keepsIntermediates;
    if (!setup.lora) {
        const double copies = castsOwnCopy && setup.autocast() ? projection.matrices : 1;
        return setup.narrow() ? setup.sizes.operand : keptAnyway ? 0 : copies * setup.sizes.activation;
    }
    if (castsOwnCopy && setup.sizes.weight > setup.sizes.activation) { // each adapter does, to FP32
        return projection.adapters * setup.sizes.weight;
    }
    return projection.adapters == 0 || keptAnyway ? 0 : setup.sizes.activation;
}

} // namespace

void listProjections(const LayerWork& work) {
    const Setup& setup = work.setup;
    Operands operands;
    for (const Projection& projection : setup.weights.projections) {
        const Matmul matmul = deviceMatmul(setup.layout, projection, work.pass.tokens());
        listMatmuls(work, projection, matmul);
        if (setup.lora && projection.adapters > 0) {
            listAdapters(work, projection, matmul);
        }
        operands.inputs += matmul.count * matmul.rows * matmul.inputs;
        operands.outputs += matmul.count * matmul.rows * matmul.outputs;
        operands.weights += matmul.count * matmul.inputs * matmul.outputs;
        operands.matrices += launchesPerMatrix(setup, projection, matmul) * projection.matrices;
    }
    if (operands.matrices > 0) {
        listConversions(work, operands);
    }
}

void listBiasGradients(const LayerWork& work) {
    const Setup& setup = work.setup;
    double outputs = 0;
    double launches = 0;
    for (const Projection& projection : setup.weights.projections) {
        if (projection.biased) {
            outputs += projection.layers * projection.perToken * projection.outputs;
            launches += projection.layers * projection.matrices;
        }
    }
    if (outputs > 0 && work.pass.gradients && !setup.lora && !setup.kernels.fusesEpilogues) {
        work.add("activations", Phase::Backward,
                 streamingWork(setup, setup.layout.blockPart(work.pass.tokens() * outputs), 1, setup.sizes.activation,
                               setup.layout.stagePart(launches)));
    }
}

double savedProjectionInputs(const Setup& setup) {
    double bytes = 0;
    for (const Projection& projection : setup.weights.projections) {
        const double whole =
            projection.layers * projection.perToken * projection.inputs * savedInputBytes(setup, projection);
        bytes += projection.endsBranch ? setup.layout.tensor.part(whole) : setup.layout.streamPart(whole);
    }
    return bytes;
}

} // namespace ridgepoint
