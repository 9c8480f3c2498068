#include "core/cost/timing/step.h"

#include "core/cost/setup/roof.h"
#include "core/cost/timing/kernel_timer.h"
#include "core/cost/timing/overlap.h"

#include <ranges>
#include <utility>

namespace ridgepoint {
namespace {

Seconds timeAlone(const Transfer& transfer) {
    const Link& link = transfer.link;
    const Seconds in = transfer.in / link.in;
    const Seconds out = transfer.out / link.out;
    const bool atOnce = transfer.overlap == Overlap::Swapped && link.duplex;
    return (atOnce ? std::max(in, out) : in + out) + link.latency * transfer.messages;
}

/// A time as it is, and as it would be with unlimited memory bandwidth.
struct Clocks {
    Seconds actual{};
    Seconds unlimited{};

    template <typename Function>
    Clocks map(Function function) const {
        return {function(actual), function(unlimited)};
    }
    Clocks operator*(double factor) const { return {actual * factor, unlimited * factor}; }
};

/// Lays work end to end, and hides what runs beside it.
class StepTimer {
public:
    StepTimer() { m_operations.reserve(2 * operationKinds.size()); }

    void addStage(const StageWork& stage) {
        const KernelTimer& timer = begin(stage);
        const auto [launches, attention] = scores(stage.kind) ? repeatForwardPasses() : addKernels(timer, stage);
        addTransfers(stage, Overlap::Ring, attention);
        if (stage.attentionImbalance > 0) {
            addWait("stragglers", attention * stage.attentionImbalance);
        }
        // The CPU queues kernels ahead of the device, which waits only when they are shorter than queueing them.
        const double launchUs = m_setup->kernels.dispatchUs;
        const double callUs = std::min(launchUs, m_setup->constants.dispatchUs);
        const double queued = stage.kind <= StageKind::Passes ? launches : 0;
        if (const Seconds queueing = microsecond * (queued * launchUs + stage.hostCalls * callUs);
            queueing > Seconds{}) {
            addWait("dispatch",
                    stageTime().map([queueing](Seconds busy) { return uncoveredInBursts(queueing, busy); }));
        }
        if (stage.scheduling > Seconds{}) {
            addWait(decodes(stage.kind) ? OperationKind("scheduling") : "taking_turns",
                    {stage.scheduling, stage.scheduling});
        }
        addTransfers(stage, Overlap::Blocking, {});
        if (stage.bubble > 0) {
            addWait("pipeline_bubble", stageTime() * stage.bubble);
        }
        for (const Overlap overlap : {Overlap::Prefetched, Overlap::Collective, Overlap::Swapped, Overlap::Closing}) {
            addTransfers(stage, overlap, stageTime());
        }
    }

    TimedStep finish(const std::optional<Transfer>& input) && {
        const Scenario& scenario = m_setup->scenario;
        m_stage = StageKind::Passes;
        if (const double devices = scenario.cluster.devices; devices > 1 && trains(scenario)) {
            // All wait for the slowest, which is the slower the more there are.
            addWait("stragglers", m_now * (m_setup->constants.stragglerShare * std::log2(devices)));
        }
        if (scenario.calibration) {
            calibrate(scenario.calibration->timeFactor);
        }
        if (input) {
            const Seconds reading = timeAlone(*input);
            addTransfer(*input, m_now.map([reading](Seconds step) { return std::max(Seconds{}, reading - step); }));
        }
        return {std::move(m_operations), m_now.actual, m_repeats};
    }

private:
    /// The passes with gradients and the update share one entry for their waits.
    const KernelTimer& begin(const StageWork& stage) {
        if (stage.kind <= StageKind::Passes) {
            m_positions = {};
        }
        m_stage = stage.kind;
        m_repeats[m_stage] = stage.repeats;
        m_stageStart = m_now;
        const bool isNew = std::exchange(m_setup, stage.setup) != stage.setup;
        return isNew || !m_timer ? m_timer.emplace(*m_setup) : *m_timer;
    }

    struct KernelSums {
        double launches = 0;
        Clocks attention;

        void note(const Operation& operation) {
            if (operation.kind == "attention") {
                attention = {attention.actual + operation.seconds, attention.unlimited + operation.unlimitedTime};
            }
        }
    };

    /// With the timer inlined, an estimate takes a tenth less.
    [[gnu::flatten]] KernelSums addKernels(const KernelTimer& timer, const StageWork& stage) {
        KernelSums added;
        for (const ListedWork& listed : stage.kernels) {
            const Operation operation = timer.time(listed);
            add(operation);
            added.note(operation);
            added.launches += listed.work.launches * listed.times;
        }
        m_passes = stage.kind == StageKind::Passes ? std::span(stage.kernels) : m_passes;
        return added;
    }

