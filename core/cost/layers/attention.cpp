#include "core/cost/layers/block_widths.h"
#include "core/cost/layers/matmul.h"
#include "core/cost/jobs/operations.h"

namespace ridgepoint {
namespace {

using Kind = OperationKind;

// Assumed: the softmax of a score takes as long as this many more dimensions of its head, so that heads of 64 run
// about 10% slower than heads of 128.
constexpr double softmaxDimensions = 16;
constexpr double usualHeadDim = 128;

/// The keys that an average query attends to, in a kernel that skips what is masked.
double visibleKeys(const Job& job) {
    const ModelShape& shape = job.shape;
    if (shape.family != Family::Decoder) {
        return job.length;
    }
    const double causal = job.length / 2;
    const double window = shape.slidingWindow;
    if (shape.slidingLayers == 0 || window <= 0 || window >= job.length) {
        return causal;
    }
    const double slidingShare = static_cast<double>(shape.slidingLayers) / shape.layers;
    return causal + slidingShare * (window - window * window / (2 * job.length) - causal);
}

/// A kernel written for older matrix units cannot feed newer ones: each multiprocessor has a ceiling.
double fusedSlowdown(const Job& job, const Step& step) {
    const Constants& constants = job.constants;
    const Attention kernel = job.training.attention;
    const double ceiling = kernel == Attention::Cudnn ? constants.cudnnTflopsPerSm : constants.flashTflopsPerSm;
    const double pressure = step.tflopsPerMultiprocessor(job.precision) / ceiling;
    const double share = kernel == Attention::Flash1 ? constants.flash1Share : constants.flashShare;
    const double softmax = (1 + softmaxDimensions / job.shape.headDim) / (1 + softmaxDimensions / usualHeadDim);
    const double slowdown = std::sqrt(1 + pressure * pressure) * softmax / share;
    return std::max(1.0, slowdown) * (1 + constants.attentionRampTokens / job.length);
}

void addFusedAttention(const Job& job, Step& step, const BlockWidths& widths) {
    const double tokens = job.tokens() * job.layers;
    const Flops flops{2 * tokens * visibleKeys(job) * (widths.queries + widths.attended)};
    const Bytes bytes{tokens * (widths.queries + widths.keys + widths.values + widths.attended) * job.sizes.activation};
    const double slowdown = fusedSlowdown(job, step);
    step.addForward(Kind::Attention, Work{job.precision, flops, bytes, job.layers, slowdown}, job.recomputed.attention);
    // Five matmuls against the forward's two, since the scores are computed again.
    step.addPerPass(Kind::Attention, Phase::Backward,
                    Work{job.precision, flops * 2.5, bytes * 2, 3 * job.layers, slowdown});
}

/// Every score, masked or not, goes to memory between two batched matmuls.
void addNaiveAttention(const Job& job, Step& step, const BlockWidths& widths) {
    const double a = job.sizes.activation;
    const double matrices = job.layers * job.samples * widths.heads;
    const double headDim = (widths.queries + widths.attended) / (2 * widths.heads);
    Work matmuls = matmulWork(job, step, {2 * matrices, job.length, headDim, job.length}, job.precision);
    matmuls.kernels = 2 * job.layers;
    step.addForward(Kind::Attention, matmuls, job.recomputed.attention);
    step.addPerPass(Kind::Attention, Phase::Backward, matmuls);
    step.addPerPass(Kind::Attention, Phase::Backward, matmuls);

    // Eager: scale, mask and softmax, each a kernel; in FP32 also two casts.
    const double mask = job.shape.dropout ? 1 : 0;
    const double eagerDropout = mask * (2 * a + 1);
    const double forward = job.asFused(2 * a + mask * (a + 1), (upcastsSoftmax(job) ? 28 : 6 * a) + eagerDropout);
    const double backward = job.asFused(3 * a + mask, (upcastsSoftmax(job) ? 28 : 5 * a) + eagerDropout);
    const double scores = matrices * job.length * job.length;
    const double kernels = job.asFused(2, 9) * job.layers;
    step.addForward(Kind::Softmax, streamingWork(step, scores, 6, forward, kernels, job.kernelSlowdown()),
                    job.recomputed.attention);
    step.addPerPass(Kind::Softmax, Phase::Backward,
                    streamingWork(step, scores, 5, backward, kernels, job.kernelSlowdown()));
}

} // namespace

void addAttention(const Job& job, Step& step) {
    const BlockWidths widths = blockWidths(job);
    if (job.training.attention == Attention::Naive) {
        addNaiveAttention(job, step, widths);
    } else {
        addFusedAttention(job, step, widths);
    }
}

} // namespace ridgepoint
