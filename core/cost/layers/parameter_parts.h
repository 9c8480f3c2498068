#pragma once

#include "core/cost/layers/projections.h"

namespace ridgepoint {

/// A network's parameters by where they sit.
struct ParameterParts {
    double matrices = 0;  // the blocks' weight matmuls, and convolutions
    double vectors = 0;   // their norms and biases
    double embedding = 0; // all that comes before the blocks
    double head = 0;      // all that comes after them, less what is tied to the embedding
    double tables = 0;    // DLRM's embeddings, whose updates are sparse
    double skipped = 0;   // of the above, the experts that a token does not use

    double total() const { return matrices + vectors + embedding + head + tables; }
};

ParameterParts transformerParameters(const ModelShape& shape, const Projections& projections, Count sequence);

/// `width` is that of fixedLayers().
ParameterParts fixedNetworkParameters(Family family, double width = 1);

} // namespace ridgepoint