    /// LoRA's reference is the same weights without the adapters.
    KernelSums repeatForwardPasses() {
        const auto isRepeated = [this](const auto& work) {
            return work.phase == Phase::Forward &&
                   (m_stage == StageKind::Rescore || work.kind->group != Group::Adapters);
        };
        KernelSums added;
        std::vector<Operation> forward; // a copy, since adding moves the originals
        forward.reserve(m_passes.size());
        std::ranges::copy_if(m_operations, std::back_inserter(forward), [&](const Operation& operation) {
            return operation.stage == StageKind::Passes && isRepeated(operation);
        });
        for (const Operation& operation : forward) {
            add(operation);
            added.note(operation);
        }
        for (const ListedWork& listed : m_passes) {
            added.launches += isRepeated(listed) ? listed.work.launches * listed.times : 0;
        }
        return added;
    }

    Clocks stageTime() const { return {m_now.actual - m_stageStart.actual, m_now.unlimited - m_stageStart.unlimited}; }

    /// Those that overlap in one way share a path, and with it the time that stays exposed.
    void addTransfers(const StageWork& stage, Overlap overlap, Clocks cover) {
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
        const Seconds path = bothWays ? std::max({in, out, inTurns}) : all;
        // Even hidden, a collective's kernels take multiprocessors and bandwidth.
        const bool contends = overlap == Overlap::Collective || overlap == Overlap::Ring;
        const double contention = contends ? m_setup->constants.linkContention : 0;
        const Clocks exposed = cover.map(
            [&](Seconds busy) { return all * contention + uncovered(path, busy * first.window) * (1 - contention); });
        const bool hides = overlap != Overlap::Blocking && overlap != Overlap::Closing && all > Seconds{};
        for (const Transfer& transfer : transfers) {
            const Seconds alone = timeAlone(transfer);
            addTransfer(transfer, hides ? exposed * (alone / all) : Clocks{alone, alone});
        }
    }

    void addTransfer(const Transfer& transfer, Clocks exposed) {
        add({.kind = transfer.kind,
             .phase = Phase::Transfer,
             .precision = m_setup->vectorPrecision,
             .route = transfer.link.route,
             .linkBytes = transfer.in + transfer.out,
             .networkBytes = (transfer.in + transfer.out) * transfer.link.networkShare,
             .itemized = transfer.itemized,
             .linkTime = timeAlone(transfer),
             .seconds = exposed.actual,
             .unlimitedTime = exposed.unlimited});
    }

    void addWait(OperationKind kind, Clocks wait) {
        add({.kind = kind,
             .phase = Phase::Wait,
             .precision = m_setup->vectorPrecision,
             .overheadTime = wait.actual,
             .seconds = wait.actual,
             .unlimitedTime = wait.unlimited});
    }

    void advance(const Operation& operation) {
        m_now.actual += operation.seconds;
        m_now.unlimited += operation.unlimitedTime;
    }

    void add(const Operation& operation) {
        advance(operation);
        std::uint16_t& position = m_positions[operation.kind.index()][operation.phase];
        if (position == 0) {
            m_operations.emplace_back(operation).stage = m_stage;
            position = static_cast<std::uint16_t>(m_operations.size());
        } else {
            m_operations[position - 1] += operation;
        }
    }

    /// Corrects by a measured factor, though never to above the device's ceilings.
    void calibrate(double factor) {
        m_now = {};
        for (Operation& operation : m_operations) {
            const Roof ceiling = ceilingRoof(m_setup->scenario, operation.precision);
            const Seconds leastCompute = operation.flops / ceiling.compute;
            const Seconds leastMemory = operation.busBytes / ceiling.bandwidth;
            operation.computeTime = std::max(operation.computeTime * factor, leastCompute);
            operation.memoryTime = std::max(operation.memoryTime * factor, leastMemory);
            operation.overheadTime *= factor;
            operation.seconds = std::max({operation.seconds * factor, leastCompute, leastMemory});
            operation.unlimitedTime = std::max(operation.unlimitedTime * factor, leastCompute);
            advance(operation);
        }
    }

    const Setup* m_setup = nullptr;
    std::optional<KernelTimer> m_timer;
    std::span<const ListedWork> m_passes; // the kernels of those with gradients
    StageKind m_stage = StageKind::Passes;
    std::vector<Operation> m_operations;
    PerStage<double> m_repeats;
    Clocks m_now;
    Clocks m_stageStart;
    std::array<EnumArray<Phase, std::uint16_t>, operationKinds.size()> m_positions; // in the operations, from 1
};

} // namespace

TimedStep timeStep(std::span<const StageWork> stages, const std::optional<Transfer>& input) {
    StepTimer timer;
    for (const StageWork& stage : stages) {
        timer.addStage(stage);
    }
    return std::move(timer).finish(input);
}

} // namespace ridgepoint
