#pragma once

#include "core/cost/setup/job.h"

#include <algorithm>

namespace ridgepoint {

/// Elements per token in an average block, on one device.
struct BlockWidths {
    double stream;
    double heads;
    double queries;
    double keys;
    double values;
    double attended; // the output of attention
    double normed;   // of all norms, those of queries, keys and latents included
    double norms;    // their number
    double rotated;
    double mlp;    // of the MLPs that a token passes through
    double routed; // copies of the stream that go to experts
};

inline BlockWidths blockWidths(const Job& job) {
    const ModelShape& shape = job.shape;
    const bool latent = shape.latent.kvRank > 0;
    const double heads = shape.heads / job.tensorParallel;
    const double kvHeads = latent ? heads : std::max(1.0, shape.kvHeads / job.tensorParallel); // else replicated
    const double expertShare = shape.experts.count > 0 ? static_cast<double>(shape.experts.layers) / shape.layers : 0;
    const double expertWidth =
        static_cast<double>(shape.experts.perToken) * shape.experts.ffn + shape.experts.sharedFfn;

    BlockWidths widths{};
    widths.stream = shape.hidden / job.streamSplit;
    widths.heads = heads;
    widths.queries = heads * shape.headDim;
    widths.keys = kvHeads * shape.headDim;
    widths.values = kvHeads * valueDim(shape);
    widths.attended = heads * valueDim(shape);
    widths.normed = shape.normsPerLayer * widths.stream;
    widths.norms = shape.normsPerLayer;
    if (shape.queryKeyNorm != QueryKeyNorm::None || latent) {
        widths.normed += latent ? shape.latent.kvRank + shape.latent.queryRank : widths.queries + widths.keys;
        widths.norms += 2;
    }
    if (shape.family == Family::Decoder && !shape.learnedPositions) {
        widths.rotated = latent ? (heads + 1) * shape.latent.rotaryDim : widths.queries + widths.keys;
    }
    widths.mlp = ((1 - expertShare) * shape.ffn + expertShare * expertWidth) / job.tensorParallel;
    widths.routed = expertShare * shape.experts.perToken * widths.stream;
    return widths;
}

/// Llama-like code and autocast both run an eager softmax in FP32.
inline bool upcastsSoftmax(const Job& job) {
    return job.eager() && job.sizes.activation < 4 && (job.shape.norm == Norm::Rms || job.autocast());
}

} // namespace ridgepoint
