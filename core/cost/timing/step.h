#pragma once

#include "core/cost/setup/job.h"
#include "core/cost/work/operation_kind.h"
#include "core/cost/timing/overlap.h"

namespace ridgepoint {

/// Kernels of one kind, before they are timed. A slowdown is time over that at the device's achieved rate.
struct Work {
    Precision precision;
    Flops flops;
    Bytes bytes;
    double kernels;
    double computeSlowdown = 1;
    double memorySlowdown = 1;
    double rereads = 0; // how many more times the bytes cross the memory bus
};

struct TimedWork {
    Precision precision;
    Flops flops;
    Bytes bytes;
    double kernels;
    Seconds compute;
    Seconds memory;
    Seconds rereading; // part of that
    Seconds busy;      // the two together
};

/// Times work on the device's roofline, and gathers it into one operation per kind and phase.
class Step {
public:
    Step(const Job& job, OperationList& operations);

    /// Timing is the costly part of an estimate, so work that recurs in several phases is timed once.
    TimedWork time(const Work& work) const {
        const Seconds compute{work.flops.value * work.computeSlowdown * m_secondsPerFlop[work.precision]};
        const Seconds once{work.bytes.value * work.memorySlowdown * m_secondsPerByte};
        const Seconds rereading = once * work.rereads;
        const Seconds memory = once + rereading;
        return {work.precision, work.flops, work.bytes, work.kernels,
                compute,        memory,     rereading,  smoothMax(compute, memory)};
    }

    void addPerPass(OperationKind kind, Phase phase, const TimedWork& work) { record(kind, phase, work, m_passes); }
    void addPerPass(OperationKind kind, Phase phase, const Work& work) { addPerPass(kind, phase, time(work)); }
    void addOnce(OperationKind kind, Phase phase, const Work& work) { record(kind, phase, time(work), 1); }

    /// Forward work of each pass, of which the backward pass repeats the share `recomputed`.
    void addForward(OperationKind kind, const TimedWork& work, double recomputed) {
        record(kind, Phase::Forward, work, m_passes);
        if (recomputed > 0) {
            record(kind, Phase::Recompute, work, m_passes * recomputed);
        }
    }
    void addForward(OperationKind kind, const Work& work, double recomputed) {
        addForward(kind, time(work), recomputed);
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
    // Inlined, the figures stay in registers, and the square roots of successive operations overlap.
    [[gnu::always_inline]] void record(OperationKind kind, Phase phase, const TimedWork& work, double times) {
        const Seconds overhead = m_kernelGap * work.kernels;
        m_kernels += work.kernels * times;
        merge({kind,
               phase,
               work.precision,
               work.flops * times,
               work.bytes * times,
               {},
               work.compute * times,
               work.memory * times,
               work.rereading * times,
               {},
               overhead * times,
               (work.busy + overhead) * times});
    }

    [[gnu::always_inline]] void merge(const Operation& added) {
        m_elapsed += added.seconds;
        std::uint8_t& position = m_positions[added.kind][added.phase];
        if (position == 0) {
            m_operations.append() = added;
            position = static_cast<std::uint8_t>(m_operations.size());
            return;
        }
        Operation& sum = m_operations.begin()[position - 1];
        sum.flops += added.flops;
        sum.bytes += added.bytes;
        sum.linkBytes += added.linkBytes;
        sum.computeTime += added.computeTime;
        sum.memoryTime += added.memoryTime;
        sum.rereadTime += added.rereadTime;
        sum.linkTime += added.linkTime;
        sum.overheadTime += added.overheadTime;
        sum.seconds += added.seconds;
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
