#pragma once

#include "core/cost/timing/step.h"

namespace ridgepoint {

/// `count` separate multiplications of rows x inputs by inputs x outputs.
struct Matmul {
    double count;
    double rows;
    double inputs;
    double outputs;
};

/// The work of one phase. Forward, input gradient and weight gradient have the same FLOPs and the same three tensors.
Work matmulWork(const Job& job, const Step& step, const Matmul& matmul, Precision precision);

/// A 16- or 32-bit matmul outside the blocks, with the gradients that it needs.
void addOuterMatmul(const Job& job, Step& step, OperationKind kind, const Matmul& matmul, bool inputGradient);

/// Work that streams over `elements`, doing `flopsEach` and moving `bytesEach`.
inline Work streamingWork(const Step& step, double elements, double flopsEach, double bytesEach, double kernels,
                          double slowdown) {
    return {step.vectorPrecision(), {elements * flopsEach}, {elements * bytesEach}, kernels, 1, slowdown};
}

} // namespace ridgepoint
