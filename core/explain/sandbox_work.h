#pragma once

#include "core/cost/setup/roof.h"
#include "core/explain/arithmetic.h"
#include "core/workspace/sandbox.h"

#include <algorithm>

namespace ridgepoint {

/// The textbook roofline: each value crosses the memory bus once, and the chip reaches its ratings.
struct SandboxWork {
    Roof roof; // of the format that runs in place of the sandbox's
    Flops flops;
    Bytes bytes;

    Intensity intensity() const { return flops / bytes; }
    Seconds time() const { return std::max(flops / roof.compute, bytes / roof.bandwidth); }
    FlopRate rate() const { return flops / time(); }
    bool isMemoryBound() const { return intensity() < roof.ridge(); }
};

SandboxWork sandboxWork(const Sandbox& sandbox, const Scenario& scenario);

/// Its FLOPs, bytes, intensity and speed, worked out.
Arithmetic explainSandbox(const Sandbox& sandbox, const Scenario& scenario);

} // namespace ridgepoint
