#pragma once

#include "core/hardware/device.h"

namespace ridgepoint {

enum class SandboxOperation { VectorSum, MatrixVector, Matmul };

/// One operation by itself, on the selected scenario's device. A matmul is of an M x K by a K x N matrix, a
/// matrix-vector product has no N, and a vector sum only M.
struct Sandbox {
    SandboxOperation operation = SandboxOperation::Matmul;
    double m = 4096;
    double k = 4096;
    double n = 64;
    Precision precision = Precision::Bf16;

    bool operator==(const Sandbox&) const = default;
};

} // namespace ridgepoint
