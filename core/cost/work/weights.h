#pragma once

#include "core/cost/work/operation_kind.h"

#include <vector>

namespace ridgepoint {

/// The weight matrices of a layer that read one input: the one source of their parameters, matmuls and adapters.
struct Projection {
    OperationKind kind;
    double inputs;
    bool biased = false;
    bool endsBranch = false;  // it writes to the residual stream, so tensor parallelism splits it by input
    double copies = 1;        // experts
    double perToken = 1;      // how many of the copies a token uses
    bool sharesInput = false; // with something else that keeps it for the backward pass

    // WeightList::add() fills these in.
    double layers = 0;
    double matrices = 0; // side by side: 3 for separate query, key and value
    double outputs = 0;  // of all matrices together
    double adapters = 0; // on one copy
    double adapterOutputs = 0;

    /// The parameters of one copy's adapters, for each unit of their rank.
    double adapterWidth() const { return adapters * inputs + adapterOutputs; }
    bool isExpert() const { return kind == "expert_in" || kind == "expert_out"; }
};

/// A network's parameters by where they sit. They are whole numbers, which doubles hold exactly up to 9e15.
struct Weights {
    std::vector<Projection> projections;
    double matrices = 0;              // of the projections, and of convolutions
    double expertMatrices = 0;        // of those, the routed experts'
    double vectors = 0;               // the layers' norms, biases and all else that no matmul reads
    double expertBiases = 0;          // of those, the routed experts'
    double embedding = 0;             // all that comes before the layers
    double layerTables = 0;           // of that, the embeddings that each block looks up for itself
    double head = 0;                  // all that comes after them, less what is tied to the embedding
    double tables = 0;                // embeddings whose updates are sparse
    double skipped = 0;               // of the above, the experts that a token does not use
    double adaptersPerRank = 0;       // beside the above
    double expertAdaptersPerRank = 0; // of those, the routed experts'
    double headMatrix = 0;            // the head's last one, even if it is tied

    double total() const { return matrices + vectors + embedding + head + tables; }
    double active() const { return total() - skipped; }
};

} // namespace ridgepoint
