#pragma once

#include "core/model/model.h"

// The shapes that a scenario can give by their dimensions. The caller has checked that each one is positive.
namespace ridgepoint {

/// The dimensions that all transformers have.
struct Blocks {
    Count layers = 0;
    Count hidden = 0;
    Count heads = 0;
    Count ffn = 0;
    Count kvHeads = 0; // 0: as many as `heads`
    Count headDim = 0; // 0: hidden / heads
};

/// Llama-like blocks when gated. Otherwise GPT-2-like, with as many learned positions as the training sequence.
ModelShape decoderShape(const Blocks& blocks, Count vocab, bool gated = true, bool tied = false);

/// Like BERT, with as many learned positions as the training sequence and no head.
ModelShape encoderShape(const Blocks& blocks, Count vocab);

/// A vision transformer with 1,000 classes; `image` and `patch` are pixels a side.
ModelShape vitShape(const Blocks& blocks, Count image, Count patch);

/// Turns the MLP of every block into `count` experts of the same width.
ModelShape withExperts(ModelShape shape, Count count, Count perToken);

} // namespace ridgepoint
