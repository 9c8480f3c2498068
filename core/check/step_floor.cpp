#include "core/check/step_floor.h"

#include "core/cost/setup/roof.h"
#include "core/explain/breakdown.h"

namespace ridgepoint {

StepFloor stepFloor(const Scenario& scenario, const Estimate& result) {
    constexpr auto matmulGroups =
        EnumSet<Group>::of(Group::Matmuls, Group::Adapters, Group::Attention, Group::Head, Group::Recomputation);
    StepFloor floor;
    Bytes matmulTraffic{};
    for (const Operation& operation : result.operations) {
        if (matmulGroups.has(groupOf(operation))) {
            floor.matmulWork += operation.flops;
            floor.computeTime += operation.flops / ceilingRoof(scenario, operation.precision).compute;
            matmulTraffic += operation.bytes;
        }
    }
    const Bytes activeWeights =
        result.memory.parts[MemoryPart::Weights] * (result.activeParameters / result.parameters);
    // Embedding tables are looked up, not read whole: that is where the matmuls' traffic is the smaller.
    floor.weightTraffic = std::min(activeWeights * static_cast<double>(scenario.training.accumulation), matmulTraffic);
    floor.memoryTime = floor.weightTraffic / ceilingRoof(scenario, scenario.training.precision).bandwidth;
    return floor;
}

bool isPossible(const Scenario& scenario, MeasuredRate rate) {
    const Estimate result = estimate(scenario);
    return stepFloor(scenario, result).time() <= stepTimeAt(rate, result);
}

} // namespace ridgepoint
