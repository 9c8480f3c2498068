#include "core/cost/layers/block_widths.h"
#include "core/cost/layers/matmul.h"
#include "core/cost/jobs/operations.h"

// Eager figures count each PyTorch kernel's reads and writes; fused ones read each tensor once and write it once.
namespace ridgepoint {
namespace {

using Kind = OperationKind;

/// Per element, and kernels per use.
struct Traffic {
    double flops;
    double forwardBytes;
    double backwardBytes;
    double forwardKernels;
    double backwardKernels;
};

Traffic asFused(const Job& job, const Traffic& fused, const Traffic& eager) {
    return {eager.flops, job.asFused(fused.forwardBytes, eager.forwardBytes),
            job.asFused(fused.backwardBytes, eager.backwardBytes),
            job.asFused(fused.forwardKernels, eager.forwardKernels),
            job.asFused(fused.backwardKernels, eager.backwardKernels)};
}

Traffic normTraffic(const Job& job) {
    const double a = job.sizes.activation;
    const double s = job.sizes.stream;
    const Traffic fused{5, s + a, 2 * s + a, 1, 2};
    if (job.shape.norm == Norm::Rms) { // spelled out in FP32 operations
        return asFused(job, fused, {5, 36, job.lora ? 84.0 : 92.0, 8, 16});
    }
    const double cast = job.autocast() ? s + a : 0;
    return asFused(job, fused, {8, 2 * s + cast, (job.lora ? 3 : 5) * s + cast, 1, 3});
}

Traffic rotaryTraffic(const Job& job) {
    const double a = job.sizes.activation;
    const double s = job.sizes.stream;
    return asFused(job, {3, 2 * a, 2 * a, 1, 1}, {3, 10 * s, 16 * s, 10, 18});
}

Traffic activationTraffic(const Job& job) {
    const double a = job.sizes.activation;
    if (job.shape.gated) {
        return asFused(job, {6, 3 * a, 5 * a, 1, 1}, {6, 5 * a, 9 * a, 2, 3});
    }
    const Traffic fused{8, 2 * a, 3 * a, 1, 1};
    return job.shape.unfusedGelu ? asFused(job, fused, {8, 18 * a, 28 * a, 8, 12}) : fused;
}

/// Of one block, per element of the stream: two branches join it, and the gradients of their inputs are summed.
Traffic residualTraffic(const Job& job) {
    const ModelShape& shape = job.shape;
    const double a = job.sizes.activation;
    const double s = job.sizes.stream;
    const double fused = 2 * (s + a) + (shape.dropout ? 2 : 0);
    const double dropout = shape.dropout ? 2 * (2 * a + 1) : 0;
    const double sums = (shape.fusedQkv ? 0 : 2) + (shape.gated && !shape.fusedGateUp ? 1 : 0);
    return asFused(job, {2, fused, fused, 0, 0},
                   {2, 2 * (2 * s + a) + dropout, (2 + sums) * 3 * s + dropout, 2, 2 + sums});
}

/// Tokens are gathered for their experts, and the results are weighted and scattered back.
Traffic routingTraffic(const Job& job) {
    const double a = job.sizes.activation;
    const double kernels = job.eager() ? 6.0 * job.shape.experts.count : 8;
    return asFused(job, {2, 4 * a, 5 * a, kernels, kernels}, {2, 7 * a, 10 * a, kernels, kernels});
}

void add(const Job& job, Step& step, Kind kind, const Traffic& traffic, double width, double uses = 1) {
    if (width <= 0) {
        return;
    }
    const double elements = job.tokens() * job.layers * width;
    const double launches = job.layers * uses;
    const double slowdown = job.kernelSlowdown();
    step.addForward(
        kind,
        streamingWork(step, elements, traffic.flops, traffic.forwardBytes, launches * traffic.forwardKernels, slowdown),
        job.recomputed.cheapOperations);
    step.addPerPass(kind, Phase::Backward,
                    streamingWork(step, elements, 2 * traffic.flops, traffic.backwardBytes,
                                  launches * traffic.backwardKernels, slowdown));
}

/// The gradient of a bias is one more read of its layer's output gradient.
void addBiasGradients(const Job& job, Step& step) {
    double outputs = 0;
    double kernels = 0;
    for (const Projection& projection : job.projections) {
        if (projection.biased) {
            outputs += projection.layers * projection.perToken * projection.outputs;
            kernels += projection.layers * projection.matrices;
        }
    }
    if (outputs > 0) {
        step.addPerPass(Kind::Activations, Phase::Backward,
                        streamingWork(step, job.tokens() * outputs * job.layerShare / job.tensorParallel, 1,
                                      job.sizes.activation, kernels * job.layerShare, job.kernelSlowdown()));
    }
}

} // namespace

void addElementwise(const Job& job, Step& step) {
    const BlockWidths widths = blockWidths(job);
    add(job, step, Kind::Norms, normTraffic(job), widths.normed, widths.norms);
    add(job, step, Kind::Rotary, rotaryTraffic(job), widths.rotated);
    add(job, step, Kind::Activations, activationTraffic(job), widths.mlp);
    add(job, step, Kind::Residuals, residualTraffic(job), widths.stream);
    add(job, step, Kind::ExpertRouting, routingTraffic(job), widths.routed);
    if (!job.tuned() && !job.lora) {
        addBiasGradients(job, step);
    }
}

} // namespace ridgepoint
