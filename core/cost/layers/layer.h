#pragma once

#include "core/cost/setup/setup.h"

// Each kind of layer is one header that overloads four functions; docs/cost-model.md gives their formulas.
//   addWeights(layer, WeightList)    its matrices, whose matmuls, adapters and inputs projections.cpp derives
//   forward(layer, LayerWork)        the rest of its work
//   backward(layer, LayerWork)
//   saved(layer, Setup, length)      what else it keeps for the backward pass
// One that remembers earlier tokens while it generates has a fifth.
//   cached(layer, Layout)
namespace ridgepoint {

/// As in PEFT, a fused matrix takes one adapter if any of its parts is a target. One without outputs is absent.
struct Matrix {
    double outputs;
    EnumSet<LoraTarget> adaptedBy;
};

template <LoraTarget... Targets>
constexpr Matrix matrix(double outputs) {
    return {outputs, EnumSet<LoraTarget>::of(Targets...)};
}

/// Takes the weights of one layer, for each layer of its group.
struct WeightList {
    Weights& weights;
    EnumSet<LoraTarget> targets;
    bool adaptsExperts;
    double layers;

    void add(Projection projection, std::initializer_list<Matrix> matrices) const;
    void addVectors(double parameters) const { weights.vectors += layers * parameters; }
};

/// Per element, and launches per use. Eager figures count each PyTorch kernel's reads and writes; fused ones read each
/// tensor once and write it once.
struct Traffic {
    double flops; // forward
    double forwardBytes;
    double backwardBytes;
    double forwardLaunches;
    double backwardLaunches;
};

/// `unfusedShare` of the way from one to the other.
Traffic between(double unfusedShare, const Traffic& fused, const Traffic& eager);

/// Kernels that stream over `width` elements a token.
struct Elementwise {
    OperationKind kind;
    Traffic traffic;
    double width;
    double uses = 1;
};

/// `count` separate multiplications of rows x inputs by inputs x outputs.
struct Matmul {
    double count;
    double rows;
    double inputs;
    double outputs;
};

/// The work of one phase. Forward, input gradient and weight gradient have the same FLOPs and the same three tensors.
Work matmulWork(const Setup& setup, const Matmul& matmul, Precision precision, Tiled::Form form = Tiled::Form::Dense);

/// An engine's, with weights that are stored so.
Work servedMatmulWork(const Setup& setup, const Matmul& matmul, Precision precision, const Storage& storage,
                      bool routed = false);

Work streamingWork(const Setup& setup, double elements, double flopsEach, double bytesEach, double launches,
                   Streaming access = Streaming::Elementwise);

/// Takes one device's work in one pass, for `layers` layers.
struct LayerWork {
    const Setup& setup;
    const Pass& pass;
    double repeats; // of the pass, in one step
    double layers;
    std::vector<ListedWork>& list;

    double tokens() const { return pass.tokens() * layers; }
    void add(OperationKind kind, Phase phase, const Work& work) const { list.emplace_back(kind, phase, work, repeats); }
    /// The backward pass repeats the share `recomputed` of it.
    void addForward(OperationKind kind, const Work& work, double recomputed = 0) const;
    void addGradients(OperationKind kind, const Work& matmul, bool ofInput) const;
    void addForward(const Elementwise& kernels) const;
    void addBackward(const Elementwise& kernels) const;
};

/// Bytes per token of one layer, on one device.
struct Saved {
    double all = 0;      // what its backward pass reads
    double kept = 0;     // what of that checkpointing keeps
    double inFlight = 0; // gradients that are live together with those of the block's other layers
    double scratch = 0;  // what is live only while this layer works
};

/// What one layer keeps of a sequence while it is generated, on one device.
struct Cached {
    double perToken = 0; // elements of keys and values
    double window = 0;   // the most tokens that it keeps; 0 for all
    double stateBytes = 0;
};

/// Checkpointing keeps the outputs of the matmuls that it does not repeat.
inline double keptOutputBytes(const Setup& setup, double elements) {
    return elements * setup.sizes.activation * (1 - setup.recomputed.matmuls);
}

} // namespace ridgepoint
