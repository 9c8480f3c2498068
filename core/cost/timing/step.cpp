#include "core/cost/timing/step.h"

#include "core/cost/setup/machine.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr Bytes referenceOnChipMemory = mebibyte * 64; // the size that Constants::matmulRereads is stated for

/// The L2 cache, and about 256 KiB in each multiprocessor. No accelerator has much less than 16 MiB.
Bytes onChipMemory(const Device& device) {
    return mebibyte * std::max(16.0, device.l2Mib.value_or(assumedL2Mib) + multiprocessors(device) / 4);
}

} // namespace

Step::Step(const Job& job, OperationList& operations)
    : m_operations(operations), m_vectorPrecision(runnablePrecision(job.scenario.hardware, Precision::Fp32)),
      m_kernelGap(microsecond * job.constants.kernelGapUs), m_passes(job.passes) {
    const Scenario& scenario = job.scenario;
    const double ownMultiprocessors = multiprocessors(scenario.hardware) * scenario.sharing.compute;
    const Roof matmuls = achievedRoof(scenario, job.precision);
    const Roof blocks = job.narrow() ? achievedRoof(scenario, job.blockPrecision) : matmuls;
    for (const Roof& roof : {matmuls, blocks, achievedRoof(scenario, m_vectorPrecision)}) {
        m_secondsPerFlop[roof.precision] = 1 / roof.compute.value;
        m_tflopsPerMultiprocessor[roof.precision] = roof.compute / (teraflopPerSecond * ownMultiprocessors);
    }
    m_secondsPerByte = 1 / matmuls.bandwidth.value;
    m_matmulRereads = job.constants.matmulRereads * (referenceOnChipMemory / onChipMemory(scenario.hardware));
}

void Step::addTransfer(OperationKind kind, Bytes moved, Seconds alone, Seconds exposed) {
    merge({kind, Phase::Transfer, m_vectorPrecision, {}, {}, moved, {}, {}, {}, alone, {}, exposed});
}

void Step::addWait(OperationKind kind, Seconds wait) {
    merge({kind, Phase::Wait, m_vectorPrecision, {}, {}, {}, {}, {}, {}, {}, wait, wait});
}

void Step::calibrate(const Scenario& scenario, double factor) {
    m_elapsed = {};
    for (Operation& operation : m_operations) {
        const Roof ceiling = ceilingRoof(scenario, operation.precision);
        const Seconds shortest = std::max(operation.flops / ceiling.compute, operation.bytes / ceiling.bandwidth);
        operation.seconds = std::max(operation.seconds * factor, shortest);
        operation.overheadTime *= factor;
        m_elapsed += operation.seconds;
    }
}

} // namespace ridgepoint
