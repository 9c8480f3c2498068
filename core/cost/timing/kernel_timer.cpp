#include "core/cost/timing/kernel_timer.h"

#include "core/cost/setup/roof.h"
#include "core/cost/timing/overlap.h"

namespace ridgepoint {

KernelTimer::KernelTimer(const Setup& setup) : m_setup(setup) {
    const Scenario& scenario = setup.scenario;
    const Device& device = scenario.hardware;
    const double ownMultiprocessors = multiprocessors(device) * scenario.sharing.compute;
    const double maturity = device.platform == Platform::Rocm ? setup.constants.rocmShare : 1;
    for (const Precision precision : {setup.precision, setup.blockPrecision, setup.vectorPrecision}) {
        const Roof roof = achievedRoof(scenario, precision);
        m_ridges[precision] = ratedRoof(scenario, precision).ridge();
        m_secondsPerFlop[precision] = 1 / (roof.compute.value * maturity);
        m_tflopsPerMultiprocessor[precision] = roof.compute / (teraflopPerSecond * ownMultiprocessors);
        m_secondsPerByte = 1 / (roof.bandwidth.value * (setup.serving ? 1 : maturity));
    }
    m_gapUs = setup.constants.*(setup.serving ? setup.serving->traits.gapUs : &Constants::kernelGapUs);
    m_cacheBytes = setup.constants.cachedKernelSize * device.l2Mib.value_or(assumedL2Mib) * mebibyte.value;
    m_leastSlowdown = std::min(1.0, bandwidthShare(device));
    // More memory on the chip holds larger tiles: the L2 cache, and about 256 KiB in each multiprocessor.
    constexpr double referenceMib = 64; // the size that Constants::matmulRereads is stated for
    constexpr double leastMib = 16;     // no accelerator has much less
    const double onChipMib = std::max(leastMib, device.l2Mib.value_or(assumedL2Mib) + multiprocessors(device) / 4);
    m_rereads = setup.constants.matmulRereads * (referenceMib / onChipMib);
}

Operation KernelTimer::time(const ListedWork& listed) const {
    const Work& work = listed.work;
    const Slowdown slower = std::visit([&](const auto& kernel) { return slowdown(kernel, work); }, work.kernel);
    const Seconds compute{work.flops.value * slower.compute * m_secondsPerFlop[work.precision]};
    const Bytes busBytes = work.bytes * (1 + slower.rereads);
    const Seconds memory{busBytes.value * slower.memory * m_secondsPerByte};
    const Seconds overhead = microsecond * m_gapUs * work.launches;
    return {.kind = listed.kind,
            .phase = listed.phase,
            .precision = work.precision,
            .flops = work.flops * listed.times,
            .bytes = work.bytes * listed.times,
            .busBytes = busBytes * listed.times,
            .itemized = work.itemized * ((1 + slower.rereads) * listed.times),
            .ridge = m_ridges[work.precision],
            .computeTime = compute * listed.times,
            .memoryTime = memory * listed.times,
            .overheadTime = overhead * listed.times,
            .seconds = (smoothMax(compute, memory) + overhead) * listed.times,
            .unlimitedTime = (compute + overhead) * listed.times};
}

/// A small tensor is partly still in the cache from the kernel before. It is credited with the rated bandwidth at most,
/// so that no dot lies above its roof.
double KernelTimer::streamSlowdown(const Work& work) const {
    if (m_setup.serving) { // its tensors are small beside the weights and the cache, whatever the batch
        return m_setup.kernels.streamSlowdown;
    }
    const double room = m_cacheBytes * work.launches;
    const double cached = room * room / (room * room + work.bytes.value * work.bytes.value + 1);
    return m_setup.kernels.streamSlowdown + cached * (m_leastSlowdown - m_setup.kernels.streamSlowdown);
}

KernelTimer::Slowdown KernelTimer::slowdown(Streaming access, const Work& work) const {
    const EnumArray<Streaming, double> byAccess{{1, streamSlowdown(work), m_setup.constants.castSlowdown,
                                                 m_setup.constants.gatherSlowdown, m_setup.kernels.streamSlowdown,
                                                 m_setup.constants.scanSlowdown,
                                                 std::max(m_leastSlowdown, m_setup.constants.cacheReadSlowdown)}};
    return {.compute = access == Streaming::Lookup ? m_setup.constants.lookupSlowdown : 1, .memory = byAccess[access]};
}

KernelTimer::Slowdown KernelTimer::slowdown(const Tiled& matmul, const Work& work) const {
    const Precision precision = work.precision;
    // Sparse units do half the FLOPs at this share of the dense rate, so 1.3x as fast. With the cost of compressing
    // the weights, that gives the 1.06x measured for a ViT-L step (pytorch/ao, torchao/sparsity/training).
    constexpr double sparseShare = 0.62;
    const Constants& constants = m_setup.constants;
    const EnumArray<Tiled::Form, double> formShare{
        {1, sparseShare, constants.convolutionShare, constants.misalignedShare, 1}};
    // A short side leaves tiles part-filled and pipelines part-primed.
    const double ramp = constants.matmulRamp * m_tflopsPerMultiprocessor[precision] * matmul.smallness;
    const double share = constants.matmulSustained * (precision != m_setup.precision ? constants.narrowMatmulShare : 1);
    // Operands are read again for each band of tiles, unless one side is so short that one band covers it.
    constexpr double bandRows = 512;
    const double shortness = bandRows * matmul.smallness;
    return {.compute = (1 / share + ramp) / formShare[matmul.form],
            .rereads = matmul.form == Tiled::Form::WithoutRereads ? 0 : m_rereads / (1 + shortness * shortness)};
}

KernelTimer::Slowdown KernelTimer::slowdown(const LowRank& adapter, const Work& work) const {
    const Constants& constants = m_setup.constants;
    return {1 / constants.matmulSustained +
                constants.matmulRamp * m_tflopsPerMultiprocessor[work.precision] / adapter.rank,
            streamSlowdown(work)};
}

/// With few rows it has no tiles to fill: it streams the weights past them.
KernelTimer::Slowdown KernelTimer::slowdown(const Served& matmul, const Work& work) const {
    const Constants& constants = m_setup.constants;
    const double share = constants.*m_setup.serving.value().traits.matmulShare *
                         (matmul.routed ? constants.expertMatmulShare : 1) *
                         (work.precision != m_setup.precision ? constants.narrowMatmulShare : 1);
    const double vectorCost = m_secondsPerFlop[m_setup.vectorPrecision] / m_secondsPerFlop[work.precision];
    return {1 / share + matmul.unpacked * constants.unpackFlops * vectorCost,
            std::max(m_leastSlowdown, constants.weightReadSlowdown)};
}

/// A kernel written for older matrix units cannot feed newer ones: each multiprocessor has a ceiling.
KernelTimer::Slowdown KernelTimer::slowdown(const FusedAttention& attention, const Work& work) const {
    // Assumed: the softmax of a score takes as long as this many more dimensions of its head, so that heads of 64 run
    // about 10% slower than heads of 128.
    constexpr double softmaxDimensions = 16;
    constexpr double usualHeadDim = 128;
    const Constants& constants = m_setup.constants;
    const Attention kernel = m_setup.attention;
    const double ceiling = kernel == Attention::Cudnn ? constants.cudnnTflopsPerSm : constants.flashTflopsPerSm;
    const double pressure = m_tflopsPerMultiprocessor[work.precision] / ceiling;
    constexpr double widestFlashHead = 256; // beyond it, PyTorch falls back on the kernel that it uses for masks
    const bool older =
        kernel == Attention::Flash1 || kernel == Attention::Masked || attention.headDim > widestFlashHead;
    const double share = older ? constants.flash1Share : constants.flashShare;
    const double softmax = (1 + softmaxDimensions / attention.headDim) / (1 + softmaxDimensions / usualHeadDim);
    const double whenLong = std::sqrt(1 + pressure * pressure) * softmax / share;
    return {std::max(1.0, whenLong) * (1 + constants.attentionRampTokens / attention.length)};
}

} // namespace ridgepoint
