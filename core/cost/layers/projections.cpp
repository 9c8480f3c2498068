#include "core/cost/layers/projections.h"

#include "core/cost/layers/adapters.h"
#include "core/cost/layers/conversions.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

/// The expected number of experts that at least one token of the pass picks. Training routes evenly; the sequences of
/// an engine's batch favour some.
double touchedCopies(const Setup& setup, const Projection& projection, double tokens) {
    const double favoured = projection.copies * (setup.serving ? setup.constants.routedShare : 1);
    if (favoured <= projection.perToken) {
        return projection.perToken;
    }
    return favoured * (1 - std::pow(1 - projection.perToken / favoured, tokens));
}

/// One device's part of a projection, with its side-by-side matrices as one. Devices that hold different experts pool
/// their batches.
Matmul deviceMatmul(const Setup& setup, const Projection& projection, double tokens) {
    const Layout& layout = setup.layout;
    const double holders = projection.isExpert() ? layout.expert.members : 1;
    const double pieces = projection.isExpert() ? layout.expertPieces() : layout.tensor.members;
    const double pooled = tokens * layout.tensor.part(holders * pieces);
    const double touched = touchedCopies(setup, projection, pooled);
    Matmul matmul{layout.stagePart(projection.layers) * touched / holders, pooled * projection.perToken / touched,
                  projection.inputs, projection.outputs};
    (projection.endsBranch ? matmul.inputs : matmul.outputs) /= pieces;
    return matmul;
}

double launchesPerMatrix(const Setup& setup, const Projection& projection, const Matmul& matmul) {
    return setup.groupsExperts() ? setup.layout.stagePart(projection.layers) : matmul.count;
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
    const Work pruned = setup.runsSparse() ? matmulIn(Tiled::Form::Sparse) : dense;
    work.addForward(projection.kind, pruned, setup.recomputed.matmuls);
    if (work.pass.gradients) {
        work.add(projection.kind, Phase::InputGradient, pruned);
        work.addGradients(projection.kind, dense, false);
    }
}

/// bitsandbytes multiplies one row by NF4 directly, but for more it writes the weights out in 16 bits and reads them
/// again. That is phased in over ten rows, so that no result jumps.
void listUnpackedCopy(const LayerWork& work, const Matmul& matmul, double launches) {
    const double share = std::clamp((matmul.rows - 1) / 10, 0.0, 1.0);
    work.addForward("dequantization", streamingWork(work.setup, share * matmul.count * matmul.inputs * matmul.outputs,
                                                    0, 4, launches, Streaming::Copy));
}

/// Bytes per element.
double savedInputBytes(const Setup& setup, const Projection& projection) {
    // Fused attention keeps its output anyway.
    const bool keptAnyway =
        projection.sharesInput || (projection.kind == "attention_out" && setup.attention != Attention::Naive);
    const bool rebuilt =
        setup.kernels.rebuildsActivation && (projection.kind == "mlp_out" || projection.kind == "expert_out");
    if (setup.lora) {
        return savedAdapterInputBytes(setup, projection, keptAnyway || rebuilt);
    }
    const double copies = setup.kernels.keepsIntermediates && setup.autocast() ? projection.matrices : 1;
    return rebuilt ? 0 : setup.narrow() ? setup.sizes.operand : keptAnyway ? 0 : copies * setup.sizes.activation;
}

} // namespace

void listProjections(const LayerWork& work) {
    const Setup& setup = work.setup;
    Operands dense;
    Operands experts; // where they are stored otherwise
    for (const Projection& projection : setup.weights.projections) {
        const Matmul matmul = deviceMatmul(setup, projection, work.pass.tokens());
        const double launches = launchesPerMatrix(setup, projection, matmul);
        listMatmuls(work, projection, matmul);
        if (setup.merges(projection)) {
            listMergedAdapters(work, projection, matmul);
        } else if (setup.lora && projection.adapters > 0) {
            listAdapters(work, projection, matmul, launches);
        }
        Operands& operands = setup.storageOf(projection).format == setup.dense.format ? dense : experts;
        operands.inputs += matmul.count * matmul.rows * matmul.inputs;
        operands.outputs += matmul.count * matmul.rows * matmul.outputs;
        operands.weights += matmul.count * matmul.inputs * matmul.outputs;
        operands.matrices += launches * projection.matrices;
    }
    listConversions(work, dense, setup.dense);
    listConversions(work, experts, setup.experts);
}

void listServedProjections(const LayerWork& work) {
    const Setup& setup = work.setup;
    for (const Projection& projection : setup.weights.projections) {
        const Matmul matmul = deviceMatmul(setup, projection, work.pass.tokens());
        const Storage& storage = setup.storageOf(projection);
        const double layers = setup.layout.stagePart(projection.layers);
        Work served = servedMatmulWork(setup, matmul, storage.isPacked() ? setup.blockPrecision : setup.precision,
                                       storage, projection.isExpert());
        served.launches = layers * (setup.kernels.joinsMatrices ? 1 : projection.matrices);
        work.addForward(projection.kind, served);
        if (storage.format == WeightFormat::Nf4) {
            listUnpackedCopy(work, matmul, served.launches);
        }
        if (setup.serving.value().runsAdapters && projection.adapters > 0) {
            listAdapters(work, projection, matmul, setup.kernels.joinsMatrices ? layers / projection.adapters : layers);
        }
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

double mergedExpertBytes(const Setup& setup, double layers) {
    double weights = 0;
    for (const Projection& projection : setup.weights.projections) {
        if (setup.merges(projection)) {
            weights += std::min(layers, projection.layers) * projection.copies * projection.inputs * projection.outputs;
        }
    }
    return weights / setup.layout.expertHolders() * setup.sizes.activation;
}

Flops mergedAdapterFlops(const Setup& setup) {
    double perRank = 0;
    for (const Projection& projection : setup.weights.projections) {
        if (setup.merges(projection)) {
            perRank += projection.layers * projection.perToken * projection.adapterWidth();
        }
    }
    return {2 * (3 + setup.recomputed.matmuls) * perRank * setup.training.loraRank};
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
