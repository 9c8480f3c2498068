#include "core/model/fixed_networks.h"
#include "core/cost/layers/matmul.h"
#include "core/cost/jobs/operations.h"
#include "core/cost/memory/optimizer_state.h"

namespace ridgepoint {
namespace {

using Kind = OperationKind;

void addLayerMatmul(const Job& job, Step& step, const Layer& layer) {
    const bool convolution = layer.positions > 1;
    const Matmul matmul{1, job.samples * layer.positions, layer.inputChannels * layer.kernelArea, layer.outputChannels};
    Work work = matmulWork(job, step, matmul, job.precision);
    if (convolution) { // it reads each input once, not once per position of its kernel
        const double elements = job.samples * (layer.inputElements() + layer.outputElements()) + layer.weights();
        work.bytes = {elements * job.sizes.activation};
        work.computeSlowdown /= job.constants.convolutionShare;
    }
    const Kind kind = convolution ? Kind::Convolutions : Kind::DenseLayers;
    step.addForward(kind, work, job.recomputed.matmuls);
    if (!layer.readsData) {
        step.addPerPass(kind, Phase::InputGradient, work);
    }
    step.addPerPass(kind, Phase::WeightGradient, work);
}

/// `forward` and `backward` count how often a tensor of the layer's output size is read or written.
void addPasses(const Job& job, Step& step, Kind kind, const Layer& layer, double forward, double backward) {
    const double elements = job.samples * layer.outputElements();
    const double a = job.sizes.activation;
    step.addForward(kind, streamingWork(step, elements, 3, forward * a, 1, job.kernelSlowdown()),
                    job.recomputed.cheapOperations);
    step.addPerPass(kind, Phase::Backward, streamingWork(step, elements, 5, backward * a, 1, job.kernelSlowdown()));
}

void addLayerElementwise(const Job& job, Step& step, const Layer& layer) {
    if (layer.batchNorm) { // statistics come first, in a pass of their own
        addPasses(job, step, Kind::Norms, layer, 3, 5);
    }
    if (!layer.batchNorm) { // a ReLU, and the gradient of the bias
        addPasses(job, step, Kind::Activations, layer, job.asFused(0, 2), 4);
    } else if (!job.tuned()) { // fused, the ReLU is part of the norm's kernels
        addPasses(job, step, Kind::Activations, layer, job.asFused(0, 2), job.asFused(0, 3));
    }
    if (layer.endsResidualBlock) {
        addPasses(job, step, Kind::Residuals, layer, job.asFused(1, 3), job.asFused(2, 3));
    }
}

/// Lookups and sparse updates touch scattered rows. The dot products of all pairs of vectors follow the lookups.
void addTables(const Job& job, Step& step) {
    const double a = job.sizes.activation;
    const double elements = job.samples * dlrmTables * dlrmEmbedding;
    const double slowdown = job.constants.gatherSlowdown;
    const double update = 2 * (job.sizes.gradient + job.sizes.weight + optimizerState(job, 1).value);
    step.addPerPass(Kind::Embedding, Phase::Forward,
                    streamingWork(step, elements, 1, job.sizes.weight + a, 1, slowdown));
    step.addPerPass(Kind::Embedding, Phase::Backward, streamingWork(step, elements, 2, a + update, 2, slowdown));

    const double vectors = dlrmTables + 1;
    const Flops flops{2 * job.samples * vectors * vectors * dlrmEmbedding};
    const Bytes bytes{job.samples * (vectors * dlrmEmbedding + dlrmPairs) * a};
    const double copies = job.asFused(1, 3); // eager code concatenates the vectors first
    step.addPerPass(Kind::Interaction, Phase::Forward,
                    Work{job.precision, flops, bytes * copies, copies, 1, job.kernelSlowdown()});
    step.addPerPass(Kind::Interaction, Phase::Backward,
                    Work{job.precision, flops * 2, bytes * (2 * copies), 2 * copies, 1, job.kernelSlowdown()});
}

} // namespace

void addFixedNetwork(const Job& job, Step& step) {
    if (job.shape.family == Family::Dlrm) {
        addTables(job, step);
    }
    for (const Layer& layer : fixedLayers(job.shape.family, job.width)) {
        addLayerMatmul(job, step, layer);
        addLayerElementwise(job, step, layer);
    }
}

} // namespace ridgepoint
