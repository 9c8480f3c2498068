#pragma once

#include "core/operations/job.h"
#include "core/operations/operation_kind.h"
#include "core/timing/overlap.h"

namespace ridgepoint {

/// Kernels of one kind, before they are timed. A slowdown is time over that at the device's achieved rate.
struct Work {
    Precision precision;
    Flops flops;
    Bytes bytes;
    double kernels;
    double computeSlowdown = 1;
    double memorySlowdown = 1;
};

/// Times work on the device's roofline, and gathers it into one operation per kind and phase.
class Step {
public:
    Step(const Job& job, OperationList& operations);

    void addPerPass(OperationKind kind, Phase phase, const Work& work) {
        record(operation(kind, phase, work.precision), work, time(work), m_passes);
    }

    /// Forward work of each pass, of which the backward pass repeats the share `recomputed`.
    void addForward(OperationKind kind, const Work& work, double recomputed) {
        const Timing timing = time(work);
        record(operation(kind, Phase::Forward, work.precision), work, timing, m_passes);
        if (recomputed > 0) {
            record(operation(kind, Phase::Recompute, work.precision), work, timing, m_passes * recomputed);
        }
    }

    void addOnce(OperationKind kind, Phase phase, const Work& work) {
        record(operation(kind, phase, work.precision), work, time(work), 1);
    }

    /// A transfer that takes `alone` by itself, and adds `exposed` to the step.
    void addTransfer(OperationKind kind, Bytes moved, Seconds alone, Seconds exposed);
    void addWait(OperationKind kind, Seconds wait);

    /// Corrects all that was added so far by a measured factor, though never to above the device's ceilings.
    void calibrate(const Scenario& scenario, double factor);

    Seconds elapsed() const { return m_elapsed; }
    double kernels() const { return m_kernels; }

    /// The format of the units that do work outside matmuls.
    Precision vectorPrecision() const { return m_vectorPrecision; }

    /// How fast one multiprocessor is. The faster it is, the more each tile's fixed latency costs.
    double tflopsPerMultiprocessor(Precision precision) const { return m_tflopsPerMultiprocessor[precision]; }

    /// How many more times a large matmul reads its operands. More memory on the chip holds larger tiles.
    double matmulRereads() const { return m_matmulRereads; }

private:
    struct Timing {
        Seconds compute;
        Seconds memory;
        Seconds overhead;
        Seconds total;
    };

    Timing time(const Work& work) const {
        const Seconds compute{work.flops.value * work.computeSlowdown * m_secondsPerFlop[work.precision]};
        const Seconds memory{work.bytes.value * work.memorySlowdown * m_secondsPerByte};
        const Seconds overhead = m_kernelGap * work.kernels;
        return {compute, memory, overhead, smoothMax(compute, memory) + overhead};
    }

    void record(Operation& operation, const Work& work, const Timing& timing, double times) {
        operation.flops += work.flops * times;
        operation.bytes += work.bytes * times;
        operation.computeTime += timing.compute * times;
        operation.memoryTime += timing.memory * times;
        operation.overheadTime += timing.overhead * times;
        operation.seconds += timing.total * times;
        m_elapsed += timing.total * times;
        m_kernels += work.kernels * times;
    }

    Operation& operation(OperationKind kind, Phase phase, Precision precision) {
        std::uint8_t& position = m_positions[kind][phase];
        if (position == 0) {
            m_operations.append() = {kind, phase, precision, {}, {}, {}, {}, {}, {}, {}, {}};
            position = static_cast<std::uint8_t>(m_operations.size());
        }
        return m_operations.begin()[position - 1];
    }

    OperationList& m_operations;
    EnumArray<OperationKind, EnumArray<Phase, std::uint8_t, phaseCount>, operationKindCount> m_positions; // from 1
    PerPrecision<double> m_secondsPerFlop;
    PerPrecision<double> m_tflopsPerMultiprocessor;
    double m_secondsPerByte;
    double m_matmulRereads;
    Precision m_vectorPrecision;
    Seconds m_kernelGap;
    double m_passes;
    Seconds m_elapsed{};
    double m_kernels = 0;
};

} // namespace ridgepoint
