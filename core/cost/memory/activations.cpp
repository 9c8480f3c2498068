#include "core/cost/memory/activations.h"

#include "core/model/fixed_networks.h"
#include "core/cost/layers/block_widths.h"

#include <algorithm>

// The functions on transformers give bytes per token of an average block.
namespace ridgepoint {
namespace {

/// An eager RMSNorm keeps an FP32 copy of its input, and the normalized value if its weight is trained.
double normBytes(const Job& job, const BlockWidths& widths) {
    const bool spelledOut = job.eager() && job.shape.norm == Norm::Rms;
    return widths.normed * (spelledOut ? 4 + (job.lora ? 0 : job.sizes.stream) : job.sizes.stream);
}

/// Inputs are kept for the gradients of weights or of adapters.
double projectionInputBytes(const Job& job, const Projection& projection) {
    // Fused attention keeps its output anyway, and the router reads the same tensor as the experts.
    const bool keptAnyway =
        (projection.role == ProjectionRole::AttentionOut && job.training.attention != Attention::Naive) ||
        projection.role == ProjectionRole::Router;
    if (!job.lora) {
        const double copies = job.eager() && job.autocast() ? projection.matrices : 1; // each matmul casts its own
        return job.narrow() ? job.sizes.operand : keptAnyway ? 0 : copies * job.sizes.activation;
    }
    const double adapters = adaptersOn(projection, job.shape, job.training.loraTargets).count;
    if (job.eager() && job.sizes.weight > job.sizes.activation) { // each adapter casts its own copy to FP32
        return adapters * job.sizes.weight;
    }
    return adapters == 0 || keptAnyway ? 0 : job.sizes.activation;
}

double allProjectionInputBytes(const Job& job) {
    double bytes = 0;
    for (const Projection& projection : job.projections) {
        const double split = projection.endsBranch() ? job.tensorParallel : job.streamSplit;
        bytes +=
            projection.layers * projection.perToken * projection.inputs * projectionInputBytes(job, projection) / split;
    }
    return bytes / job.shape.layers;
}

double scoreBytes(const Job& job, const BlockWidths& widths) {
    if (job.training.attention != Attention::Naive) {
        return 0;
    }
    const double a = job.sizes.activation;
    const double each = upcastsSoftmax(job) ? 4 + a : a + (job.shape.dropout ? a : 0);
    return widths.heads * job.longestLength * (each + (job.shape.dropout ? 1 : 0));
}

/// Naive attention repeats grouped keys and values for every head.
double attentionBytes(const Job& job, const BlockWidths& widths) {
    if (job.training.attention == Attention::Naive) {
        return (2 * widths.queries + widths.attended) * job.sizes.activation + scoreBytes(job, widths);
    }
    return (widths.queries + widths.keys + widths.values + widths.attended) * job.sizes.activation + 4 * widths.heads;
}

double mlpBytes(const Job& job, const BlockWidths& widths) {
    const double fused = job.shape.gated ? 2 : 1;
    const double intermediates = job.shape.gated ? 1 : job.shape.unfusedGelu ? 3 : 0;
    return (widths.mlp * (fused + (job.eager() ? intermediates : 0)) + widths.routed) * job.sizes.activation;
}

double savedBytes(const Job& job, const BlockWidths& widths) {
    const double dropoutMasks = job.shape.dropout ? 2 * widths.stream : 0;
    // A hand-written trainer rebuilds the MLP's activation from its input, at no extra traffic.
    const double rebuilt = job.tuned() && !job.lora ? widths.mlp * job.sizes.operand : 0;
    return normBytes(job, widths) + allProjectionInputBytes(job) + attentionBytes(job, widths) + mlpBytes(job, widths) +
           dropoutMasks - rebuilt;
}

double keptBytes(const Job& job, const BlockWidths& widths, double saved) {
    const double a = job.sizes.activation;
    const double input = widths.stream * job.sizes.stream;
    const double attended = widths.attended * a;
    const double matmulOutputs =
        (widths.queries + widths.keys + widths.values + widths.stream + (job.shape.gated ? 2 : 1) * widths.mlp) * a;
    switch (job.training.checkpointing) {
    case Checkpointing::Selective: return std::min(saved, input + attended + matmulOutputs);
    case Checkpointing::PerOp: return std::min(saved, input + attended + matmulOutputs / 2);
    case Checkpointing::Full: return std::min(saved, input);
    case Checkpointing::None: break;
    }
    return saved;
}

double logitBytes(const Job& job, double logits) {
    constexpr Bytes largestSlices = gibibyte * 4; // beyond this, a chunked loss takes more slices instead
    const double a = job.sizes.activation;
    const double wide = a / 2;
    switch (job.loss) {
    case Loss::Fused: return logits * a; // the kernel overwrites the logits with their gradient
    case Loss::Chunked:
        return std::min(logits * (job.tuned() ? a / 8 : job.constants.chunkedLogitBytes * wide), largestSlices.value);
    case Loss::Plain: break;
    }
    // Eager: the logits, their FP32 log-softmax, and two FP32 gradients.
    return logits * (job.eager() ? a + 12 : job.tuned() ? 2 * a : job.constants.compiledLogitBytes * wide);
}

Activations transformerActivations(const Job& job) {
    const ModelShape& shape = job.shape;
    const BlockWidths widths = blockWidths(job);
    const double tokens = job.samples * job.longestLength;
    const double saved = savedBytes(job, widths);
    const double inFlight = std::max((2 * widths.mlp + widths.stream) * job.sizes.activation, scoreBytes(job, widths));
    const bool everyToken = predictsTokens(shape);
    const double logits = (everyToken ? tokens * shape.vocab : job.samples * shape.classes) / job.tensorParallel;
    const double finalNorm = tokens * widths.stream * (job.sizes.stream + job.sizes.activation);
    return {job.layers,
            {tokens * saved},
            {tokens * keptBytes(job, widths, saved)},
            {tokens * inFlight},
            {logitBytes(job, logits) + finalNorm}};
}

/// A layer keeps its output before the norm and after the ReLU. With checkpointing, only a residual block's output
/// stays.
Activations fixedNetworkActivations(const Job& job) {
    double saved = job.shape.family == Family::Dlrm ? (dlrmTables + 1) * dlrmEmbedding : 0;
    double blockOutputs = 0;
    double largest = saved;
    double blocks = 0;
    for (const Layer& layer : fixedLayers(job.shape.family, job.width)) {
        saved += (layer.batchNorm ? 2 : 1) * layer.outputElements() + (layer.readsData ? layer.inputElements() : 0);
        blockOutputs += layer.endsResidualBlock ? layer.outputElements() : 0;
        blocks += layer.endsResidualBlock ? 1 : 0;
        largest = std::max(largest, layer.outputElements());
    }
    const double cheap = job.recomputed.cheapOperations;
    const double matmuls = job.recomputed.matmuls;
    const double kept = blocks == 0 ? saved : (1 - matmuls) * saved * (1 - cheap / 2) + matmuls * blockOutputs;
    blocks = std::max(1.0, blocks);
    const Bytes perElement{job.samples * job.sizes.activation};
    return {blocks, perElement * (saved / blocks), perElement * (kept / blocks), perElement * (2 * largest), {}};
}

} // namespace

Activations activations(const Job& job) {
    return isTransformer(job.shape) ? transformerActivations(job) : fixedNetworkActivations(job);
}

} // namespace ridgepoint
