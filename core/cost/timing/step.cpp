#include "core/cost/timing/step.h"

#include "core/cost/setup/roof.h"
#include "core/cost/timing/kernel_timer.h"
#include "core/cost/timing/overlap.h"

#include <ranges>

namespace ridgepoint {
namespace {

Seconds timeAlone(const Transfer& transfer) {
    const Link& link = transfer.link;
    const Seconds in = transfer.in / link.in;
    const Seconds out = transfer.out / link.out;
    const bool atOnce = transfer.overlap == Overlap::Swapped && link.duplex;
    return (atOnce ? std::max(in, out) : in + out) + link.latency * transfer.messages;
}

/// Lays work end to end, and hides what runs beside it.
class Timeline {
public:
    explicit Timeline(const Setup& setup) : m_setup(setup), m_timer(setup) {
        m_step.operations.reserve(2 * operationKinds.size());
    }

    void addStage(const StageWork& stage) {
        m_stageStart = m_step.time;
        double launches = 0;
        for (const ListedWork& listed : stage.kernels) {
            add(m_timer.time(listed));
            launches += listed.work.launches * listed.times;
        }
        if (stage.kind == StageKind::Passes) {
            // The CPU queues kernels ahead of the device, which waits only when they are shorter than queueing them.
            const Seconds each = microsecond * m_setup.constants.dispatchUs * m_setup.kernels.dispatchShare;
            addWait("dispatch", uncovered(each * launches, stageTime()));
        }
        addTransfers(stage, Overlap::Blocking);
        if (stage.bubble > 0) {
            addWait("pipeline_bubble", stageTime() * stage.bubble);
        }
        for (const Overlap overlap : {Overlap::Prefetched, Overlap::Collective, Overlap::Swapped, Overlap::Closing}) {
            addTransfers(stage, overlap);
        }
    }

    TimedStep finish(const Transfer& input) && {
        const Scenario& scenario = m_setup.scenario;
        if (const double devices = scenario.cluster.devices; devices > 1) {
            // All wait for the slowest, which is the slower the more there are.
            addWait("stragglers", m_step.time * (m_setup.constants.stragglerShare * std::log2(devices)));
        }
        if (scenario.calibration) {
            calibrate(scenario.calibration->timeFactor);
        }
        addTransfer(input, std::max(Seconds{}, timeAlone(input) - m_step.time));
        return std::move(m_step);
    }

private:
    Seconds stageTime() const { return m_step.time - m_stageStart; }

    /// Those that overlap in one way share a path, and with it the time that stays exposed.
    void addTransfers(const StageWork& stage, Overlap overlap) {
        auto transfers = stage.transfers | std::views::filter([=](const Transfer& t) { return t.overlap == overlap; });
        if (transfers.empty()) {
            return;
        }
        Seconds all{};
        Seconds in{};
        Seconds out{};
        Seconds inTurns{};
        for (const Transfer& transfer : transfers) {
            all += timeAlone(transfer);
            in += transfer.in / transfer.link.in;
            out += transfer.out / transfer.link.out;
            inTurns += transfer.takesTurns ? timeAlone(transfer) : Seconds{};
        }
        const Transfer& first = transfers.front();
        const bool bothWays = overlap == Overlap::Prefetched && first.link.duplex;
        Seconds exposed = uncovered(bothWays ? std::max({in, out, inTurns}) : all, stageTime() * first.window);
        if (overlap == Overlap::Collective) { // even hidden, its kernels take multiprocessors and bandwidth
            exposed = all * m_setup.constants.linkContention + exposed * (1 - m_setup.constants.linkContention);
        }
        const bool hides = overlap != Overlap::Blocking && overlap != Overlap::Closing && all > Seconds{};
        for (const Transfer& transfer : transfers) {
            addTransfer(transfer, hides ? exposed * (timeAlone(transfer) / all) : timeAlone(transfer));
        }
    }

    void addTransfer(const Transfer& transfer, Seconds exposed) {
        add({.kind = transfer.kind,
             .phase = Phase::Transfer,
             .precision = m_setup.vectorPrecision,
             .linkBytes = transfer.in + transfer.out,
             .linkTime = timeAlone(transfer),
             .seconds = exposed});
    }

    void addWait(OperationKind kind, Seconds wait) {
        const Precision precision = m_setup.vectorPrecision;
        add({.kind = kind, .phase = Phase::Wait, .precision = precision, .overheadTime = wait, .seconds = wait});
    }

    void add(const Operation& operation) {
        m_step.time += operation.seconds;
        std::uint16_t& position = m_positions[operation.kind.index()][operation.phase];
        if (position == 0) {
            m_step.operations.push_back(operation);
            position = static_cast<std::uint16_t>(m_step.operations.size());
        } else {
            m_step.operations[position - 1] += operation;
        }
    }

    /// Corrects by a measured factor, though never to above the device's ceilings.
    void calibrate(double factor) {
        m_step.time = {};
        for (Operation& operation : m_step.operations) {
            const Roof ceiling = ceilingRoof(m_setup.scenario, operation.precision);
            const Seconds shortest = std::max(operation.flops / ceiling.compute, operation.bytes / ceiling.bandwidth);
            operation.seconds = std::max(operation.seconds * factor, shortest);
            operation.overheadTime *= factor;
            m_step.time += operation.seconds;
        }
    }

    const Setup& m_setup;
    KernelTimer m_timer;
    TimedStep m_step;
    Seconds m_stageStart{};
    std::array<EnumArray<Phase, std::uint16_t>, operationKinds.size()> m_positions; // in the operations, from 1
};

} // namespace

TimedStep timeStep(const Setup& setup, std::span<const StageWork> stages, const Transfer& input) {
    Timeline timeline(setup);
    for (const StageWork& stage : stages) {
        timeline.addStage(stage);
    }
    return std::move(timeline).finish(input);
}

} // namespace ridgepoint
