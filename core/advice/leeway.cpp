#include "core/advice/leeway.h"

#include "core/explain/warnings.h"
#include "core/scenario/conflicts.h"

#include <algorithm>

namespace ridgepoint {

Leeway::Leeway(const Scenario& job, const Estimate& result)
    : m_most{1 / (1 + memoryMargin), 1 / (1 + memoryMargin), 1}, m_software(job.training.software),
      m_lacked(lackedByTrainer(job)), m_lacksKernels(!kernelLacks(job).empty()) {
    if (result.memory.fits) {
        const Demands own = demandsOf(job, result);
        m_most = {std::max(m_most.device, own.device), std::max(m_most.offloaded, own.offloaded),
                  std::max(m_most.wear, own.wear)};
    }
}

Leeway::Demands Leeway::demandsOf(const Scenario& scenario, const Estimate& result) {
    constexpr Bytes largeSsd{4e12};             // the largest drive sold in a desktop such as the DGX Spark
    constexpr Bytes largeHost = gibibyte * 256; // for a host of unknown size: one device's part of a large server
    const MemoryPlan& memory = result.memory;
    const bool toSsd = scenario.training.offloadTo == OffloadTarget::Nvme;
    const Bytes room = toSsd ? largeSsd : memory.hostCapacity.value_or(largeHost);
    return {memory.reserved / memory.capacity, memory.host > Bytes{} ? memory.host / room : 0,
            toSsd ? result.offloadWritten / noticeableWear : 0};
}

std::optional<Seconds> Leeway::timeIfFits(const Scenario& scenario) const {
    if (!isConsistent(scenario)) {
        return std::nullopt;
    }
    const Estimate result = estimate(scenario);
    const Demands demands = demandsOf(scenario, result);
    const bool within =
        demands.device <= m_most.device && demands.offloaded <= m_most.offloaded && demands.wear <= m_most.wear;
    return result.memory.fits && within ? std::optional(result.trainingTime) : std::nullopt;
}

bool Leeway::canBeSet(const Scenario& scenario) const {
    const auto isKnown = [&](const LackingValue& lack) {
        return scenario.training.software == m_software && std::ranges::count(m_lacked, lack) > 0;
    };
    return (m_lacksKernels || kernelLacks(scenario).empty()) && std::ranges::all_of(lackedByTrainer(scenario), isKnown);
}

std::optional<Seconds> Leeway::timeIfAdvisable(const Scenario& scenario) const {
    const std::optional<Seconds> time = timeIfFits(scenario);
    return time && canBeSet(scenario) ? time : std::nullopt;
}

} // namespace ridgepoint
