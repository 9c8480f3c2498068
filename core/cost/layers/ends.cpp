#include "core/cost/layers/matmul.h"
#include "core/cost/jobs/operations.h"

// What comes before a transformer's blocks, and after them.
namespace ridgepoint {
namespace {

using Kind = OperationKind;

void addLoss(const Job& job, Step& step, double logits) {
    const double a = job.sizes.activation;
    // Eager: a cast to FP32, log-softmax, and a dense FP32 gradient on the way back.
    const double cast = a < 4 ? a + 4 : 0;
    const auto asWritten = [&job](double fused, double eager) {
        return job.loss == Loss::Fused ? fused : job.asFused(fused, eager);
    };
    const double softCap = job.shape.softCappedLogits ? asWritten(0, 6 * a) : 0;
    const double forward = asWritten(a, 8 + cast) + softCap;
    const double backward = asWritten(2 * a, 16 + cast) + softCap;
    const double kernels = asWritten(1, 5);
    step.addPerPass(Kind::Loss, Phase::Forward, streamingWork(step, logits, 4, forward, kernels, job.kernelSlowdown()));
    step.addPerPass(Kind::Loss, Phase::Backward,
                    streamingWork(step, logits, 3, backward, kernels, job.kernelSlowdown()));
}

void addLogits(const Job& job, Step& step, double rows, double classes) {
    if (classes > 0) {
        addOuterMatmul(job, step, Kind::Head, {1, rows, static_cast<double>(job.shape.hidden), classes}, true);
        addLoss(job, step, rows * classes);
    }
}

} // namespace

void addEmbedding(const Job& job, Step& step) {
    const ModelShape& shape = job.shape;
    const double hidden = shape.hidden;
    if (shape.family == Family::Vit) {
        const double pixels = static_cast<double>(shape.patch) * shape.patch * shape.channels;
        addOuterMatmul(job, step, Kind::PatchEmbedding,
                       {1, job.samples * patchCount(shape), pixels, hidden / job.tensorParallel}, false);
        return;
    }
    const double elements = job.tokens() * hidden;
    const double stored = job.lora ? 2 : job.sizes.weight;
    step.addPerPass(Kind::Embedding, Phase::Forward, streamingWork(step, elements, 1, stored + job.sizes.stream, 1, 1));
    if (!job.lora) {
        Work scatter = streamingWork(step, elements, 1, job.sizes.stream + 2 * job.sizes.gradient, 2, 1);
        scatter.bytes += Bytes{job.parameters.embedding / job.tensorParallel * job.sizes.gradient}; // zeroed first
        step.addPerPass(Kind::Embedding, Phase::Backward, scatter);
    }
}

void addHeadAndLoss(const Job& job, Step& step) {
    const ModelShape& shape = job.shape;
    const double hidden = shape.hidden;
    const bool everyToken = predictsTokens(shape);
    const double rows = everyToken ? job.tokens() : job.samples;
    if (shape.head == Head::MaskedToken || shape.head == Head::Pooler) {
        addOuterMatmul(job, step, Kind::Head, {1, rows, hidden, hidden / job.tensorParallel}, true);
    }
    if (shape.head != Head::None) {
        addLogits(job, step, rows, (everyToken ? shape.vocab : shape.classes) / job.tensorParallel);
    }
}

} // namespace ridgepoint
