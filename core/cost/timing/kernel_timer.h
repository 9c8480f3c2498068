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
    Slowdown slowdown(Streaming access, const Work& work) const;
    Slowdown slowdown(const Tiled& matmul, const Work& work) const;
    Slowdown slowdown(const LowRank& adapter, const Work& work) const;
    Slowdown slowdown(const FusedAttention& attention, const Work& work) const;
    Slowdown slowdown(const Served& matmul, const Work& work) const;

    double streamSlowdown(const Work& work) const;

    const Setup& m_setup;
    PerPrecision<Intensity> m_ridges;
    PerPrecision<double> m_secondsPerFlop;
    PerPrecision<double> m_tflopsPerMultiprocessor; // the faster one is, the more each tile's fixed latency costs
    double m_secondsPerByte;
    double m_gapUs;
    double m_cacheBytes;    // of a kernel, at which half of the cache's gain is left
    double m_leastSlowdown; // that of the rated bandwidth
    double m_rereads;       // of a large matmul
};

} // namespace ridgepoint
