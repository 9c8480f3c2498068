#pragma once

#include "core/cost/setup/setup.h"
#include "core/cost/timing/operation.h"

namespace ridgepoint {

/// Times kernels on the device's roofline.
class KernelTimer {
public:
    explicit KernelTimer(const Setup& setup);

    Operation time(const ListedWork& listed) const;

private:
    /// Time over that at the device's achieved rates.
    struct Slowdown {
        double compute = 1;
        double memory = 1;
        double rereads = 0; // how many more times the bytes cross the memory bus
    };
    Slowdown slowdown(Streaming access, Precision precision) const;
    Slowdown slowdown(const Tiled& matmul, Precision precision) const;
    Slowdown slowdown(const LowRank& adapter, Precision precision) const;
    Slowdown slowdown(const FusedAttention& attention, Precision precision) const;

    const Setup& m_setup;
    PerPrecision<double> m_secondsPerFlop;
    PerPrecision<double> m_tflopsPerMultiprocessor; // the faster one is, the more each tile's fixed latency costs
    double m_secondsPerByte;
    double m_rereads; // of a large matmul
};

} // namespace ridgepoint
