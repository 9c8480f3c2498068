#include "core/cost/estimate.h"

#include "core/cost/memory/memory_plan.h"
#include "core/model/fixed_networks.h"
#include "core/cost/jobs/operations.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr double handWrittenDispatchShare = 0.2; // a launch from C++ against one from Python

void addPasses(const Job& job, Step& step) {
    if (isTransformer(job.shape)) {
        addEmbedding(job, step);
        addProjections(job, step);
        addAttention(job, step);
        addElementwise(job, step);
        addHeadAndLoss(job, step);
    } else {
        addFixedNetwork(job, step);
    }
    // The CPU queues kernels ahead of the device, which waits only when they are shorter than queueing them.
    const Seconds perKernel = microsecond * job.constants.dispatchUs * (job.tuned() ? handWrittenDispatchShare : 1);
    step.addWait(OperationKind::Dispatch, uncovered(perKernel * step.kernels(), step.elapsed()));
}

/// 32-bit token ids, 8-bit pixels, or DLRM's 32-bit features, indices and label.
double usualSampleBytes(const Job& job) {
    const ModelShape& shape = job.shape;
    switch (shape.family) {
    case Family::Vit: return static_cast<double>(shape.image) * shape.image * shape.channels;
    case Family::ResNet50: return resNetImageSide * resNetImageSide * 3;
    case Family::Dlrm: return 4 * (dlrmDenseFeatures + dlrmTables + 1);
    default: return 4 * averageLength(job.training);
    }
}

/// Input is prefetched, so it costs only what the step is too short to hide.
void addInput(const Job& job, Step& step) {
    const Bytes read{job.passes * job.samples * job.training.sampleBytes.value_or(usualSampleBytes(job))};
    const Seconds alone = job.training.inputGbS ? read / (gigabytePerSecond * *job.training.inputGbS) : Seconds{};
    step.addTransfer(OperationKind::Input, read, alone, std::max(Seconds{}, alone - step.elapsed()));
}

Seconds timeStep(const Job& job, Bytes activationsOffloaded, OperationList& operations) {
    Step step(job, operations);
    addPasses(job, step);
    addModelParallelism(job, step);
    if (!job.offload.empty()) {
        addOffloadStreams(job, step, activationsOffloaded);
    }
    if (job.dataParallel > 1) {
        addDataParallelism(job, step);
    }
    addGradientAccumulation(job, step);
    addOptimizer(job, step);
    if (const double devices = job.scenario.cluster.devices; devices > 1) {
        // All wait for the slowest, which is the slower the more there are.
        step.addWait(OperationKind::Stragglers, step.elapsed() * (job.constants.stragglerShare * std::log2(devices)));
    }
    if (job.scenario.calibration) {
        step.calibrate(job.scenario, job.scenario.calibration->timeFactor);
    }
    addInput(job, step);
    return step.elapsed();
}

void sumOperations(const Job& job, Estimate& result) {
    PerLimit<Seconds> byLimit;
    Flops inBlocks{};
    Flops outside{};
    for (const Operation& operation : result.operations) {
        addByLimit(operation, byLimit);
        if (isWeightMatmul(operation.kind)) {
            (isBlockMatmul(operation.kind) ? inBlocks : outside) += operation.flops;
        }
    }
    for (const Limit limit : allLimits) {
        result.timeShare[limit] = byLimit[limit] / result.stepTime;
    }
    result.bound = largestLimit(byLimit);
    result.weightMatmulFlops = (inBlocks / job.layerShare + outside) * (job.tensorParallel * job.dataParallel);
}

double stepsPerEpoch(const Training& training, const Estimate& result) {
    if (training.steps) {
        return *training.steps;
    }
    if (training.samples || !result.tokensPerStep) {
        return training.samples.value_or(defaultSamples) / result.samplesPerStep;
    }
    return training.tokens.value_or(defaultTokens) / *result.tokensPerStep;
}

void extendToRun(const Job& job, Estimate& result) {
    result.samplesPerStep = job.samples * job.passes * job.dataParallel;
    result.samplesPerSecond = result.samplesPerStep / result.stepTime.value;
    if (readsText(job.shape)) {
        result.tokensPerStep = result.samplesPerStep * averageLength(job.training);
        result.tokensPerSecond = *result.tokensPerStep / result.stepTime.value;
    }
    result.steps = stepsPerEpoch(job.training, result) * job.training.epochs;
    result.trainingTime = result.stepTime * result.steps;
    result.trainingTimeLow = result.trainingTime * job.constants.rangeLow;
    result.trainingTimeHigh = result.trainingTime * job.constants.rangeHigh;
}

/// A job on a shared machine is charged its share of the compute.
void addCosts(const Scenario& scenario, Estimate& result) {
    constexpr double joulesPerKwh = 3.6e6;
    constexpr double hoursPerYear = 365.25 * 24;
    const Device& device = scenario.hardware;
    const Seconds deviceTime = result.trainingTime * (scenario.cluster.devices * scenario.sharing.compute);
    if (device.powerW) {
        result.energyJoules = *device.powerW * deviceTime.value;
    }
    if (device.rentalUsdPerHour) {
        result.costUsd = *device.rentalUsdPerHour * (deviceTime / hour);
    } else if (device.priceUsd) {
        result.costUsd = *device.priceUsd * (deviceTime / hour) / (scenario.costs.lifetimeYears * hoursPerYear) +
                         result.energyJoules.value_or(0) / joulesPerKwh * scenario.costs.electricityUsdPerKwh;
    }
}

} // namespace

Estimate estimate(const Scenario& scenario) {
    return estimate(scenario, fittedConstants());
}

Estimate estimate(const Scenario& scenario, const Constants& constants) {
    const Job job(scenario, constants);
    const Activations pass = activations(job);
    const Bytes activationsOffloaded = offloadedActivations(job, pass) * (job.length / job.longestLength);

    Estimate result;
    result.parameters = job.parameters.total();
    result.activeParameters = result.parameters - job.parameters.skipped;
    result.trainableParameters = job.lora ? job.adapterParameters : result.parameters;
    result.memory = planMemory(job, pass);
    result.stepTime = timeStep(job, activationsOffloaded, result.operations);
    sumOperations(job, result);
    extendToRun(job, result);
    addCosts(scenario, result);
    if (!job.offload.empty()) {
        result.offloadWritten = offloadWritten(job, activationsOffloaded) * result.steps;
    }
    return result;
}

} // namespace ridgepoint
