#include "core/cost/estimate_parts.h"

#include "core/cost/jobs/stages.h"

#include <cmath>

namespace ridgepoint {
namespace {

void sumOperations(const Layout& layout, Estimate& result) {
    result.stallShares = stallSharesOf(result.operations);
    LimitSums sums;
    Flops inBlocks{};
    Flops atEnds{};
    for (const Operation& operation : result.operations) {
        sums.add(operation);
        if (operation.kind->multipliesWeights) {
            const Group group = operation.kind->group;
            const bool isEnd = group == Group::Embedding || group == Group::Head;
            const double sharers = isEnd && runsInEngine(operation.stage) ? layout.pipeline.members : 1;
            (isEnd ? atEnds : inBlocks) += operation.flops * sharers;
        }
    }
    const PerLimit<Seconds> byLimit = sums.total(result.stallShares);
    for (const Limit limit : allLimits) {
        result.timeShare[limit] = byLimit[limit] / result.stepTime;
    }
    result.bound = largestLimit(byLimit);
    result.weightMatmulFlops = layout.ofAllDevices(inBlocks, atEnds);
}

} // namespace

void countParametersOf(const Setup& setup, Estimate& result) {
    const Weights& weights = setup.weights;
    result.parameters = std::round(weights.total()); // a model by size has fractions
    result.activeParameters = std::round(weights.active());
    const double adapted = weights.adaptersPerRank * setup.training.loraRank + setup.trainedCopy(End::Embedding) +
                           setup.trainedCopy(End::Head);
    result.trainableParameters = setup.lora ? std::round(adapted) : result.parameters;
}

void listStages(const Setup& setup, std::span<const Stage> stages, std::vector<StageWork>& work) {
    for (const Stage& stage : stages) {
        work.push_back(listStage(setup, stage));
    }
}

void takeStep(const Layout& layout, TimedStep step, Estimate& result) {
    result.stepTime = step.time;
    result.layers = layout.blocks;
    result.repeats = step.repeats;
    result.operations = std::move(step.operations);
    sumOperations(layout, result);
}

} // namespace ridgepoint
