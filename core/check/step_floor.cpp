#include "core/check/step_floor.h"

#include "core/cost/setup/roof.h"
#include "core/explain/breakdown.h"

namespace ridgepoint {

StepFloor stepFloor(const Scenario& scenario, const Estimate& result) {
    constexpr auto matmulGroups =
        EnumSet<Group>::of(Group::Matmuls, Group::Adapters, Group::Attention, Group::Head, Group::Recomputation);
    StepFloor floor;
    Bytes matmulTraffic{};
    Bytes cacheTraffic{};
    for (const Operation& operation : result.operations) {
        cacheTraffic += decodes(operation.stage) && operation.kind == "attention" ? operation.bytes : Bytes{};
        if (matmulGroups.has(groupOf(operation))) {
            floor.matmulWork += operation.flops;
            floor.computeTime += operation.flops / ceilingRoof(scenario, operation.precision).compute;
            matmulTraffic += runsInEngine(operation.stage) ? Bytes{} : operation.bytes;
        }
    }
    const Bytes activeWeights =
        result.memory.parts[MemoryPart::Weights] * (result.activeParameters / result.parameters);
    // Embedding tables are looked up, not read whole: that is where the matmuls' traffic is the smaller.
    floor.weightTraffic = std::min(activeWeights * static_cast<double>(scenario.training.accumulation), matmulTraffic);
    if (result.generation) {
        floor.weightTraffic += result.generation->weightsRead + cacheTraffic;
    }
    floor.memoryTime = floor.weightTraffic / ceilingRoof(scenario, leadingPrecision(scenario)).bandwidth;
    return floor;
}

bool isPossible(const Scenario& scenario, MeasuredRate rate) {
    const Estimate result = estimate(scenario);
    return stepFloor(scenario, result).time() <= stepTimeAt(rate, result);
}

} // namespace ridgepoint
